cli_sources = files(
  'hp-cli-board.c',
  'hp-cli-compare.c',
  'hp-cli-doctor.c',
  'hp-cli-exit.c',
  'hp-cli-input.c',
  'hp-cli-options.c',
  'hp-cli-output.c',
  'hp-cli-play.c',
  'hp-cli-read.c',
  'hp-cli-reading.c',
  'hp-cli-screen.c',
  'hp-cli-solve.c',
  'hp-cli-stop.c',
  'hp-json-line.c',
  'hp-score.c',
  'main.c',
)

cli = executable('hitori-pilot-cli', cli_sources, dependencies: [formats_dep, play_dep], install: true)
