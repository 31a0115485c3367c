foreach name : ['pixels', 'plan']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: play_dep), suite: 'play', kwargs: unit_test)
endforeach
