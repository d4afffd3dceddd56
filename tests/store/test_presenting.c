/* Whatever a replay's reader accepts can be drawn and heard. Most telling under the sanitizers. */
#include <stdlib.h>
#include <string.h>

#include "present/presenter.h"
#include "present/sound/sound.h"
#include "store/home.h"
#include "store/tampering/poke.h"
#include "store/tracks/info.h"
#include "store/tracks/replay_writer.h"

enum {
    FRAMES = 4,
    ROUNDS = 66,
};

static void poke(Rng *rng, const Schema *schema, void *row, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        uint8_t script[12];
        for (int32_t byte = 0; byte < COUNT_OF(script); byte++) {
            script[byte] = (uint8_t)rng_next(rng);
        }
        poke_struct(&(Reader){.at = script, .left = sizeof script}, schema, row);
    }
}

/* It keeps to what the reader demands of a frame as a whole, or nothing would be accepted. */
static void derange_frame(Rng *rng, Scene *scene) {
    ReplayFrame frame = frame_of(scene, (Events){0});
    poke(rng, &frame_schema, &frame, 300);
    frame.hud.rules = scene->hud.rules;
    frame.hud.boss_kind =
        scene->content->kinds[frame.hud.boss_kind].is_boss ? frame.hud.boss_kind : KIND(mothership);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        frame.hud.players[seat].kind %= KIND_FLYING + 1;
    }
    scene->hud = frame.hud;
    scene->pointer_count = frame.pointer_count;
    memcpy(scene->pointers, frame.pointers, sizeof frame.pointers);
    if (rng_percent(rng, 10)) {
        scene->view.x = frame.view.x;
        scene->view.y = frame.view.y;
    }
    for (int32_t i = 0; i < scene->actor_count; i++) {
        SceneActor *actor = (SceneActor *)&scene->actors[i];
        poke(rng, &actor_schema, actor, 8);
        actor->kind = int_max(actor->kind, KIND_NONE + 1);
    }
}

static Event deranged_event(Rng *rng, const Scene *scene, EventType type) {
    const SceneActor *actor = &scene->actors[rng_below(rng, scene->actor_count)];
    Event event = {.who = actor->kind, .who_id = actor->id, .at = actor->at};
    poke(rng, &event_schema, &event, 8);
    event.type = (int32_t)type;
    event.amount = event_is_valid(&event) ? event.amount : 0;
    return event;
}

static Replay *deranged_replay(int32_t round) {
    static Scene scene;
    Rng rng = rng_seeded((uint64_t)round);
    Run run = zoo_run(round % ZOO_GAMES, 10);
    run.world->run.tick = round % 3 == 0 ? (1 << 30) - FRAMES : round;
    ReplayWriter writer = {.content = testing_content()};
    ReplayInfo info;
    info_begin(&info, run.world);
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        run.world->run.tick += frame > 0;
        run_scene(&run, &scene);
        if (frame == 0) {
            replay_writer_set_stage(&writer, &scene);
        }
        derange_frame(&rng, &scene);
        Event events[EVENT_COUNT];
        for (EventType type = 0; type < EVENT_COUNT; type++) {
            events[type] = deranged_event(&rng, &scene, type);
        }
        replay_writer_add(&writer, &scene, (Events){events, EVENT_COUNT}, &(Step){0});
    }
    info_end(&info, run.world);
    Buffer file = {0};
    replay_writer_write(&file, &writer, &info);
    Replay *replay = replay_decode(testing_catalogue(), file.bytes, file.size, "deranged", &error);
    assert_ok(replay != NULL);
    buffer_free(&file);
    replay_writer_free(&writer);
    run_close(&run);
    return replay;
}

static void present(Replay *replay, Presenter *presenter, Sound *sound) {
    const PresentOptions options = present_default_options();
    const Scene *scene = replay_scene(replay);
    Canvas canvas;
    assert_ok(canvas_init(&canvas, scene->canvas.x, scene->canvas.y, &error));
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        assert_ok(replay_seek(replay, frame, &error));
        presenter_feed(presenter, scene, replay_events(replay));
        presenter_draw(presenter, &canvas, &options, 0.5F);
        sound_play_events(sound, scene, replay_events(replay));
        sound_follow_scene(sound, scene);
    }
    assert_int_not_equal(*canvas_at(&canvas, canvas.width / 2, canvas.height / 2), 0);
    canvas_free(&canvas);
}

TEST(the_extremes_of_every_field_are_drawn_and_heard) {
    assert_int_equal(setenv("SDL_AUDIODRIVER", "dummy", 1), 0);
    Atlas *atlas = atlas_load(&error);
    Font *font = font_load(&error);
    Sound *sound = sound_open(testing_content(), &error);
    assert_ok(atlas != NULL && font != NULL && sound_connect(sound, &error));
    Presenter *presenter = presenter_create(atlas, font, &error);
    for (int32_t round = 0; round < ROUNDS; round++) {
        Replay *replay = deranged_replay(round);
        present(replay, presenter, sound);
        replay_free(replay);
    }
    presenter_free(presenter);
    sound_close(sound);
    font_free(font);
    atlas_free(atlas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extremes_of_every_field_are_drawn_and_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
