# content/ fills a document, layout/ breaks it into pages and output/ writes it as text. Each part
# is a library that sees only the folders that it names, so includes run one way.
sheet_layout = static_library('sheet-layout',
  'layout/cells.c', 'layout/document.c', 'layout/flow.c', 'layout/foot.c', 'layout/frame.c', 'layout/ink.c',
  'layout/label-sheet.c', 'layout/pages.c', 'layout/paper.c', 'layout/plot.c',
  'layout/plot-drawing.c', 'layout/prose.c', 'layout/qr.c', 'layout/strips.c', 'layout/surface.c',
  'layout/tables.c', 'layout/tiles.c',
  implicit_include_directories: false,
  dependencies: [formats, pangocairo, qrencode, maths],
)
sheet_output = static_library('sheet-output',
  'output/html.c', 'output/markdown.c', 'output/plain.c',
  include_directories: 'layout', implicit_include_directories: false,
  dependencies: [formats, pangocairo],
)
sheet_content = static_library('sheet-content',
  'content/briefing.c', 'content/campaign-cells.c', 'content/campaign-sheets.c',
  'content/campaign.c', 'content/casualties.c', 'content/deck.c', 'content/deeds.c',
  'content/headings.c', 'content/labels.c', 'content/log.c', 'content/luck.c', 'content/orders.c',
  'content/parts.c', 'content/player.c', 'content/reference.c', 'content/report.c',
  'content/roster.c', 'content/service.c', 'content/recited.c', 'content/story.c',
  'content/strength.c', 'content/unit-cards.c', 'content/unit-words.c',
  include_directories: 'layout', implicit_include_directories: false,
  dependencies: [campaign, umpire, session, workshop, pangocairo, maths],
)

sheets_includes = include_directories('.', 'content', 'layout', 'output')
sheets = declare_dependency(
  link_with: static_library('sheets', 'sheet.c',
    link_with: [sheet_content, sheet_output, sheet_layout],
    include_directories: sheets_includes,
    dependencies: [campaign, pangocairo],
  ),
  include_directories: sheets_includes,
  dependencies: [campaign, pangocairo],
)
