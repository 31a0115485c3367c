cli_sources = files(
  'hp-exit.c',
  'hp-inputs.c',
  'hp-options.c',
  'hp-output.c',
  'hp-print-board.c',
  'hp-print-reading.c',
  'hp-score.c',
  'hp-screen.c',
  'hp-stop.c',
  'main.c',
  'verbs/hp-compare.c',
  'verbs/hp-doctor.c',
  'verbs/hp-generate.c',
  'verbs/hp-play.c',
  'verbs/hp-read.c',
  'verbs/hp-solve.c',
)

cli = executable('hitori-pilot-cli', cli_sources,
  include_directories: 'verbs',
  dependencies: [io_dep, play_dep],
  install: true,
)
