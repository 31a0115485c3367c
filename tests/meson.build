# Every program here is a GLib test, which speaks TAP.
unit_test = {
  'protocol': 'tap',
  'timeout': 900,
  'env': ['G_DEBUG=fatal-warnings', 'G_SLICE=always-malloc', 'GSETTINGS_BACKEND=memory', 'LC_ALL=C.UTF-8'],
}

subdir('support')
subdir('puzzle')
subdir('solver')
subdir('vision')
subdir('io')
subdir('desktop')
subdir('play')
subdir('model')
subdir('app')
