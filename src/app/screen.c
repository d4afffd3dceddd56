#include "app/screen.h"

#include "app/clipboard.h"
#include "app/ui/page.h"

void screen_lay_out(Screen *screen, App *app) {
    if (screen->class->layout != NULL) {
        menu_clear(&screen->menu);
        screen->class->layout(screen, app);
        menu_settle(&screen->menu);
    }
}

static Next use_menu(Screen *screen, App *app, const Gesture *gesture) {
    const MenuEvent event = menu_handle(&screen->menu, gesture);
    switch (event.type) {
    case MENU_NOTHING:
        break;
    case MENU_MOVED:
        sound_play_ui(app->sound, UI_SOUND_MOVE);
        break;
    case MENU_REFUSED:
        sound_play_ui(app->sound, UI_SOUND_ERROR);
        break;
    case MENU_CHOSEN:
        if (screen->class->choose != NULL) {
            sound_play_ui(app->sound, UI_SOUND_CONFIRM);
            return screen->class->choose(screen, app, event.id);
        }
        break;
    case MENU_STEPPED:
    case MENU_SLID:
        screen->class->adjust(screen, app, event);
        sound_play_ui(app->sound, UI_SOUND_MOVE);
        break;
    }
    return NEXT_STAY;
}

Next screen_handle(Screen *screen, App *app, const Gesture *gesture) {
    const ScreenClass *class = screen->class;
    const Next next = class->handle != NULL ? class->handle(screen, app, gesture) : NEXT_PASS;
    if (!next.passes) {
        return next;
    }
    const bool clicked_back = gesture->command == COMMAND_CLICK && app->painter.shows_back &&
                              rect_contains(page_back_button, gesture->pointer);
    if (gesture->command == COMMAND_BACK || clicked_back) {
        sound_play_ui(app->sound, UI_SOUND_BACK);
        return class->back != NULL ? class->back(screen, app) : NEXT_CLOSE;
    }
    if (gesture->command == COMMAND_COPY) {
        clipboard_copy_seed(app);
        return NEXT_STAY;
    }
    return use_menu(screen, app, gesture);
}
