formats_tests = {
  'formats': ['test-formats.c'],
  'streaming': ['test-streaming.c'],
  'corpus': ['test-corpus.c', 'fuzz-formats.c'],
}

foreach name, sources : formats_tests
  program = executable('test-' + name, sources, 'hp-test-read.c',
    c_args: '-DCORPUS="@0@"'.format(meson.current_source_dir() / 'corpus'),
    dependencies: formats_dep,
  )
  test(name, program, suite: 'formats', kwargs: unit_test)
endforeach

executable('bench-formats', 'bench-formats.c', 'hp-test-read.c', dependencies: [formats_dep, dependency('jansson')])
