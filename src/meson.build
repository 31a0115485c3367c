# Each folder sees only the headers of the folders that it names as dependencies.
subdir('puzzle')
subdir('formats')
subdir('solver')
subdir('vision')
subdir('desktop')
subdir('play')
subdir('cli')
subdir('app')
