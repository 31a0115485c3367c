test('rules', executable('test-rules', 'test-rules.c', dependencies: puzzle_dep), suite: 'puzzle', kwargs: unit_test)
