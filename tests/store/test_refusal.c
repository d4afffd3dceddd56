/* A file that is damaged, impossible or too new is refused, with its cause. */
#include <string.h>

#include "store/format/table.h"
#include "store/home.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/snapshot/world_schema.h"
#include "store/tampering/surgery.h"

static Buffer sample(FileKind kind) {
    Run run = zoo_run(ZOO_INVASION, 50);
    Buffer file = {0};
    Recorder *recorder = recorder_create(&run, &error);
    assert_ok(recorder != NULL && recorder_step(recorder, &(Input){0}, &error));
    assert_ok(kind == FILE_SAVE ? save_encode(&run, &file, &error)
                                : recorder_encode(recorder, &file, &error));
    recorder_free(recorder);
    run_close(&run);
    return file;
}

static bool opens(FileKind kind, const uint8_t *bytes, size_t size) {
    Run run = {0};
    Replay *replay = kind == FILE_REPLAY
                         ? replay_decode(testing_catalogue(), bytes, size, "file", &error)
                         : NULL;
    const bool ok = kind == FILE_SAVE
                        ? save_decode(&run, testing_catalogue(), bytes, size, "file", &error)
                        : replay != NULL;
    replay_free(replay);
    run_close(&run);
    return ok;
}

TEST(every_flipped_byte_and_every_cut_is_refused) {
    for (FileKind kind = FILE_SAVE; kind <= FILE_REPLAY; kind++) {
        Buffer file = sample(kind);
        assert_ok(opens(kind, file.bytes, file.size));
        for (size_t at = 0; at < file.size; at++) {
            assert_false(opens(kind, file.bytes, at));
            assert_error_has("file: damaged: the file is cut short");
            file.bytes[at] ^= (uint8_t)(1 << at % 8);
            assert_int_equal(magic_kind(reader_of(&file)), kind);
            assert_false(opens(kind, file.bytes, file.size));
            assert_error_has(at < MAGIC_BYTES ? "damaged: its magic number"
                                              : "damaged: the checksum");
            file.bytes[at] ^= (uint8_t)(1 << at % 8);
        }
        assert_false(opens(kind, file.bytes, file.size + 1));
        assert_error_has("bytes after its end");
        buffer_free(&file);
    }
}

TEST(one_kind_of_file_is_not_taken_for_another) {
    Buffer file = sample(FILE_REPLAY);
    assert_false(opens(FILE_SAVE, file.bytes, file.size));
    assert_error_has("this is a replay, not a save");
    assert_false(opens(FILE_REPLAY, (const uint8_t *)"####A...$####", 13));
    assert_error_has("not a replay");
    buffer_free(&file);
}

static bool opens_with_chunk(FileKind kind, const Chunk *chunk) {
    Buffer file = sample(kind);
    Patient patient;
    surgery_open(&patient, &file);
    buffer_free(&file);
    patient.organs[patient.count++].head = *chunk;
    file = surgery_close(&patient);
    const bool ok = opens(kind, file.bytes, file.size);
    buffer_free(&file);
    return ok;
}

TEST(an_unknown_chunk_is_skipped_only_if_it_is_optional) {
    for (FileKind kind = FILE_SAVE; kind <= FILE_REPLAY; kind++) {
        assert_ok(opens_with_chunk(kind, &(Chunk){.id = "note", .version = 7}));
        assert_false(opens_with_chunk(kind, &(Chunk){.id = "NEED", .version = 1}));
        assert_error_has("newer release");
    }
}

TEST(a_save_under_later_rules_is_refused) {
    Buffer file = sample(FILE_SAVE);
    Patient patient;
    surgery_open(&patient, &file);
    buffer_free(&file);
    Buffer *head = &surgery_find(&patient, "HEAD")->contents;
    buffer_truncate(head, 0);
    table_write(head, &head_schema,
                &(SaveHead){.rules_revision = RULES_REVISION + 1, .entity_count = 4}, 1);
    file = surgery_close(&patient);
    assert_false(opens(FILE_SAVE, file.bytes, file.size));
    assert_error_has("newer release");
    buffer_free(&file);
}

/* In the zoo's raid. */
enum {
    DEFENDER = MAX_PLAYERS,
    MONSTER,
    PATROLLER,
};

TEST(impossible_contents_are_refused_despite_right_checksums) {
#define AT(member) offsetof(World, member)
    const struct {
        size_t offset;
        int32_t value;
        const char *cause;
    } cases[] = {
        {AT(entities[MONSTER].kind), MAX_NAMED - 1, "it has no kind numbered 255"},
        {AT(entities[MONSTER].kind), KIND_PLAIN, "the plain in slot 5 is in the wrong slot"},
        {AT(entities[MONSTER].square.x), 44, "in slot 5 is off the map"},
        {AT(entities[MONSTER].body.at.y), -100, "is off the map"},
        {AT(entities[0].body.at.x), 5000, "the plain in slot 0 is off the map"},
        {AT(entities[0].body.at.x), -80, "the plain in slot 0 is off the map"},
        {AT(entities[0].body.velocity.x), INT32_MAX, "entity.body.velocity is"},
        {AT(entities[0].player), 1, "a player has no hero"},
        {AT(entities[DEFENDER].player), MAX_PLAYERS, "entity.player is"},
        {AT(entities[PATROLLER].route_start), 1000, "is off its route"},
        {AT(entities[PATROLLER].route_next), 2, "is off its route"},
        {AT(players[0].hero.kind), KIND_NONE, "a free seat is in use"},
        {AT(players[0].hero.health), 9999, "more than full health"},
        {AT(players[0].bag.selected), BAG_SLOTS, "a bag does not suit"},
        {AT(players[0].bag.slots[1]), TILE_WALL, "not an item"},
        {AT(players[0].vehicle), 1 << ID_SLOT_BITS | MONSTER, "cannot hold one"},
        {AT(level.boss), 1 << ID_SLOT_BITS | MONSTER, "not a boss"},
        {AT(level.phase), PHASE_PERK, "the phase does not suit"},
        {AT(run.rules), RULES_INVASION, "the rules do not suit"},
        {AT(settings.finale.kinds[0]), KIND(ghost), "not a UFO"},
        {AT(view.x), 30000, "the view is off the map"},
        {AT(tuning.game.chain_ticks), 0, "tuning.chain_ticks is 0"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Run run = zoo_run(ZOO_RAID, 0);
        Buffer file = {0};
        memcpy((char *)run.world + cases[i].offset, &cases[i].value, sizeof(int32_t));
        assert_ok(save_encode(&run, &file, &error));
        assert_false(opens(FILE_SAVE, file.bytes, file.size));
        assert_error_has("impossible contents: ");
        assert_error_has(cases[i].cause);
        buffer_free(&file);
        run_close(&run);
    }
}

TEST(a_save_that_would_not_load_replaces_nothing) {
    Run run = zoo_run(ZOO_RAID, 5);
    assert_ok(save_write(&run, home_path("game"), &error));
    map_set_cell(&run.world->map, (Point){1, 1}, (Cell){.ground = TILE_GOLD});
    assert_false(save_write(&run, home_path("game"), &error));
    assert_error_has("a square has the ground");
    run_close(&run);
    assert_ok(save_read(&run, testing_catalogue(), home_path("game"), &error));
    run_close(&run);
}

TEST(a_damaged_save_as_what_names_its_backup) {
    Run run = zoo_run(ZOO_RAID, 5);
    const RunOptions options = run_default_options(testing_catalogue());
    assert_ok(save_write(&run, home_path("game"), &error));
    zoo_step(&run, 5);
    assert_ok(save_write(&run, home_path("game"), &error));
    run_close(&run);
    flip_middle_byte(home_path("game"));
    assert_false(save_open_what(&run, home_path("game"), &options, &error));
    assert_error_has("checksum");
    assert_error_has(home_path("game.bak"));
    assert_ok(save_open_what(&run, home_path("game.bak"), &options, &error));
    assert_int_equal(run.world->run.tick, 5);
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_flipped_byte_and_every_cut_is_refused),
        HOME_TEST(one_kind_of_file_is_not_taken_for_another),
        HOME_TEST(an_unknown_chunk_is_skipped_only_if_it_is_optional),
        HOME_TEST(a_save_under_later_rules_is_refused),
        HOME_TEST(impossible_contents_are_refused_despite_right_checksums),
        HOME_TEST(a_save_that_would_not_load_replaces_nothing),
        HOME_TEST(a_damaged_save_as_what_names_its_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
