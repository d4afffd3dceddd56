/* Any save that is accepted must be safe to step and show. The input is a script, since random
 * bytes would never get past a checksum: it picks a game of the zoo, and then either changes its
 * numbers before it is saved or changes its bytes afterwards. */
#include "fuzz/fuzzing.h"
#include "named.h"
#include "store/golden/zoo.h"
#include "store/tampering/poke.h"
#include "store/tampering/surgery.h"

enum {
    AGES = 3,
    TICKS_AN_AGE = 230,
    TICKS_STEPPED = 45,
};

static const World *specimen(int32_t game, int32_t age) {
    static World *worlds[ZOO_GAMES][AGES];
    World **world = &worlds[game][age];
    *world = *world != NULL ? *world : zoo_open(zoo_stock(), game);
    while ((*world)->run.tick < age * TICKS_AN_AGE) {
        const Input input = zoo_input(*world);
        world_step(*world, &input, NULL);
    }
    return *world;
}

static Buffer make_file(Reader *script) {
    const int32_t choice = (int32_t)read_fixed(script, 1);
    const bool edits_bytes = read_fixed(script, 1) % 4 == 0;
    Run run = {.content = testing_content(),
               .world = world_copy(specimen(choice % ZOO_GAMES, choice / ZOO_GAMES % AGES))};
    fuzz_require(run.world != NULL, "there is memory for a World");
    while (!edits_bytes && reader_has_more(script)) {
        poke_world(script, run.world);
    }
    Buffer file = {0};
    fuzz_require(save_encode(&run, &file, NULL), "there is memory for a save");
    run_close(&run);
    if (edits_bytes) {
        Patient patient;
        surgery_open(&patient, &file);
        buffer_free(&file);
        while (reader_has_more(script)) {
            surgery_cut(&patient, script);
        }
        file = surgery_close(&patient);
    }
    return file;
}

static void play(Run *run) {
    static Scene scene;
    run_scene(run, &scene);
    for (int32_t tick = 0; tick < TICKS_STEPPED; tick++) {
        Input input = zoo_input(run->world);
        input.assists = 0;
        input.players[0].choice = 1;
        fuzz_require(run_step(run, &input, NULL), "a loaded game steps");
        if (tick % 8 == 0) {
            run_scene(run, &scene);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = make_file(&(Reader){.at = data, .left = size});
    Error error = {""};
    Run run = {0};
    if (save_decode(&run, testing_catalogue(), file.bytes, file.size, "fuzzed", &error)) {
        play(&run);
    } else {
        fuzz_require(run.world == NULL && error.message[0] != '\0', "a refusal has a cause");
    }
    run_close(&run);
    buffer_free(&file);
    return 0;
}
