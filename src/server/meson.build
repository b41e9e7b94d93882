server_sources = files(
  'crowd.c', 'http.c', 'networks.c', 'letter.c', 'page.c', 'page-briefing.c', 'page-form.c',
  'page-reference.c', 'page-units.c', 'page-words.c',
  'phone-command.c', 'phone-language.c', 'requests.c', 'server.c', 'switchboard.c',
)
page_files = [
  'action.js', 'dom.js', 'icon.svg', 'index.html', 'link.js', 'main.js', 'messages.js', 'parts.js',
  'reading.js', 'style.css', 'units.js',
]

page_resources = gnome.compile_resources('page-resources',
  configure_file(input: resource_list, output: 'page.gresource.xml', configuration: {
    'PREFIX': '/org/guidon/Guidon/page', 'FILES': '</file><file>'.join(page_files),
  }),
  source_dir: 'page', c_name: 'gd_page',
)
translations = import('fs').read('../../po/LINGUAS').split()

server = declare_dependency(
  link_with: static_library('server', server_sources, page_resources,
    c_args: '-DGD_TRANSLATIONS="@0@"'.format('", "'.join(translations)),
    dependencies: [session, sheets, gio, microhttpd],
  ),
  include_directories: '.',
  dependencies: [session, gio],
)
