# Each layer sees only the headers of the dependencies it names, so a wrong include fails the build.
subdir('core')
subdir('rules')
subdir('formats')
subdir('store')
subdir('game')
subdir('sheets')
subdir('cli')
subdir('app')
