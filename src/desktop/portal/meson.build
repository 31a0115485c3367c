portal_sources = files(
  'hp-portal-buffer.c',
  'hp-portal-bus.c',
  'hp-portal-consent.c',
  'hp-portal-desktop.c',
  'hp-portal-eraser.c',
  'hp-portal-faults.c',
  'hp-portal-frames.c',
  'hp-portal-notify.c',
  'hp-portal-overlay.c',
  'hp-portal-pointer.c',
  'hp-portal-refresh.c',
  'hp-portal-session.c',
  'hp-portal-state.c',
  'hp-portal-stop-key.c',
  'hp-portal-stream.c',
  'hp-portal-view.c',
)
portal_deps = [dependency('libpipewire-0.3', include_type: 'system'), math_dep]

ei_dep = dependency('libei-1.0', version: '>= 1.1', required: get_option('libei'))
if ei_dep.found()
  portal_sources += files('hp-portal-ei.c')
  portal_deps += declare_dependency(dependencies: [ei_dep, dependency('xkbcommon')], compile_args: '-DHAVE_LIBEI')
endif
