print_deps = [puzzle_dep, dependency('cairo')]
print_lib = static_library('print', 'hp-print.c',
  dependencies: [print_deps, dependency('cairo-pdf'), dependency('pangocairo')],
)
print_dep = declare_dependency(link_with: print_lib, include_directories: '.', dependencies: print_deps)
