vision_fixtures = static_library('vision-fixtures', 'hp-samples.c', 'hp-sketch.c',
  dependencies: [vision_dep, json_dep, dependency('fontconfig')],
)

foreach name : ['looks', 'states', 'non-boards', 'memory', 'picture', 'samples']
  program = executable('test-' + name, 'test-' + name + '.c',
    c_args: '-DHP_PICTURES="@0@"'.format(meson.current_source_dir() / 'pictures'),
    link_with: vision_fixtures,
    dependencies: [vision_dep, ocr_deps],
  )
  test('vision-' + name, program, suite: 'vision', kwargs: unit_test)
endforeach

executable('bench-read', 'bench-read.c', link_with: vision_fixtures, dependencies: [vision_dep, ocr_deps])

test('corrections',
  executable('test-corrections', 'test-corrections.c', include_directories: '../play', dependencies: vision_dep),
  suite: 'vision',
  kwargs: unit_test,
)
