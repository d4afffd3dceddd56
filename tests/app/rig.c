#include "app/rig.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    TICK_NANOS = NANOS_PER_SECOND / TICKS_PER_SECOND + 1,
    PATIENCE_TICKS = 120 * TICKS_PER_SECOND,
};

App *app;
static Catalogue *catalogue;
int32_t rig_rumble;
const char *rig_video_driver = "dummy";

int rig_setup(void **state) {
    rig_rumble = 0;
    return sandbox_open(state);
}

int rig_teardown(void **state) {
    if (app != NULL) {
        app_close(app, NULL);
        free(app);
        app = NULL;
    }
    catalogue_close(catalogue);
    catalogue = NULL;
    return sandbox_close(state);
}

void rig_name_pack(const char *path) {
    Error error;
    catalogue_close(catalogue);
    catalogue = catalogue_open(path, &error);
    if (catalogue == NULL) {
        fail_msg("%s", error.message);
    }
}

Catalogue *rig_catalogue(void) {
    if (catalogue == NULL) {
        rig_name_pack(NULL);
    }
    return catalogue;
}

void rig_launch(const AppLaunch *launch) {
    assert_int_equal(setenv("SDL_VIDEODRIVER", rig_video_driver, 1), 0);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* The tester's own pads are no part of the test. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1209/0x0001");
    app = calloc(1, sizeof *app);
    assert_non_null(app);
    Error error;
    if (!app_open(app, launch, &error)) {
        fail_msg("%s", error.message);
    }
    /* Or a frame would not always be a tick. */
    app->preferences.values[SETTING_SLOW_MOTION] = app->stored.values[SETTING_SLOW_MOTION] = 0;
    rig_ticks(1);
}

void rig_open(const char *what) {
    rig_launch(
        &(AppLaunch){.what = what, .options = run_default_options(rig_catalogue()), .ticks = -1});
}

void rig_close(void) {
    Error error;
    const bool ok = app_close(app, &error);
    free(app);
    app = NULL;
    if (!ok) {
        fail_msg("%s", error.message);
    }
}

void rig_ticks(int32_t count) {
    for (; count > 0; count -= PACER_MAX_TICKS) {
        app_frame(app, (int64_t)int_min(count, PACER_MAX_TICKS) * TICK_NANOS);
    }
    if (app->failed) {
        fail_msg("%s", app->failure.message);
    }
}

void rig_send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_key(SDL_Scancode code, bool down) {
    rig_send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
}

void rig_tap(SDL_Scancode code) {
    rig_key(code, true);
    rig_key(code, false);
    rig_ticks(1);
}

void rig_type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    assert_true(text_copy(event.text.text, sizeof event.text.text, text));
    rig_send(event);
    rig_ticks(1);
}

void rig_window_event(SDL_WindowEventID event) {
    rig_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
    rig_ticks(1);
}

void rig_click(Point on_canvas, Uint8 button) {
    const Rect place = app->display.place;
    const Point canvas = app->display.canvas_size;
    const Point at = {place.x + int_scale(2 * on_canvas.x + 1, place.width, 2 * canvas.x),
                      place.y + int_scale(2 * on_canvas.y + 1, place.height, 2 * canvas.y)};
    rig_send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = at.x, .y = at.y}});
    rig_ticks(1);
}

void rig_drop(const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_ticks(1);
}

const char *rig_screen(void) {
    return app->screens.top->class->name;
}

void rig_wait_for_screen(const char *name) {
    for (int32_t ticks = 0; ticks < PATIENCE_TICKS && strcmp(rig_screen(), name) != 0;
         ticks += PACER_MAX_TICKS) {
        rig_ticks(PACER_MAX_TICKS);
    }
    assert_screen(name);
}

const MenuItem *rig_item(const char *label) {
    const Menu *menu = &app->screens.top->menu;
    for (int32_t index = 0; index < menu->count; index++) {
        if (strcmp(menu->items[index].label, label) == 0) {
            return &menu->items[index];
        }
    }
    fail_msg("the %s screen has no `%s`", rig_screen(), label);
    return &menu->items[0];
}

void rig_select(const char *label) {
    const Menu *menu = &app->screens.top->menu;
    const MenuItem *wanted = rig_item(label);
    for (int32_t moves = 0; moves < 2 * menu->count && menu_selected(menu) != wanted; moves++) {
        const MenuItem *at = menu_selected(menu);
        rig_tap(at->rect.y == wanted->rect.y && !at->adjustable && !wanted->adjustable
                    ? SDL_SCANCODE_RIGHT
                    : SDL_SCANCODE_DOWN);
    }
    assert_string_equal(menu_selected(menu)->label, label);
}

void rig_choose(const char *label) {
    rig_select(label);
    rig_tap(SDL_SCANCODE_RETURN);
}

const Hud *rig_hud(void) {
    assert_non_null(app->game);
    return &app->game->scene->hud;
}

void assert_heading(int32_t seat, int32_t x, int32_t y) {
    rig_ticks(5);
    const Point before = rig_hud()->players[seat].at;
    rig_ticks(5);
    const Point moved = point_sub(rig_hud()->players[seat].at, before);
    assert_int_equal(int_sign(moved.x), x);
    assert_int_equal(int_sign(moved.y), y);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *context, Uint16 low, Uint16 high) {
    (void)context;
    rig_rumble = int_max(rig_rumble, int_max(low, high));
    return 0;
}

static int attach_pad(void) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .vendor_id = 0x1209,
        .product_id = 0x0001,
        .Rumble = note_rumble,
    };
    return SDL_JoystickAttachVirtualEx(&description);
}
#else
static int attach_pad(void) {
    print_message("these virtual pads need SDL 2.24\n");
    skip();
    return -1;
}
#endif

SDL_Joystick *rig_plug_pad(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(attach_pad());
    assert_non_null(pad);
    /* A trigger at rest is at the bottom of its range. */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    rig_ticks(1);
    return pad;
}

void rig_unplug_pad(SDL_Joystick *pad) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != id) {
        index++;
    }
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    rig_ticks(1);
}

void rig_pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED), 0);
    rig_ticks(1);
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED), 0);
    rig_ticks(1);
}

void rig_pad_stick(SDL_Joystick *pad, int32_t x_percent, int32_t y_percent) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)int_scale(SDL_JOYSTICK_AXIS_MAX, x_percent, 100));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                               (Sint16)int_scale(SDL_JOYSTICK_AXIS_MAX, y_percent, 100));
    rig_ticks(1);
}

void rig_spare_drawing(void) {
    SDL_HideWindow(app->display.window);
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_WINDOWEVENT);
}

static void press_buttons(int32_t before, int32_t now) {
    for (Action action = 0; action <= ACTION_DROP; action++) {
        const int32_t button = action_infos[action].buttons;
        if (((before ^ now) & button) != 0) {
            rig_key((SDL_Scancode)bindings_first(&app->preferences.bindings, SCHEME_KEYS, action),
                    (now & button) != 0);
        }
    }
}

void rig_autoplay(void) {
    Bot *bot = bot_create(BOT_EXPERT, 1);
    assert_non_null(bot);
    rig_spare_drawing();
    int32_t held = 0;
    for (int32_t tick = 0; tick < 5 * PATIENCE_TICKS && strcmp(rig_screen(), "play") == 0; tick++) {
        const int32_t buttons = bot_play(bot, app->game->run.world).players[0].buttons;
        press_buttons(held, buttons);
        held = buttons;
        rig_ticks(1);
    }
    press_buttons(held, 0);
    bot_free(bot);
}
