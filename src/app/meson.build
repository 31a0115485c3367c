# The jobs run in worker threads and know nothing of GTK.
jobs_deps = [play_dep, io_dep, json_dep]
jobs_lib = static_library('jobs',
  'jobs/hp-job.c',
  'jobs/hp-live.c',
  'jobs/hp-load.c',
  'jobs/hp-pilot.c',
  'jobs/hp-report.c',
  'jobs/hp-rig.c',
  'jobs/hp-think.c',
  dependencies: jobs_deps,
)
jobs_dep = declare_dependency(link_with: jobs_lib, include_directories: 'jobs', dependencies: jobs_deps)

app_deps = [jobs_dep, dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]
app_lib = static_library('app',
  'hp-drawing.c',
  'hp-replay.c',
  'hp-settings.c',
  'widgets/hp-board-view.c',
  'widgets/hp-cell-widget.c',
  'widgets/hp-chart.c',
  'widgets/hp-dialogs.c',
  'widgets/hp-fold.c',
  'widgets/hp-step-list.c',
  'widgets/hp-tally.c',
  'widgets/hp-transport.c',
  'window/hp-window-board.c',
  'window/hp-window-coach.c',
  'window/hp-window-files.c',
  'window/hp-window-live.c',
  'window/hp-window-play.c',
  'window/hp-window-refresh.c',
  'window/hp-window-solve.c',
  'window/hp-window.c',
  c_args: [
    '-DHP_HOMEPAGE="@0@"'.format(get_option('homepage')),
    '-DHP_RESOURCES="/@0@"'.format(app_id.replace('.', '/')),
    '-DHP_SCHEMADIR="@0@"'.format(get_option('prefix') / schema_dir),
  ],
  include_directories: 'widgets',
  dependencies: app_deps,
)
app_dep = declare_dependency(link_with: app_lib, include_directories: ['.', 'window'], dependencies: app_deps)

executable('hitori-pilot', 'main.c', resources, dependencies: app_dep, install: true)
