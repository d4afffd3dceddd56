/* A replay: pause, step, speed, seek, and take over. */
#include "app/screens/watch.h"

#include "app/flow.h"
#include "base/language.h"
#include "store/origin.h"

enum {
    QUARTERS = 4,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 20,  /* fed after a seek, so that sparks are already in the air */
    LEAD_IN_TICKS = 90, /* a jump to a mark lands this long before it */
    BAR_TICKS = 3 * TICKS_PER_SECOND,
};

/* Every frame goes through the presenter, so stepping looks just as playing does. */
static bool feed(Watch *self, int32_t frame, Error *error) {
    if (!replay_seek(self->replay, frame, error)) {
        return false;
    }
    self->frame = frame;
    presenter_feed(self->presenter, replay_scene(self->replay), replay_events(self->replay));
    return true;
}

static Next feed_through(Watch *self, App *app, int32_t first, int32_t last) {
    Error error;
    for (int32_t frame = first; frame <= last; frame++) {
        if (!feed(self, frame, &error)) {
            self->is_paused = true;
            return next_problem(_("The replay cannot go on"), &error);
        }
        if (!trace_write(&app->trace, self->screen.content, replay_events(self->replay), &error)) {
            app_fail(app, &error);
            return NEXT_STAY;
        }
        if (!self->is_paused && self->speed <= WATCH_NORMAL_SPEED + 1 &&
            last - first < RUN_UP_TICKS / 2) {
            sound_play_events(app->sound, replay_scene(self->replay), replay_events(self->replay));
            slow_motion_note(&app->slow_motion, replay_events(self->replay));
        }
    }
    sound_follow_scene(app->sound, replay_scene(self->replay));
    self->is_paused |= watch_is_at_end(self);
    return NEXT_STAY;
}

static Next advance(Watch *self, App *app, int32_t frames) {
    const int32_t last = int_min(self->frame + frames, replay_last_frame(self->replay));
    return feed_through(self, app, self->frame + 1, last);
}

static Next seek(Watch *self, App *app, int32_t frame) {
    frame = int_clamp(frame, 0, replay_last_frame(self->replay));
    presenter_reset(self->presenter);
    self->quarters = 0;
    return feed_through(self, app, int_max(0, frame - RUN_UP_TICKS), frame);
}

static Next step(Watch *self, App *app, int32_t way) {
    self->is_paused = true;
    return way > 0 ? advance(self, app, 1) : seek(self, app, self->frame - 1);
}

/* Going back passes over a mark that has only just been jumped to. */
static Next jump_to_mark(Watch *self, App *app, int32_t way) {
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
    return seek(self, app, goal);
}

/* It is practice, since anything could be undone this way, and a bot may have played the start. */
static Next take_over(Watch *self, App *app) {
    if (!watch_can_take_over(self)) {
        sound_play_ui(app->sound, UI_SOUND_ERROR);
        app_notify(
            app,
            replay_is_current(self->replay)
                ? M_("The game is over here. Go back a little first.")
                : M_("Recorded under other rules, or with a pack that has changed: it can only "
                     "be watched."));
        return NEXT_STAY;
    }
    self->is_paused = true;
    Run run;
    Error error;
    const bool ok = replay_take_over(self->replay, self->frame, &run, &error);
    if (ok) {
        origin_forget(run.world);
    }
    if (!ok || !game_adopt(app, &run, &(SaveSlot){0}, &error)) {
        return next_problem(_("This replay cannot be taken over"), &error);
    }
    return next_screen(SCREEN_PLAY);
}

static Next press(Watch *self, App *app, WatchButton button) {
    switch (button) {
    case WATCH_PAUSE:
        self->is_paused = !self->is_paused;
        return watch_is_at_end(self) ? seek(self, app, 0) : NEXT_STAY;
    case WATCH_SLOWER:
    case WATCH_FASTER:
        self->speed =
            int_clamp(self->speed + (button == WATCH_FASTER ? 1 : -1), 0, WATCH_SPEEDS - 1);
        return NEXT_STAY;
    case WATCH_TAKE_OVER:
        return take_over(self, app);
    case WATCH_BACK:
        return NEXT_CLOSE;
    default:
        return NEXT_STAY;
    }
}

static Next handle_mouse(Watch *self, App *app, const Gesture *gesture) {
    const Point at = gesture->pointer;
    if (gesture->command == COMMAND_CLICK && watch_shows_bar(self)) {
        self->is_dragging = rect_contains(watch_button_rect(self, WATCH_TIMELINE), at);
        for (WatchButton button = 0; button < WATCH_TIMELINE; button++) {
            if (rect_contains(watch_button_rect(self, button), at)) {
                return press(self, app, button);
            }
        }
    }
    self->is_dragging &= gesture->command != COMMAND_POINT;
    return self->is_dragging ? seek(self, app, watch_frame_at(self, at.x)) : NEXT_STAY;
}

static bool is_code(const Gesture *gesture, int32_t key, SDL_GameControllerButton button) {
    return gesture->code ==
           (gesture->device == DEVICE_KEYBOARD ? key : PAD_FIRST_BUTTON + (int32_t)button);
}

static Next handle_command(Watch *self, App *app, Command command) {
    const int32_t way = (command == COMMAND_RIGHT) - (command == COMMAND_LEFT);
    if (way != 0 && self->is_paused && !watch_is_at_end(self)) {
        return step(self, app, way);
    }
    if (way != 0) {
        self->is_paused = false;
        return seek(self, app, self->frame + way * SKIP_TICKS);
    }
    if (command == COMMAND_UP || command == COMMAND_DOWN) {
        return press(self, app, command == COMMAND_UP ? WATCH_FASTER : WATCH_SLOWER);
    }
    if (command == COMMAND_CONFIRM) {
        return press(self, app, WATCH_PAUSE);
    }
    return NEXT_STAY;
}

static Next handle_press(Watch *self, App *app, const Gesture *gesture) {
    const int32_t key = gesture->device == DEVICE_KEYBOARD ? gesture->code : CODE_NONE;
    if (is_code(gesture, WATCH_TAKE_OVER_KEY, SDL_CONTROLLER_BUTTON_Y) && !gesture->repeated) {
        return take_over(self, app);
    }
    if (is_code(gesture, SDL_SCANCODE_PAGEUP, SDL_CONTROLLER_BUTTON_LEFTSHOULDER)) {
        return jump_to_mark(self, app, -1);
    }
    if (is_code(gesture, SDL_SCANCODE_PAGEDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        return jump_to_mark(self, app, 1);
    }
    if (key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD) {
        return step(self, app, key == SDL_SCANCODE_PERIOD ? 1 : -1);
    }
    if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        return seek(self, app, key == SDL_SCANCODE_END ? INT32_MAX : 0);
    }
    return handle_command(self, app, gesture->command);
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    Watch *self = (Watch *)screen;
    const bool was_paused = self->is_paused;
    const int32_t frame = self->frame;
    if (gesture->command == COMMAND_BACK) {
        return NEXT_PASS;
    }
    const Next next = gesture->command >= COMMAND_POINT ? handle_mouse(self, app, gesture)
                                                        : handle_press(self, app, gesture);
    /* Someone who is stepping wants to see the whole picture. */
    if (!was_paused || int_abs(self->frame - frame) != 1) {
        self->bar_ticks = BAR_TICKS;
    }
    return next;
}

static Next tick(Screen *screen, App *app) {
    Watch *self = (Watch *)screen;
    screen->is_resting = self->is_paused && self->bar_ticks == 0;
    self->bar_ticks -= self->bar_ticks > 0;
    sound_set_paused(app->sound, self->is_paused && !watch_is_at_end(self));
    if (self->is_paused) {
        return NEXT_STAY;
    }
    self->quarters += 1 << self->speed;
    const int32_t frames = self->quarters / QUARTERS;
    self->quarters %= QUARTERS;
    return advance(self, app, frames);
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
        sound_set_music(app->sound, "title");
    }
}

static void open_watch(Screen *screen, App *app, const Next *next) {
    Watch *self = (Watch *)screen;
    Error error;
    self->replay = next->replay;
    self->speed = WATCH_NORMAL_SPEED;
    self->bar_ticks = BAR_TICKS;
    screen->content = replay_scene(self->replay)->content;
    self->presenter = presenter_create(app->atlas, app->font, &error);
    if (self->presenter == NULL || !feed(self, 0, &error)) {
        app_fail(app, &error);
    }
}

const ScreenClass watch_screen = {
    .name = "watch",
    .size = sizeof(Watch),
    .pace = PACE_LIVE,
    .is_opaque = true,
    .open = open_watch,
    .handle = handle,
    .is_playing = watch_is_playing,
    .tick = tick,
    .canvas_size = canvas_size,
    .draw = draw,
    .close = leave,
};
