cli_deps = [compare_dep, io_dep, play_dep, print_dep]
module_dir = get_option('libdir') / meson.project_name()

# The program uses only those parts of these libraries that text needs, so the linker leaves out Cairo, Tesseract,
# Poppler, ICU and X11. Loading them would take ten times as long as all the rest.
cli = executable('hitori-pilot-cli',
  'hp-exit.c',
  'hp-inputs.c',
  'hp-module.c',
  'hp-options.c',
  'hp-output.c',
  'hp-print-board.c',
  'hp-print-reading.c',
  'hp-print-results.c',
  'main.c',
  'verbs/hp-compare.c',
  'verbs/hp-export.c',
  'verbs/hp-generate.c',
  'verbs/hp-solve.c',
  c_args: ['-DHP_PREFIX="@0@"'.format(get_option('prefix')), '-DHP_MODULEDIR="@0@"'.format(module_dir)],
  include_directories: 'verbs',
  dependencies: [cli_deps, dependency('gmodule-no-export-2.0')],
  export_dynamic: true,
  install: true,
)

# The rest, which it loads on demand. Where both have a function, the program's must be the one in use, or an error
# domain would be registered twice. So this undoes the -Bsymbolic-functions of some distributions.
shared_module('cli-graphics',
  'hp-graphics.c',
  'hp-screen.c',
  'verbs/hp-doctor.c',
  'verbs/hp-play.c',
  'verbs/hp-read.c',
  include_directories: 'verbs',
  dependencies: cli_deps,
  link_args: cc.get_supported_link_arguments('-Wl,-Bno-symbolic'),
  install: true,
  install_dir: module_dir,
)
