puzzle_lib = static_library('puzzle', 'hp-board.c', 'hp-marks.c', 'hp-rules.c', dependencies: glib_dep)
puzzle_dep = declare_dependency(link_with: puzzle_lib, include_directories: '.', dependencies: glib_dep)
