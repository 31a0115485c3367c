play_tests = {
  'installed-game': [],
  'unknown-games': files('hp-fake-desktop.c'),
  'pixels': [],
  'plan': [],
  'player': files('hp-fake-desktop.c'),
  'tracker': files('hp-fake-desktop.c'),
  'watermark': [],
}
foreach name, fixtures : play_tests
  program = executable('test-' + name, 'test-' + name + '.c', fixtures,
    c_args: '-DPICTURES="@0@"'.format(meson.current_source_dir() / '../vision/pictures'),
    dependencies: [play_dep, support_dep],
  )
  test(name, program, suite: 'play', kwargs: unit_test)
endforeach
