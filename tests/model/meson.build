model_fixtures = static_library('model-fixtures', 'hp-scripted-desktop.c', dependencies: [model_dep, support_dep])
foreach name : ['document', 'hand-play', 'playback', 'session', 'store']
  program = executable('test-' + name, 'test-' + name + '.c',
    c_args: '-DHP_STORED="@0@"'.format(meson.current_source_dir() / 'stored'),
    link_with: model_fixtures,
    dependencies: [model_dep, support_dep],
  )
  # Only the slow unwinder sees far enough into GLib for tests/leaks.supp to know its leak.
  env = unit_test['env'] + 'ASAN_OPTIONS=fast_unwind_on_malloc=0:malloc_context_size=8'
  test(name, program, suite: 'model', kwargs: unit_test + (name in ['session', 'store'] ? {'env': env} : {}))
endforeach

# tests/e2e/test_threads.py runs this beside a real game, in a build with ThreadSanitizer.
executable('use-session', 'use-session.c', get_option('b_sanitize') == 'thread' ? 'glib-order.c' : [],
  dependencies: model_dep,
)
