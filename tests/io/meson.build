subdir('text')

foreach name : ['loader', 'pdf', 'picture', 'report', 'write']
  program = executable('test-' + name, 'test-' + name + '.c', c_args: pictures_arg, dependencies: [io_dep, ocr_deps])
  test('io-' + name, program, suite: 'io', kwargs: unit_test)
endforeach
