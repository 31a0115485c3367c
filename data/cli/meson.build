foreach program : ['hitori-pilot', 'hitori-pilot-cli']
  install_man(configure_file(
    input: program + '.1.in',
    output: program + '.1',
    configuration: {'VERSION': meson.project_version(), 'EXAMPLES': get_option('prefix') / examples_dir},
  ))
endforeach

install_data('hitori-pilot-cli.bash',
  rename: 'hitori-pilot-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
