# These start a display of their own, and need Xvfb, setxkbmap and xdotool.
saucerfall_tests(app_helpers)
