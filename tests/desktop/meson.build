test('x11', executable('test-x11', 'test-x11.c', dependencies: [desktop_dep, dependency('x11'), dependency('xtst')]),
  suite: 'desktop', kwargs: unit_test)
test('portal', executable('test-portal', 'test-portal.c', 'hp-fake-portal.c', dependencies: desktop_dep),
  suite: 'desktop', kwargs: unit_test)
test('portal-buffer',
  executable('test-portal-buffer', 'test-portal-buffer.c', dependencies: [desktop_dep, portal_deps]),
  suite: 'desktop', kwargs: unit_test)
test('portal-refresh', executable('test-portal-refresh', 'test-portal-refresh.c', dependencies: desktop_dep),
  suite: 'desktop', kwargs: unit_test)
test('portal-eraser',
  executable('test-portal-eraser', 'test-portal-eraser.c', 'hp-fake-portal.c', dependencies: desktop_dep),
  suite: 'desktop', kwargs: unit_test)
