window_tests += {'window-help': files('window.py')}

test('links', guide_script, args: 'check', suite: 'unit')
