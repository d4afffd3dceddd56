/* What SDL leaves undone on an X display. */
#pragma once

/* Takes back this client's suspension of the screensaver, if any. `display` is Xlib's. */
void x11_resume_screensaver(void *display);
