guidon_cli = executable('guidon-cli',
  'campaign-commands.c', 'command.c', 'exchange-commands.c', 'main.c', 'odds-commands.c',
  'pack-commands.c', 'play-commands.c', 'print-commands.c', 'procedures.c', 'report-commands.c',
  'scenario-commands.c', 'serve-command.c', 'show.c',
  program_resources,
  dependencies: [server, exchange, odds, typed, sheets, workshop],
  install: true,
)

if meson.can_run_host_binaries()
  cli_manual = custom_target(output: 'guidon-cli.1', capture: true,
    command: [find_program('../../data/cli-manual'), guidon_cli],
    install: true, install_dir: get_option('mandir') / 'man1',
  )
endif
