subdir('portal')

x11_sources = files(
  'x11/hp-x11-capture.c',
  'x11/hp-x11-connection.c',
  'x11/hp-x11-desktop.c',
  'x11/hp-x11-input-monitor.c',
  'x11/hp-x11-keys.c',
  'x11/hp-x11-overlay.c',
  'x11/hp-x11-pointer.c',
  'x11/hp-x11-view.c',
  'x11/hp-x11-windows.c',
)
x11_deps = [dependency('x11', version: '>= 1.7')]
foreach name : ['cairo-xlib', 'xcomposite', 'xdamage', 'xext', 'xi', 'xrandr', 'xtst']
  x11_deps += dependency(name)
endforeach

desktop_lib = static_library('desktop',
  'hp-choose-desktop.c', 'hp-desktop.c', 'hp-overlay.c', 'hp-press.c', 'hp-view.c', x11_sources, portal_sources,
  dependencies: [gio_dep, cairo_dep, math_dep, x11_deps, portal_deps],
)
desktop_dep = declare_dependency(link_with: desktop_lib, include_directories: '.', dependencies: [gio_dep, cairo_dep])
