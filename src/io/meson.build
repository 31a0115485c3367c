subdir('text')

pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
poppler_dep = dependency('poppler-glib', version: '>= 22.12', include_type: 'system')
io_deps = [formats_dep, vision_dep, dependency('jansson')]
io_lib = static_library('io',
  'hp-crop.c',
  'hp-flatten.c',
  'hp-json.c',
  'hp-loader.c',
  'hp-pages.c',
  'hp-pdf.c',
  'hp-picture-header.c',
  'hp-picture.c',
  'hp-report.c',
  'hp-sniff.c',
  'hp-tiff.c',
  'hp-write.c',
  dependencies: [io_deps, pixbuf_dep, poppler_dep, dependency('libtiff-4', version: '>= 4.5')],
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_deps)
