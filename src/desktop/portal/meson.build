portal_sources = files(
  'hp-feed.c',
  'hp-hand.c',
  'hp-portal-bus.c',
  'hp-portal-desktop.c',
  'hp-portal-doctor.c',
  'hp-portal-session.c',
  'hp-portal-view.c',
  'hp-stream.c',
)
portal_deps = [dependency('libpipewire-0.3', include_type: 'system'), math_dep]
