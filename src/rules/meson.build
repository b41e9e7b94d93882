rules_sources = files(
  'families.c',
)
subdir('rio-grande')
subdir('pack')

rules = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: [engine]),
  include_directories: '.',
  dependencies: [engine],
)
