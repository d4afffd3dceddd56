#include "app/events.h"

#include "app/files.h"
#include "app/flow.h"
#include "app/install.h"
#include "app/pad_mappings.h"
#include "app/router.h"
#include "base/text.h"
#include "store/save.h"

static void send(App *app, const Gesture *gesture) {
    if (gesture->device != DEVICE_NONE && gesture->command != COMMAND_NONE) {
        app->last_device = gesture->device;
    }
    /* A mouse that only wanders is not worth a frame, unless it changes the selection. */
    const Screen *screen = app->screens.top;
    const int32_t selected_id = screen->menu.selected_id;
    router_handle(app, gesture);
    if (gesture->command != COMMAND_POINT || app->screens.top != screen ||
        screen->menu.selected_id != selected_id) {
        painter_wake(&app->painter);
    }
}

/* Asked a second time, with the failure to save on the screen, it closes regardless. */
static void close_window(App *app) {
    /* SDL follows a close with SDL_QUIT, which would end the game before the player is asked. */
    SDL_FlushEvent(SDL_QUIT);
    app->quitting = app->screens.has_refused_close;
    if (!app->quitting) {
        router_go(app, flow_quit(app));
        app->screens.has_refused_close = true;
    }
}

static void handle_window(App *app, const SDL_WindowEvent *event) {
    app->display.is_stale = true;
    painter_wake(&app->painter);
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        app->is_unfocused = false;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->event == SDL_WINDOWEVENT_MINIMIZED) {
        app->is_unfocused = true;
        devices_release_keys(&app->devices);
        router_interrupt(app);
    } else if (event->event == SDL_WINDOWEVENT_CLOSE) {
        close_window(app);
    } else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        app_trace(app, "window %dx%d", event->data1, event->data2);
    }
}

/* The keys that work on every screen. */
static bool handle_hot_key(App *app, const SDL_KeyboardEvent *event) {
    const SDL_Scancode code = event->keysym.scancode;
    const bool is_alt_enter = code == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT) != 0;
    if (code != SDL_SCANCODE_F11 && code != SDL_SCANCODE_F12 && !is_alt_enter) {
        return false;
    }
    if (event->repeat == 0 && code == SDL_SCANCODE_F12) {
        files_save_screenshot(app);
    } else if (event->repeat == 0) {
        app_set_setting(app, SETTING_FULLSCREEN, !app_setting(app, SETTING_FULLSCREEN));
        send(app, &(Gesture){.device = DEVICE_KEYBOARD}); /* the options screen shows it */
    }
    return true;
}

static void handle_device(App *app, const SDL_Event *event) {
    const Change change = devices_handle(&app->devices, event);
    if (change.type == CHANGE_PLUGGED) {
        const int32_t seat = seats_adopt(&app->seats, change.device);
        if (seat >= 0) {
            app_notify(app, "Player %d has a pad again", seat + 1);
        } else {
            app_notify(app, "Pad connected");
        }
    } else if (change.type == CHANGE_UNPLUGGED) {
        app->last_device = DEVICE_KEYBOARD;
        const int32_t seat = seats_lose_device(&app->seats, change.device);
        if (seat >= 0) {
            app_notify(app, "Player %d's pad is gone. Plug it in again, or use another.", seat + 1);
            router_interrupt(app);
        }
    } else if (change.type != CHANGE_NONE) {
        Gesture gesture = gesture_of_change(change, &app->devices, &app->preferences.bindings);
        const Command shortcut =
            event->type == SDL_KEYDOWN ? gesture_shortcut(&event->key) : COMMAND_NONE;
        gesture.command = shortcut != COMMAND_NONE ? shortcut : gesture.command;
        repeater_note(&app->repeater, &gesture);
        send(app, &gesture);
    }
}

static void handle_key(App *app, SDL_Event event) {
    event.key.keysym.scancode = bindings_key_code(&app->preferences.bindings, &event.key.keysym);
    if (event.type != SDL_KEYDOWN || !handle_hot_key(app, &event.key)) {
        handle_device(app, &event);
    }
}

static void send_mouse(App *app, Command command, Point window) {
    const Point pointer = display_to_canvas(&app->display, window);
    send(app, &(Gesture){.command = command, .device = DEVICE_NONE, .pointer = pointer});
}

static void handle_mouse(App *app, const SDL_Event *event) {
    SDL_ShowCursor(SDL_ENABLE);
    if (event->type == SDL_MOUSEMOTION) {
        const bool is_drag = (event->motion.state & SDL_BUTTON_LMASK) != 0;
        /* A window that opens under a resting mouse reports it once, with no movement. */
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            send_mouse(app, is_drag ? COMMAND_DRAG : COMMAND_POINT,
                       (Point){event->motion.x, event->motion.y});
        }
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        send_mouse(app, event->wheel.y > 0 ? COMMAND_UP : COMMAND_DOWN, (Point){0, 0});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && (event->button.button == SDL_BUTTON_LEFT ||
                                                      event->button.button == SDL_BUTTON_RIGHT)) {
        send_mouse(app, event->button.button == SDL_BUTTON_LEFT ? COMMAND_CLICK : COMMAND_BACK,
                   (Point){event->button.x, event->button.y});
    }
}

void events_open_file(App *app, const char *path) {
    FileStatus status;
    if (path_is_pack(path) || (file_status(path, &status) && status.is_folder)) {
        /* An open question may be about the pack that was dropped before. */
        while (app->screens.top->id == SCREEN_DIALOG) {
            router_go(app, NEXT_CLOSE);
        }
        router_interrupt(app);
        router_go(app, install_pack(app, path));
    } else if (file_kind(path) == FILE_REPLAY) {
        router_interrupt(app);
        router_go(app, flow_watch(app, path));
    } else {
        const GamePlan plan = plan_for_file(app, path);
        router_go(app, flow_play(app, &plan));
    }
}

static void handle_event(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: /* SIGTERM or Ctrl+C */
        app->quitting = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(app, &event->window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        app->display.is_stale = true;
        painter_wake(&app->painter);
        break;
    case SDL_DROPFILE:
        events_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_TEXTINPUT: {
        Gesture gesture = {.command = COMMAND_TEXT, .device = DEVICE_KEYBOARD};
        text_copy(gesture.text, sizeof gesture.text, event->text.text);
        send(app, &gesture);
        break;
    }
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
        handle_mouse(app, event);
        break;
    case SDL_AUDIODEVICEREMOVED:
        /* `which` is 0 for a device that the game was not playing on. */
        if (!event->adevice.iscapture && event->adevice.which != 0) {
            speakers_lose_device(app);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(app, *event);
        break;
    case SDL_JOYDEVICEADDED:
        pad_mappings_check(app, event->jdevice.which);
        handle_device(app, event);
        break;
    default:
        handle_device(app, event);
        break;
    }
}

void events_poll(App *app) {
    SDL_Event event;
    while (!app->quitting && SDL_PollEvent(&event)) {
        handle_event(app, &event);
    }
}
