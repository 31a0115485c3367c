subdir('text')

pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
io_deps = [formats_dep, vision_dep, dependency('jansson')]
io_lib = static_library('io',
  'hp-json.c',
  'hp-loader.c',
  'hp-picture.c',
  'hp-report.c',
  'hp-sniff.c',
  dependencies: [io_deps, pixbuf_dep],
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_deps)
