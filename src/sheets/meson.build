sheets = declare_dependency(dependencies: [game, pangocairo])
