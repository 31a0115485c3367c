ocr_deps = [
  dependency('lept', include_type: 'system'),
  dependency('tesseract', version: '>= 5.0', include_type: 'system'),
]

vision_lib = static_library('vision',
  'cells/hp-cell-image.c',
  'cells/hp-evidence.c',
  'cells/hp-glyph.c',
  'cells/hp-kept.c',
  'cells/hp-marks.c',
  'cells/hp-paint.c',
  'cells/hp-patch.c',
  'cells/hp-shades.c',
  'digits/hp-groups.c',
  'digits/hp-numbers.c',
  'digits/hp-ocr-cache.c',
  'digits/hp-ocr.c',
  'digits/hp-spelling.c',
  'grid/hp-grid-lines.c',
  'grid/hp-grid.c',
  'grid/hp-lattice.c',
  'hp-corrections.c',
  'hp-leptonica.c',
  'hp-reader.c',
  'hp-reading.c',
  'hp-vision-error.c',
  include_directories: ['cells', 'digits', 'grid'],
  c_args: [
    '-DHP_DATADIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
    # The pixel loops run several times faster, and -O2 alone leaves them scalar.
    '-ftree-vectorize',
  ],
  dependencies: [puzzle_dep, gio_dep, cairo_dep, math_dep, ocr_deps],
)
vision_dep = declare_dependency(
  link_with: vision_lib,
  include_directories: '.',
  dependencies: [puzzle_dep, gio_dep, cairo_dep, math_dep],
)
