#include "app/mashing.h"

#include "app/screen.h"

/* Pause, join and rewind are pressed once and on purpose. */
static bool is_mashable(Action action) {
    return action_infos[action].buttons != 0;
}

static bool is_play_button(const App *app, const Gesture *gesture) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (is_mashable(action) && seats_pressed(&app->seats, &app->preferences.bindings,
                                                 gesture->device, gesture->code, action) >= 0) {
            return true;
        }
    }
    return false;
}

bool mashing_absorbs(App *app, const Gesture *gesture) {
    if (gesture->device == DEVICE_NONE || gesture->code == CODE_NONE) {
        return false;
    }
    if (app->screens.top->class->pace == PACE_GAME) {
        devices_switch(&app->devices, gesture->device, gesture->code)->mash_ticks =
            is_play_button(app, gesture) ? MASH_GAP_TICKS : 0;
        return false;
    }
    return (gesture->command == COMMAND_CONFIRM || gesture->command == COMMAND_BACK) &&
           mashing_holds(app, gesture);
}

bool mashing_holds(App *app, const Gesture *gesture) {
    Switch *button = devices_switch(&app->devices, gesture->device, gesture->code);
    if (button->mash_ticks == 0) {
        return false;
    }
    button->mash_ticks = MASH_GAP_TICKS;
    /* By now the player may mean it, and would wonder why nothing happens. */
    if (app->screens.top->ticks > 2 * TICKS_PER_SECOND && app->painter.notice_ticks == 0) {
        const Scheme scheme = gesture->device == DEVICE_KEYBOARD ? SCHEME_KEYS : SCHEME_PAD;
        app_notify(app, "Let go of %s for a moment, then choose.",
                   code_label(scheme, gesture->code).text);
    }
    return true;
}

static void assume_for_seat(App *app, int32_t seat) {
    const int32_t device = app->seats.seats[seat].device;
    const Scheme scheme = seats_scheme(&app->seats, seat);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int32_t slot = 0; slot < BINDING_SLOTS && is_mashable(action); slot++) {
            const int32_t code = app->preferences.bindings.codes[scheme][action][slot];
            devices_switch(&app->devices, device, code)->mash_ticks = MASH_GAP_TICKS;
        }
    }
}

void mashing_assume(App *app) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (app->seats.seats[seat].taken && app->seats.seats[seat].device != DEVICE_NONE) {
            assume_for_seat(app, seat);
        }
    }
}
