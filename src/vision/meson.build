ocr_deps = [
  dependency('lept', include_type: 'system'),
  dependency('tesseract', version: '>= 5.0', include_type: 'system'),
]

vision_lib = static_library('vision',
  'hp-cell.c',
  'hp-decode.c',
  'hp-glyph.c',
  'hp-grid.c',
  'hp-groups.c',
  'hp-lattice.c',
  'hp-leptonica.c',
  'hp-names.c',
  'hp-numbers.c',
  'hp-ocr.c',
  'hp-paint.c',
  'hp-patch.c',
  'hp-picture.c',
  'hp-reader.c',
  'hp-reading.c',
  'hp-ruling.c',
  'hp-spelling.c',
  'hp-vision-error.c',
  c_args: [
    '-DHP_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
    # The pixel loops run several times faster, and -O2 alone leaves them scalar.
    '-ftree-vectorize',
  ],
  dependencies: [puzzle_dep, gio_dep, cairo_dep, math_dep, ocr_deps, dependency('libjpeg'), dependency('libpng')],
)
vision_dep = declare_dependency(
  link_with: vision_lib,
  include_directories: '.',
  dependencies: [puzzle_dep, gio_dep, cairo_dep, math_dep],
)
