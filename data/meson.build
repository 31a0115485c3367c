datadir = get_option('datadir')

# The prefix need not be on PATH. Flatpak's check of the entry trips over quotes, so a plain path goes without.
program = get_option('prefix') / get_option('bindir') / 'hitori-pilot'
is_plain = program.underscorify() == program.replace('/', '_').replace('-', '_').replace('.', '_')
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: '@PLAINNAME@',
    configuration: {'program': is_plain ? program : '"@0@"'.format(program)},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

# Without a homepage there is nothing true to link to, so the links become a comment.
homepage = get_option('homepage')
screenshots = get_option('screenshots') != '' ? get_option('screenshots') : homepage / 'screenshots'
metainfo_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: {
      'homepage': homepage.replace('&', '&amp;'),
      'screenshots': screenshots.strip('/').replace('&', '&amp;'),
      'links_begin': homepage == '' ? '<!--' : '',
      'links_end': homepage == '' ? '-->' : '',
    },
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  # Open With goes by this database.
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)

subdir('cli')
