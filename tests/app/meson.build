foreach name : ['job', 'replay']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: app_dep), suite: 'app', kwargs: unit_test)
endforeach

# tests/e2e/test_threads.py runs this beside a real game, in a build with ThreadSanitizer.
executable('hand-off', 'hand-off.c', get_option('b_sanitize') == 'thread' ? 'glib-order.c' : [], dependencies: jobs_dep)
