#include "app/speakers.h"

#include "app/screen.h"
#include "base/platform/process.h"

/* SDL tells of a new device only while its sound server lives, so it has to be asked. */
enum {
    RETRY_TICKS = 2 * TICKS_PER_SECOND
};

static void connect_device(App *app) {
    Speakers *speakers = &app->speakers;
    Error error;
    /* With no sound card, ALSA prints eight lines of its own that say less than our one. */
    const int saved = process_mute_errors();
    const bool is_connected = sound_connect(app->sound, &error);
    process_unmute_errors(saved);
    if (is_connected) {
        app_trace(app, "sound on");
    } else if (!speakers->has_told_silence) {
        fprintf(stderr, "%s; the game is silent until there is one\n", error.message);
    }
    speakers->has_had_device |= is_connected;
    speakers->has_told_silence = !is_connected;
    speakers->retry_ticks = is_connected ? 0 : RETRY_TICKS;
}

void speakers_open(App *app) {
    Error error;
    app->sound = sound_open(app->content->base, &error);
    if (app->sound == NULL) {
        fprintf(stderr, "%s; the game will be silent\n", error.message);
    } else {
        connect_device(app);
    }
}

void speakers_lose_device(App *app) {
    app_trace(app, "sound lost");
    sound_disconnect(app->sound);
    app->speakers.retry_ticks = RETRY_TICKS;
}

void speakers_tick(App *app) {
    Speakers *speakers = &app->speakers;
    /* A try can cost a frame, which play on a machine that never has sound should not pay. */
    if (!speakers->has_had_device && app->screens.top->class->pace == PACE_GAME) {
        return;
    }
    if (speakers->retry_ticks > 0 && --speakers->retry_ticks == 0) {
        connect_device(app);
    }
}
