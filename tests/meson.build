test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'suppressions=@0@:print_suppressions=0'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp'),
  'GUIDON_SOURCE': meson.project_source_root(),
  'GUIDON_CLI': guidon_cli.full_path(),
  'GUIDON_APP': meson.project_build_root() / 'src' / 'app' / 'guidon',
}

support = declare_dependency(
  link_with: static_library('support', 'support/support.c', dependencies: [library, exchange, odds, typed, gio, sqlite]),
  include_directories: include_directories('support'),
  dependencies: [session, exchange, odds, typed, sheets, workshop, gio, sqlite, libarchive, maths],
)

# Each folder adds {name: sources} to c_tests, and {name: script} to window_tests.
c_tests = {}
window_tests = {}
foreach area : [
  'core', 'facts', 'game', 'session', 'edna', 'rio-grande', 'pack', 'prepare', 'exchange', 'sheets', 'campaign',
  'improvise', 'table', 'umpire', 'release', 'window', 'phones', 'bench', 'fuzz',
  'little-wars', 'workshop', 'help',
]
  subdir(area)
endforeach

foreach name, sources : c_tests
  test(name, executable('test-' + name, sources, dependencies: support),
    env: test_env, protocol: 'tap', timeout: 900, depends: guidon_cli, suite: 'unit')
endforeach

foreach name, script : window_tests
  test(name, find_program('window/run'), args: script,
    env: test_env, protocol: 'tap', timeout: 900, suite: 'window')
endforeach
