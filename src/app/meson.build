app_sources = files(
  'choice-list.c', 'form-field.c', 'form.c', 'messages.c', 'option-row.c', 'picker.c', 'pieces.c',
  'preferences.c', 'procedure-dialog.c', 'prompt.c', 'recent.c', 'row-list.c', 'scroll-box.c',
  'desk.c', 'setup-dialog.c', 'start-page.c', 'trace-view.c', 'widgets.c', 'window-actions.c',
  'window-commands.c', 'window-games.c', 'window-pages.c', 'window.c', 'wrap-box.c',
)
app_includes = [include_directories('.')]
ui_files = [ # under ui/
  'procedure-dialog.ui', 'prompt.ui', 'setup-dialog.ui', 'start-page.ui', 'style.css', 'window.ui',
]

subdir('play')
subdir('orders')
subdir('table')
subdir('prepare')
subdir('import')
subdir('print')
subdir('rules')
subdir('campaign')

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

guidon_app = executable('guidon', 'main.c', app_sources, ui_resources, icon_resources,
  include_directories: app_includes,
  dependencies: [library, exchange, odds, typed, sheets, adwaita, maths],
  install: true,
)
