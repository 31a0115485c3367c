boards_dep = declare_dependency(
  link_with: static_library('boards', 'hp-boards.c', dependencies: solver_dep),
  dependencies: solver_dep,
)

foreach name : ['algorithms']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: boards_dep),
    suite: 'solver', kwargs: unit_test)
endforeach
