#include "compat/frozen.h"

#include <stdlib.h>

#include "bot/bot.h"
#include "named.h"
#include "store/save.h"

enum {
    TICKS_TO_GO_ON = 2 * TICKS_PER_SECOND,
};

Error error;

Path frozen_path(const char *release, const char *folder, const char *name, const char *extension) {
    Path path;
    assert_true(path_format(&path, NULL, "%s/tests/compat/%s/%s/%s%s", getenv("SAUCERFALL_SOURCE"),
                            release, folder, name, extension));
    return path;
}

void assert_goes_on(Run *run) {
    const int32_t start = run->world->run.tick;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    assert_non_null(bot);
    for (int32_t tick = 0; tick < TICKS_TO_GO_ON; tick++) {
        const Input input = bot_play(bot, run->world);
        assert_done(run_step(run, &input, &error));
    }
    bot_free(bot);
    assert_true(run->world->run.tick > start);
    Buffer saved = {0};
    Run again;
    assert_done(save_encode(run, &saved, &error));
    assert_done(save_decode(&again, testing_catalogue(), saved.bytes, saved.size, "again", &error));
    assert_int_equal(world_hash(again.world), world_hash(run->world));
    run_close(&again);
    buffer_free(&saved);
}
