#include "base/platform/x11.h"

#include <dlfcn.h>
#include <string.h>

/* The library is borrowed from SDL, so that this layer links to nothing of X. If SDL has not loaded
 * it, then nothing was suspended. */
void x11_resume_screensaver(void *display) {
    void *library = dlopen("libXss.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (library == NULL) {
        return;
    }
    void (*suspend)(void *, int) = NULL;
    void *address = dlsym(library, "XScreenSaverSuspend");
    memcpy(&suspend, &address, sizeof suspend);
    if (suspend != NULL) {
        suspend(display, 0);
    }
    dlclose(library);
}
