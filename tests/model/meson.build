model_fixtures = static_library('model-fixtures', 'hp-scripted-desktop.c', dependencies: [model_dep, support_dep])
foreach name : ['document', 'hand-play', 'playback', 'session', 'store']
  program = executable('test-' + name, 'test-' + name + '.c',
    c_args: '-DHP_STORED="@0@"'.format(meson.current_source_dir() / 'stored'),
    link_with: model_fixtures,
    dependencies: [model_dep, support_dep],
  )
  test(name, program, suite: 'model', kwargs: unit_test)
endforeach

# tests/e2e/test_threads.py runs this beside a real game, in a build with ThreadSanitizer.
executable('use-session', 'use-session.c', get_option('b_sanitize') == 'thread' ? 'glib-order.c' : [],
  dependencies: model_dep,
)
