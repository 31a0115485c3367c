formats_sources = files(
  'hp-block.c',
  'hp-brackets.c',
  'hp-cell-text.c',
  'hp-dimacs.c',
  'hp-encoding.c',
  'hp-fields.c',
  'hp-formats.c',
  'hp-json-object.c',
  'hp-line.c',
  'hp-pzpr.c',
  'hp-scanner.c',
  'hp-series.c',
  'hp-singles.c',
  'hp-table-labels.c',
  'hp-table.c',
)

formats_lib = static_library('formats', formats_sources,
  dependencies: [puzzle_dep, gio_dep, dependency('icu-uc'), dependency('jansson')],
)
formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: [puzzle_dep, gio_dep])
