# Each folder sees only the headers of the folders that it names as dependencies.
subdir('puzzle')
subdir('solver')
subdir('vision')
subdir('io')
subdir('desktop')
subdir('play')
subdir('cli')
subdir('app')
