# The icon and the manifest of both programs.
windows_icon = custom_target(output: 'guidon.ico', input: '../data/icons/scalable/apps' / app_id + '.svg',
  command: [find_program('make-icon'), '@INPUT@', '@OUTPUT@'],
)
program_resources = import('windows').compile_resources('guidon.rc',
  depends: windows_icon, depend_files: 'guidon.manifest', include_directories: '.',
)
system_libraries = [dependency('intl')]
foreach name : ['bcrypt', 'iphlpapi', 'ws2_32']
  system_libraries += cc.find_library(name)
endforeach
