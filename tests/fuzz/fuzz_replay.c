/* Any replay that is accepted must be safe to seek, verify and take over. The input is a script
 * that picks a recording from the zoo and edits its chunks, which then get right checksums. */
#include "base/text.h"
#include "content/event_words.h"
#include "fuzz/fuzzing.h"
#include "named.h"
#include "store/golden/zoo.h"
#include "store/tampering/surgery.h"
#include "store/tracks/info.h"
#include "store/tracks/replay_writer.h"

enum {
    FRAMES = 30,
    FRAMES_A_STAGE = 12, /* so that a short recording has several stages and blocks */
};

static void record(int32_t game, Buffer *file) {
    static Scene scene;
    Run run = {.content = testing_content(), .world = zoo_open(zoo_stock(), game)};
    ReplayWriter writer = {.content = testing_content()};
    ReplayInfo info;
    info_begin(&info, run.world);
    fuzz_require(save_encode(&run, &writer.start, NULL), "there is memory for a save");
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const Step step = {.input = zoo_input(run.world)};
        if (frame > 0) {
            world_step(run.world, &step.input, NULL);
        }
        run_scene(&run, &scene);
        if (frame % FRAMES_A_STAGE == 0) {
            replay_writer_set_stage(&writer, &scene);
        }
        replay_writer_add(&writer, &scene, frame > 0 ? run_events(&run) : (Events){0}, &step);
    }
    info_end(&info, run.world);
    replay_writer_write(file, &writer, &info);
    replay_writer_free(&writer);
    run_close(&run);
}

static Buffer make_file(Reader *script) {
    static Buffer specimens[ZOO_GAMES];
    const int32_t game = (int32_t)(read_fixed(script, 1) % ZOO_GAMES);
    if (specimens[game].size == 0) {
        record(game, &specimens[game]);
    }
    Patient patient;
    surgery_open(&patient, &specimens[game]);
    while (reader_has_more(script)) {
        surgery_cut(&patient, script);
    }
    return surgery_close(&patient);
}

/* Looks up all that a presenter would, so that the sanitizers see any index that is wild. */
static void look_at(const Scene *scene, Events events) {
    Buffer words = {0};
    for (int32_t i = 0; i < scene->terrain.width * scene->terrain.height; i++) {
        fuzz_require(content_tile_is(scene->content, scene->terrain.cells[i].ground, TRAIT_GROUND),
                     "ground is ground");
    }
    for (int32_t i = 0; i < scene->actor_count; i++) {
        buffer_printf(&words, "%s", content_name(scene->content, SORT_KIND, scene->actors[i].kind));
    }
    for (int32_t i = 0; i < events.count; i++) {
        event_describe(scene->content, &events.items[i], &words);
    }
    fuzz_require(text_is_printable(scene->label.name), "a name is text");
    buffer_free(&words);
}

static void use(Replay *replay) {
    const int32_t frames[] = {1, 5, replay_last_frame(replay), 3, FRAMES / 2};
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        if (replay_seek(replay, frames[i], NULL)) {
            look_at(replay_scene(replay), replay_events(replay));
        }
    }
    Run run = {0};
    Verdict verdict;
    const bool is_verified = replay_verify(replay, &verdict, NULL) && verdict.resimulated;
    const bool is_taken_over = replay_take_over(replay, FRAMES / 2, &run, NULL);
    fuzz_require(is_taken_over || !is_verified, "what is verified can be taken over");
    run_close(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = make_file(&(Reader){.at = data, .left = size});
    Error error = {""};
    Replay *replay = replay_decode(testing_catalogue(), file.bytes, file.size, "fuzzed", &error);
    if (replay != NULL) {
        use(replay);
    } else {
        fuzz_require(error.message[0] != '\0', "a refusal has a cause");
    }
    replay_free(replay);
    buffer_free(&file);
    return 0;
}
