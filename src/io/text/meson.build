formats_sources = files(
  'hp-block.c',
  'hp-cell-text.c',
  'hp-decoder.c',
  'hp-fields.c',
  'hp-formats.c',
  'hp-list.c',
  'hp-pzpr.c',
  'hp-scanner.c',
  'hp-singles.c',
  'hp-table.c',
  'hp-tokens.c',
)

formats_lib = static_library('formats', formats_sources, dependencies: [puzzle_dep, gio_dep])
formats_dep = declare_dependency(link_with: formats_lib, include_directories: '.', dependencies: [puzzle_dep, gio_dep])
