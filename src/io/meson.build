subdir('text')

io_deps = [formats_dep, vision_dep, dependency('jansson')]
io_lib = static_library('io',
  'hp-loader.c',
  'hp-report.c',
  dependencies: io_deps,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: '.', dependencies: io_deps)
