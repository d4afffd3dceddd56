/* The X server's own screensaver, on a desktop that has no other. */
#include <poll.h>

#include <X11/extensions/scrnsaver.h>

#include "e2e/desktop.h"

enum {
    NAP_MILLIS = 10,
    PATIENCE_NAPS = 120 * 1000 / NAP_MILLIS, /* reached only by a failure */
};

static bool is_blank(Display *display) {
    XScreenSaverInfo info;
    assert_true(XScreenSaverQueryInfo(display, DefaultRootWindow(display), &info));
    return info.state == ScreenSaverOn;
}

TEST(the_screen_blanks_once_play_is_paused) {
    start_game(WORDS("play", sandbox_arena()));
    xdotool("key", "space");
    await_trace("punched");
    xdotool("key", "Escape");
    await_trace("# screen pause");

    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    XSetScreenSaver(display, 1, 0, PreferBlanking, AllowExposures);
    for (int32_t naps = 0; !is_blank(display); naps++) {
        assert_true(naps < PATIENCE_NAPS);
        poll(NULL, 0, NAP_MILLIS);
    }
    XCloseDisplay(display);
    stop_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {DESKTOP_TEST(the_screen_blanks_once_play_is_paused)};
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
