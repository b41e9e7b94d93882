c_tests += {'workshop': files('test-workshop.c'), 'change-rules': files('test-change-rules.c')}
window_tests += {'window-workshop': files('window.py')}
