sheets_sources = files('document.c')
subdir('campaign')

sheets = declare_dependency(
  link_with: static_library('sheets', sheets_sources, dependencies: [game, pangocairo, maths]),
  include_directories: include_directories('.'),
  dependencies: [game, pangocairo],
)
