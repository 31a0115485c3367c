install_data('annealing.py', 'clingo_solver.py', 'sat_solver.py', 'solver.py',
  install_dir: examples_dir,
  install_mode: 'rwxr-xr-x',
)
