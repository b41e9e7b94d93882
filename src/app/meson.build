app_sources = files(
  'calls.c', 'desk.c', 'preferences.c',

  'campaign/aftermath-dialog.c', 'campaign/army-list.c', 'campaign/battle-dialog.c',
  'campaign/campaign-page.c', 'campaign/correction-dialog.c', 'campaign/past-dialog.c',
  'campaign/section-view.c',

  'phones/phone-bar.c', 'phones/phones-dialog.c', 'phones/phones.c',

  'play/agenda.c', 'play/chip-view.c', 'play/chips.c', 'play/kept-list.c', 'play/leaving.c',
  'play/tally.c', 'play/unit-menu.c', 'play/waiting-list.c',
  'play/batch-list.c', 'play/casualty-panel.c', 'play/columns.c', 'play/command-line.c',
  'play/correction.c', 'play/log-panel.c', 'play/log-search.c', 'play/odds-bars.c',
  'play/odds-chart.c', 'play/offers.c', 'play/order-grid.c', 'play/order-panel.c',
  'play/order-sheet.c', 'play/play-page.c', 'play/players-window.c', 'play/roster-panel.c',
  'play/roster-row.c', 'play/side-board.c', 'play/situation.c',
  'play/strength.c', 'play/turn-bar.c',
  'play/move-clock.c', 'play/projector.c',

  'prepare/cell-editor.c', 'prepare/forces-drag.c', 'prepare/forces-row.c',
  'prepare/handouts-view.c', 'prepare/library-dialog.c', 'prepare/particulars.c',
  'prepare/tool-menus.c', 'prepare/weapon-dialog.c',
  'prepare/any-rules-dialog.c',
  'prepare/details-view.c', 'prepare/drafts.c', 'prepare/edit-panel.c', 'prepare/editor.c',
  'prepare/forces-rows.c', 'prepare/forces-tree.c', 'prepare/import-dialog.c',
  'prepare/import-lines.c', 'prepare/import-meanings.c', 'prepare/import-options.c',
  'prepare/import-source.c',
  'prepare/import-widgets.c', 'prepare/listing-dialog.c', 'prepare/players-view.c',
  'prepare/scenario-actions.c', 'prepare/setup-dialog.c', 'prepare/tools.c', 'prepare/transfer.c',

  'print/page-view.c', 'print/preview.c', 'print/print-choices.c', 'print/print-settings.c',
  'print/printer.c', 'print/turn-printer.c',

  'rules/book-editor.c', 'rules/examples-view.c',
  'rules/install-pack.c', 'rules/rules-page.c',
  'rules/bench-checks.c', 'rules/bench.c', 'rules/chart-editor.c', 'rules/part-form.c',
  'rules/part-tables.c', 'rules/passing-on.c', 'rules/pick-list.c', 'rules/reading-view.c',
  'rules/sample-row.c', 'rules/sections.c', 'rules/sentence-view.c', 'rules/source-view.c',
  'rules/workshop-view.c',

  'umpire/call-button.c', 'umpire/table-dialog.c', 'umpire/umpire-cards.c', 'umpire/umpire-page.c',

  'widgets/amount.c', 'widgets/bend-box.c', 'widgets/colour.c', 'widgets/fit-box.c',
  'widgets/menus.c', 'widgets/pad.c', 'widgets/result-view.c', 'widgets/step-back.c',
  'widgets/choice-list.c', 'widgets/dialog.c', 'widgets/form-field.c', 'widgets/form.c',
  'widgets/messages.c', 'widgets/option-row.c', 'widgets/pairing-editor.c',
  'widgets/pairing-plan.c', 'widgets/picker.c', 'widgets/pieces.c', 'widgets/procedure-dialog.c',
  'widgets/prompt.c', 'widgets/row-list.c', 'widgets/scroll-box.c', 'widgets/trace-view.c',
  'widgets/header-case.c', 'widgets/light-label.c', 'widgets/widgets.c', 'widgets/wrap-box.c',

  'window/actions.c', 'window/commands.c', 'window/game-file.c', 'window/main.c',
  'window/page-stack.c', 'window/recent.c', 'window/shortcuts-window.c', 'window/start-page.c',
  'window/viewer-switch.c', 'window/window.c',
)
app_includes = include_directories(
  '.', 'campaign', 'help', 'phones', 'play', 'prepare', 'print', 'rules', 'umpire', 'widgets', 'window',
)
ui_files = [ # under ui/
  'campaign/aftermath.ui', 'campaign/battle.ui', 'campaign/campaign.css', 'campaign/correction.ui',
  'campaign/page.ui', 'campaign/past.ui',

  'phones/phone-bar.ui', 'phones/phones-dialog.ui', 'phones/phones.css',

  'play/batch-list.ui', 'play/casualty-panel.ui', 'play/command-line.ui', 'play/correction.ui',
  'play/log-panel.ui', 'play/log-search.ui', 'play/odds-chart.ui', 'play/offers.ui',
  'play/order-grid.ui', 'play/order-panel.ui', 'play/play-page.ui', 'play/play.css',
  'play/players-window.ui', 'play/roster-panel.ui', 'play/roster-row.ui', 'play/situation.ui',
  'play/turn-bar.ui', 'play/agenda.ui', 'play/waiting-list.ui',

  'prepare/any-rules-dialog.ui', 'prepare/any-rules-side.ui',
  'prepare/details-view.ui', 'prepare/edit-panel.ui', 'prepare/editor.ui', 'prepare/forces-tree.ui',
  'prepare/import-dialog.ui', 'prepare/listing-dialog.ui', 'prepare/prepare.css',
  'prepare/library-dialog.ui', 'prepare/setup-dialog.ui', 'prepare/weapon-dialog.ui',

  'print/page-view.ui', 'print/preview.ui', 'print/print-choices.ui',

  'rules/book-editor.ui', 'rules/bench.ui', 'rules/reading-view.ui', 'rules/workshop.ui',
  'rules/rules.css',

  'umpire/table-dialog.ui', 'umpire/umpire-page.ui', 'umpire/umpire.css',

  'widgets/dialog.ui', 'widgets/pairing-editor.ui', 'widgets/procedure-dialog.ui',
  'widgets/prompt.ui', 'widgets/widgets.css',

  'window/shortcuts-window.ui', 'window/start-page.ui', 'window/window.css', 'window/window.ui',
]

subdir('help')

ui_resources = gnome.compile_resources('ui-resources',
  configure_file(input: resource_list, output: 'ui.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/ui', 'FILES': '</file><file>'.join(ui_files),
  }),
  source_dir: '../../ui', c_name: 'gd_ui',
)
icon_resources = gnome.compile_resources('icon-resources',
  configure_file(input: resource_list, output: 'icon.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/icons', 'FILES': '</file><file>'.join(icon_files),
  }),
  source_dir: '../../data/icons', c_name: 'gd_icon',
)

header_table = custom_target(output: 'header-table.h', input: '../../po/de.po',
  command: [find_program('../../po/capitals.py'), '--table', '@INPUT@', '@OUTPUT@'],
)

guidon_app = executable('guidon', app_sources, header_table, ui_resources, icon_resources,
  program_resources,
  include_directories: app_includes,
  win_subsystem: 'windows',
  dependencies: [server, exchange, odds, typed, sheets, workshop, adwaita, sourceview, maths],
  install: true,
)
