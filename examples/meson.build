install_data('clingo_solver.py', 'solver.py', install_dir: examples_dir, install_mode: 'rwxr-xr-x')
