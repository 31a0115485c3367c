model_deps = [play_dep, io_dep]
model_includes = include_directories('.', 'tasks')
model_lib = static_library('model',
  'hp-comparison.c',
  'hp-document.c',
  'hp-notes.c',
  'hp-play-controller.c',
  'hp-playback.c',
  'hp-position.c',
  'hp-screen.c',
  'hp-session.c',
  'hp-step-item.c',
  'hp-watcher.c',
  'tasks/hp-file-tasks.c',
  'tasks/hp-play-task.c',
  'tasks/hp-screen-tasks.c',
  'tasks/hp-solver-tasks.c',
  'tasks/hp-task.c',
  include_directories: model_includes,
  dependencies: model_deps,
)
model_dep = declare_dependency(link_with: model_lib, include_directories: model_includes, dependencies: model_deps)
