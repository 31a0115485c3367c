boards_dep = declare_dependency(
  link_with: static_library('boards', 'hp-boards.c', dependencies: solver_dep),
  dependencies: solver_dep,
)
examples = '-DEXAMPLES="@0@"'.format(meson.project_source_root() / 'examples')

foreach name : ['advice', 'algorithms', 'command', 'deduce', 'solver-session', 'generator']
  program = executable('test-' + name, 'test-@0@.c'.format(name), c_args: examples, dependencies: boards_dep)
  test(name, program, suite: 'solver', kwargs: unit_test)
endforeach

executable('bench-generator', 'bench-generator.c', dependencies: solver_dep)
executable('bench-solver', 'bench-solver.c',
  c_args: '-DENCODINGS="@0@"'.format(meson.current_source_dir() / 'clingo'),
  dependencies: [boards_dep, dependency('gmodule-no-export-2.0')],
)
