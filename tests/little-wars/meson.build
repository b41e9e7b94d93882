c_tests += {'little-wars': files('test-rules.c')}
window_tests += {'little-wars-window': files('window.py')}
