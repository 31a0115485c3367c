foreach name : ['pixels', 'plan', 'watermark']
  program = executable('test-' + name, 'test-' + name + '.c',
    include_directories: '../vision',
    link_with: vision_fixtures,
    dependencies: play_dep,
  )
  test(name, program, suite: 'play', kwargs: unit_test)
endforeach
