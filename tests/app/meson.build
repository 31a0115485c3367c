program = executable('test-help', 'test-help.c', help_content,
  include_directories: '../../src/app/help',
  dependencies: model_dep,
)
test('help', program, suite: 'app', kwargs: unit_test)
