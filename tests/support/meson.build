# What the tests of several folders share.
support_lib = static_library('support', 'hp-fake-game.c', 'hp-sketch.c',
  dependencies: [io_dep, play_dep, dependency('fontconfig')],
)
support_dep = declare_dependency(link_with: support_lib, include_directories: '.')
