project('hitori-pilot', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.hitori_pilot.HitoriPilot'
schema_dir = get_option('datadir') / 'glib-2.0/schemas'
examples_dir = get_option('datadir') / meson.project_name() / 'examples'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-unix-2.0')
cairo_dep = dependency('cairo')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="hitori-pilot"',
  '-DGETTEXT_PACKAGE="hitori-pilot"',
  '-DHP_APP_ID="@0@"'.format(app_id),
  '-DHP_VERSION="@0@"'.format(meson.project_version()),
  '-DHP_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  # Debian 12 is the floor: newer calls warn, and later deprecations do not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2', '-Wimplicit-fallthrough', '-Wmissing-prototypes', '-Wpointer-arith', '-Wshadow',
    '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    # Nobody replaces our functions with others, so they may be inlined.
    '-fno-semantic-interposition',
    # Callbacks take what their signal gives, and tables leave trailing fields zero.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('ui')
subdir('src')
subdir('data')
subdir('examples')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
