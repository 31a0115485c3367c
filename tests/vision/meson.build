pictures_arg = '-DHP_PICTURES="@0@"'.format(meson.current_source_dir() / 'pictures')

vision_fixtures = static_library('vision-fixtures', 'hp-camera.c', 'hp-page.c', 'hp-samples.c',
  dependencies: [io_dep, support_dep, dependency('fontconfig')],
)

foreach name : [
  'bars', 'corrections', 'history', 'labels', 'looks', 'marks', 'non-boards', 'pictures', 'samples', 'scenes', 'stages',
  'states', 'tiles',
]
  program = executable('test-' + name, 'test-' + name + '.c',
    c_args: pictures_arg,
    include_directories: vision_includes,
    link_with: vision_fixtures,
    dependencies: [io_dep, support_dep],
  )
  test('vision-' + name, program, suite: 'vision', kwargs: unit_test)
endforeach

executable('bench-read', 'bench-read.c', link_with: vision_fixtures, dependencies: [io_dep, ocr_deps, support_dep])
