#include "app/screensaver.h"

#include <SDL_syswm.h>

#include "base/platform/x11.h"

/* Where no screensaver answers on D-Bus, SDL suspends the X server's own, and never resumes it. */
static void release(SDL_Window *window) {
    SDL_EnableScreenSaver();
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11) {
        x11_resume_screensaver(info.info.x11.display);
    }
}

void screensaver_hold_off(SDL_Window *window, bool is_held_off) {
    if (is_held_off) {
        SDL_DisableScreenSaver();
    } else if (!SDL_IsScreenSaverEnabled()) {
        release(window);
    }
}
