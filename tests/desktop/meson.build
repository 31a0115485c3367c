test('x11', executable('test-x11', 'test-x11.c', dependencies: [desktop_dep, dependency('x11'), dependency('xtst')]),
  suite: 'desktop', kwargs: unit_test)
