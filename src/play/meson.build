play_deps = [solver_dep, vision_dep, desktop_dep, math_dep]
play_lib = static_library('play',
  'hp-board-tracker.c',
  'hp-duration.c',
  'hp-game-profile.c',
  'hp-pixels.c',
  'hp-plan.c',
  'hp-player-ending.c',
  'hp-player-hand.c',
  'hp-player-round.c',
  'hp-player.c',
  'hp-target.c',
  'hp-watermark.c',
  dependencies: play_deps,
)
play_dep = declare_dependency(link_with: play_lib, include_directories: '.', dependencies: play_deps)
