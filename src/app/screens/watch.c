/* A replay: pause, step, speed, seek, and take over. */
#include "app/screens/watch.h"

#include "app/screens/screens.h"
#include "store/origin.h"

enum {
    QUARTERS = 4,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 20,  /* fed after a seek, so that sparks are already in the air */
    LEAD_IN_TICKS = 90, /* a jump to a mark lands this long before it */
    BAR_TICKS = 3 * TICKS_PER_SECOND,
};

static void complain(App *app, const char *title, const Error *error) {
    dialog_open(
        app,
        (Dialog){.title = title, .text = error->message, .is_problem = true, .choices = {"Back"}});
}

/* Every frame goes through the presenter, so stepping looks just as playing does. */
static bool feed(Watch *self, int32_t frame, Error *error) {
    if (!replay_seek(self->replay, frame, error)) {
        return false;
    }
    self->frame = frame;
    presenter_feed(self->presenter, replay_scene(self->replay), replay_events(self->replay));
    return true;
}

static void feed_through(Watch *self, App *app, int32_t first, int32_t last) {
    Error error;
    for (int32_t frame = first; frame <= last; frame++) {
        if (!feed(self, frame, &error)) {
            self->is_paused = true;
            complain(app, "The replay cannot go on", &error);
            return;
        }
        if (!trace_write(&app->trace, replay_events(self->replay), &error)) {
            app_fail(app, &error);
            return;
        }
        if (!self->is_paused && self->speed <= WATCH_NORMAL_SPEED + 1 &&
            last - first < RUN_UP_TICKS / 2) {
            sound_play_events(app->sound, replay_scene(self->replay), replay_events(self->replay));
        }
    }
    sound_follow_scene(app->sound, replay_scene(self->replay));
    self->is_paused |= watch_is_at_end(self);
}

static void advance(Watch *self, App *app, int32_t frames) {
    const int32_t last = int_min(self->frame + frames, replay_last_frame(self->replay));
    feed_through(self, app, self->frame + 1, last);
}

static void seek(Watch *self, App *app, int32_t frame) {
    frame = int_clamp(frame, 0, replay_last_frame(self->replay));
    presenter_reset(self->presenter);
    self->quarters = 0;
    feed_through(self, app, int_max(0, frame - RUN_UP_TICKS), frame);
}

static void step(Watch *self, App *app, int32_t way) {
    self->is_paused = true;
    if (way > 0) {
        advance(self, app, 1);
    } else {
        seek(self, app, self->frame - 1);
    }
}

/* Going back passes over a mark that has only just been jumped to. */
static void jump_to_mark(Watch *self, App *app, int32_t way) {
    int32_t count = 0;
    const Moment *moments = replay_moments(self->replay, &count);
    const int32_t grace = self->is_paused ? 0 : TICKS_PER_SECOND;
    int32_t goal = way > 0 ? replay_last_frame(self->replay) : 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t frame = moments[i].frame - LEAD_IN_TICKS;
        if (way > 0 && frame > self->frame) {
            goal = int_min(goal, frame);
        } else if (way < 0 && frame < self->frame - grace) {
            goal = int_max(goal, frame);
        }
    }
    seek(self, app, goal);
}

/* It is practice, since anything could be undone this way, and a bot may have played the start. */
static void take_over(Watch *self, App *app) {
    if (!watch_can_take_over(self)) {
        sound_play_ui(app->sound, UI_SOUND_ERROR);
        app_notify(app, "%s",
                   replay_is_current(self->replay)
                       ? "The game is over here. Go back a little first."
                       : "Recorded under older rules: it can only be watched.");
        return;
    }
    self->is_paused = true;
    Run run;
    Error error;
    const bool ok = replay_take_over(self->replay, self->frame, &run, &error);
    if (ok) {
        origin_forget(run.world);
    }
    if (!ok || !game_adopt(app, &run, &(SaveSlot){0}, &error)) {
        complain(app, "This replay cannot be taken over", &error);
    }
}

static void press(Watch *self, App *app, WatchButton button) {
    switch (button) {
    case WATCH_PAUSE:
        self->is_paused = !self->is_paused;
        if (watch_is_at_end(self)) {
            seek(self, app, 0);
        }
        break;
    case WATCH_SLOWER:
    case WATCH_FASTER:
        self->speed =
            int_clamp(self->speed + (button == WATCH_FASTER ? 1 : -1), 0, WATCH_SPEEDS - 1);
        break;
    case WATCH_TAKE_OVER:
        take_over(self, app);
        break;
    case WATCH_BACK:
        screen_pop(app);
        break;
    default:
        break;
    }
}

static void handle_mouse(Watch *self, App *app, const Gesture *gesture) {
    const Point at = gesture->pointer;
    if (gesture->command == COMMAND_CLICK && watch_shows_bar(self)) {
        self->is_dragging = rect_contains(watch_button_rect(self, WATCH_TIMELINE), at);
        for (WatchButton button = 0; button < WATCH_TIMELINE; button++) {
            if (rect_contains(watch_button_rect(self, button), at)) {
                press(self, app, button);
            }
        }
    }
    self->is_dragging &= gesture->command != COMMAND_POINT;
    if (self->is_dragging) {
        seek(self, app, watch_frame_at(self, at.x));
    }
}

static bool is_code(const Gesture *gesture, int32_t key, SDL_GameControllerButton button) {
    return gesture->code ==
           (gesture->device == DEVICE_KEYBOARD ? key : PAD_FIRST_BUTTON + (int32_t)button);
}

static bool handle_code(Watch *self, App *app, const Gesture *gesture) {
    const int32_t key = gesture->device == DEVICE_KEYBOARD ? gesture->code : CODE_NONE;
    if (is_code(gesture, WATCH_TAKE_OVER_KEY, SDL_CONTROLLER_BUTTON_Y) && !gesture->repeated) {
        take_over(self, app);
    } else if (is_code(gesture, SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        jump_to_mark(self, app, -1);
    } else if (is_code(gesture, SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        jump_to_mark(self, app, 1);
    } else if (key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD) {
        step(self, app, key == SDL_SCANCODE_PERIOD ? 1 : -1);
    } else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        seek(self, app, key == SDL_SCANCODE_END ? INT32_MAX : 0);
    } else {
        return false;
    }
    return true;
}

static void handle_command(Watch *self, App *app, Command command) {
    const int32_t way = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
    if (way != 0 && self->is_paused && !watch_is_at_end(self)) {
        step(self, app, way);
    } else if (way != 0) {
        self->is_paused = false;
        seek(self, app, self->frame + way * SKIP_TICKS);
    } else if (command == COMMAND_UP || command == COMMAND_DOWN) {
        press(self, app, command == COMMAND_UP ? WATCH_FASTER : WATCH_SLOWER);
    } else if (command == COMMAND_CONFIRM) {
        press(self, app, WATCH_PAUSE);
    }
}

static bool handle(Screen *screen, App *app, const Gesture *gesture) {
    Watch *self = (Watch *)screen;
    const bool was_paused = self->is_paused;
    const int32_t frame = self->frame;
    if (gesture->command == COMMAND_BACK) {
        return false;
    }
    if (gesture->command >= COMMAND_POINT) {
        handle_mouse(self, app, gesture);
    } else if (!handle_code(self, app, gesture)) {
        handle_command(self, app, gesture->command);
    }
    /* Someone who is stepping wants to see the whole picture. */
    if (!was_paused || int_abs(self->frame - frame) != 1) {
        self->bar_ticks = BAR_TICKS;
    }
    return true;
}

static void tick(Screen *screen, App *app) {
    Watch *self = (Watch *)screen;
    screen->is_resting = self->is_paused && self->bar_ticks == 0;
    self->bar_ticks -= self->bar_ticks > 0;
    sound_set_paused(app->sound, self->is_paused && !watch_is_at_end(self));
    if (self->is_paused) {
        return;
    }
    self->quarters += 1 << self->speed;
    advance(self, app, self->quarters / QUARTERS);
    self->quarters %= QUARTERS;
}

static Point canvas_size(const Screen *screen, const App *app) {
    (void)app;
    return replay_scene(((const Watch *)screen)->replay)->canvas;
}

static float fraction_of(const Watch *self, const App *app) {
    if (self->is_paused || self->speed > WATCH_NORMAL_SPEED) {
        return 1;
    }
    return ((float)self->quarters + app_fraction(app) * (float)(1 << self->speed)) / QUARTERS;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Watch *self = (Watch *)screen;
    PresentOptions options = app_present_options(app);
    options.flashes &= self->speed <= WATCH_NORMAL_SPEED; /* their limiter counts ticks */
    options.covered_top = watch_covered_top(self);
    presenter_draw(self->presenter, canvas, &options, fraction_of(self, app));
    watch_draw_bar(self, app, canvas);
}

static void leave(Screen *screen, App *app) {
    Watch *self = (Watch *)screen;
    presenter_free(self->presenter);
    replay_free(self->replay);
    if (app->game == NULL) {
        sound_set_paused(app->sound, false);
        sound_set_music(app->sound, MUSIC_TITLE);
    }
}

static const ScreenClass watch_class = {
    .name = "watch",
    .size = sizeof(Watch),
    .pace = PACE_LIVE,
    .is_opaque = true,
    .handle = handle,
    .is_playing = watch_is_playing,
    .tick = tick,
    .canvas_size = canvas_size,
    .draw = draw,
    .close = leave,
};

bool watch_start(App *app, const char *path, Error *error) {
    Replay *replay = replay_open(path, error);
    Presenter *presenter = replay != NULL ? presenter_create(app->atlas, app->font, error) : NULL;
    Watch *self = presenter != NULL ? screen_push(app, &watch_class) : NULL;
    if (self == NULL) {
        replay_free(replay);
        presenter_free(presenter);
        return presenter != NULL && error_set(error, "out of memory");
    }
    self->replay = replay;
    self->presenter = presenter;
    self->speed = WATCH_NORMAL_SPEED;
    self->bar_ticks = BAR_TICKS;
    return feed(self, 0, error);
}

void watch_open(App *app, const char *path) {
    Error error;
    if (!watch_start(app, path, &error)) {
        complain(app, "That replay cannot be watched", &error);
    }
}
