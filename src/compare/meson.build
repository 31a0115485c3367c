compare_deps = [solver_dep, cairo_dep, math_dep]
compare_lib = static_library('compare',
  'hp-csv.c',
  'hp-duration.c',
  'hp-plot.c',
  'hp-results.c',
  'hp-sample.c',
  'hp-trial.c',
  dependencies: [compare_deps, dependency('pangocairo', include_type: 'system'), dependency('cairo-svg')],
)
compare_dep = declare_dependency(link_with: compare_lib, include_directories: '.', dependencies: compare_deps)
