sheets_sources = files(
  'document.c', 'html.c', 'markdown.c', 'paper.c', 'sheet.c',
  'content/briefing.c', 'content/casualties.c', 'content/deck.c', 'content/labels.c',
  'content/log.c', 'content/orders.c', 'content/parts.c', 'content/reference.c',
  'content/report.c', 'content/roster.c', 'content/strength.c',
  'layout/cells.c', 'layout/flow.c', 'layout/frame.c', 'layout/ink.c', 'layout/label-sheet.c',
  'layout/pages.c', 'layout/plot.c', 'layout/strips.c', 'layout/tables.c', 'layout/tiles.c',
)
subdir('campaign')

sheets = declare_dependency(
  link_with: static_library('sheets', sheets_sources,
    include_directories: include_directories('content', 'layout'),
    dependencies: [campaign, pangocairo, maths],
  ),
  include_directories: include_directories('.'),
  dependencies: [campaign, pangocairo],
)
