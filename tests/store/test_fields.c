/* Every byte of what is stored has a field, so a member that is added without one fails here. */
#include <stdlib.h>
#include <string.h>

#include "content/keys.h"
#include "store/format/names.h"
#include "store/format/table.h"
#include "store/home.h"
#include "store/replay.h"
#include "store/snapshot/tuning_chunk.h"
#include "store/snapshot/world_schema.h"
#include "store/tracks/replay_schema.h"

static uint8_t claims[sizeof(World)];

static void claim(size_t offset, size_t size) {
    for (size_t i = offset; i < offset + size; i++) {
        claims[i]++;
    }
}
#define CLAIM(Type, member) claim(offsetof(Type, member), MEMBER_SIZE(Type, member))

static void claim_fields(const Schema *schema, size_t offset) {
    for (int32_t i = 0; i < schema->count; i++) {
        const Field *field = &schema->fields[i];
        assert_true(field->tag > (i == 0 ? 0 : field[-1].tag));
        if (field->type != FIELD_RECORDS) {
            claim(offset + field->offset, field->size);
            continue;
        }
        for (size_t at = 0; at < field->size; at += field->schema->size) {
            claim_fields(field->schema, offset + field->offset + at);
        }
    }
}

/* Names the field before a gap, which is where the new member is. */
static void name_field_at(const Schema *schema, size_t offset, Buffer *name) {
    const Field *last = NULL;
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        last = field->offset <= offset && (!last || field->offset > last->offset) ? field : last;
    }
    if (last != NULL) {
        buffer_printf(name, ".%s", last->name);
        if (last->type == FIELD_RECORDS && offset < last->offset + last->size) {
            name_field_at(last->schema, (offset - last->offset) % last->schema->size, name);
        }
    }
}

static void assert_all_claimed(const Schema *schema, size_t size) {
    claim_fields(schema, 0);
    for (size_t i = 0; i < size; i++) {
        if (claims[i] != 1) {
            Buffer name = {0};
            name_field_at(schema, i, &name);
            fail_msg("the member after %s%s is stored %d times: give it one line, with the next "
                     "tag, in src/store/*/*_schema.c",
                     schema->name, buffer_text(&name), claims[i]);
        }
    }
    memset(claims, 0, sizeof claims);
}

static void claim_tuning(const Key *keys, size_t offset) {
    for (const Key *key = keys; key->name != NULL; key++) {
        claim(offset + key->offset, key->size);
    }
}

TEST(every_byte_of_a_world_is_saved_or_rebuilt) {
    claim_tuning(game_keys, offsetof(World, tuning.game));
    for (size_t id = 0; id < MAX_NAMED; id++) {
        claim_tuning(kind_keys, offsetof(World, tuning.kinds) + id * sizeof(KindTuning));
        claim_tuning(tile_keys, offsetof(World, tuning.tiles) + id * sizeof(TileTuning));
        claim_tuning(perk_keys, offsetof(World, tuning.perks) + id * sizeof(PerkTuning));
    }
    for (size_t element = 0; element < ELEMENT_COUNT; element++) {
        const size_t row = offsetof(World, tuning.elements) + element * sizeof(ElementTuning);
        claim_tuning(element_keys, row);
        claim(row, sizeof(int32_t)); /* nothing meets no substance */
    }
    /* In the save's head. */
    CLAIM(World, map.width);
    CLAIM(World, map.height);
    CLAIM(World, route_count);
    CLAIM(World, entity_count);
    /* Rebuilt. */
    CLAIM(World, map.cells_offset);
    CLAIM(World, map.traits);
    CLAIM(World, tuning.kind_count);
    CLAIM(World, tuning.tile_count);
    CLAIM(World, tuning.perk_count);
    CLAIM(World, layout);
    CLAIM(World, cache);
    /* The only padding, which aligns the layout. */
    const size_t end = offsetof(World, entity_count) + sizeof(int32_t);
    claim(end, (_Alignof(Layout) - end % _Alignof(Layout)) % _Alignof(Layout));
    assert_all_claimed(&world_schema, offsetof(World, entities));
}

TEST(every_byte_of_the_rows_is_stored) {
    const Schema *const schemas[] = {&route_schema, &head_schema,   &stage_schema, &frame_schema,
                                     &event_schema, &change_schema, &step_schema,  &moment_schema};
    for (int32_t i = 0; i < COUNT_OF(schemas); i++) {
        assert_all_claimed(schemas[i], schemas[i]->size);
    }
    CLAIM(Entity, class);
    assert_all_claimed(&entity_schema, sizeof(Entity));
    CLAIM(ReplayInfo, mode);
    assert_all_claimed(&info_schema, sizeof(ReplayInfo));
    CLAIM(SceneActor, id);
    assert_all_claimed(&actor_schema, sizeof(SceneActor));
    assert_int_equal(sizeof(Cell), 3);
}

TEST(a_scene_holds_no_more_than_a_replay_keeps) {
    typedef struct Kept {
        const Content *content;
        int32_t tick;
        Point canvas;
        Rect view;
        Label label;
        Terrain terrain;
        Hud hud;
        int32_t pointer_count;
        Point pointers[SCENE_MAX_POINTERS];
        int32_t actor_count;
        const SceneActor *actors;
    } Kept;
    assert_int_equal(sizeof(Scene), sizeof(Kept));
}

typedef struct Old {
    int32_t a, b[2];
    char name[8];
} Old;
static const Field old_fields[] = {
    WORDS(1, Old, a, ANY_VALUE),
    WORDS(2, Old, b, ANY_VALUE),
    TEXT(4, Old, name),
};
static const Schema old_schema = SCHEMA("old", Old, old_fields);

typedef struct New {
    int32_t added, b[3];
} New;
static const Field new_fields[] = {
    WORDS(2, New, b, ANY_VALUE),
    WORDS(5, New, added, ANY_VALUE),
};
static const Schema new_schema = SCHEMA("new", New, new_fields);

TEST(a_table_has_the_bytes_that_the_manual_gives) {
    const Old rows[5] = {{.a = 10}, {.a = 11}, {.a = 12}, {.a = 13}, {.a = 14}};
    const uint8_t expected[] = {5, 6, 1, 4, 21, 3, 0, 3};
    Buffer out = {0};
    table_write(&out, &old_schema, rows, COUNT_OF(rows));
    assert_int_equal(out.size, sizeof expected);
    assert_memory_equal(out.bytes, expected, sizeof expected);
    buffer_free(&out);
}

TEST(any_words_come_back) {
    const int32_t values[] = {0, 0, 0, 1, -1, 2, INT32_MIN, INT32_MAX, 127, 128};
    Rng rng = rng_seeded(1);
    for (int32_t count = 0; count < 200; count++) {
        Old rows[200] = {{0}};
        Old found[200] = {{0}};
        for (int32_t i = 0; i < count; i++) {
            rows[i] = (Old){.a = values[rng_below(&rng, COUNT_OF(values))], .name = "sevens!"};
            rows[i].b[count % 2] = i / 7 * 3;
        }
        Buffer out = {0};
        table_write(&out, &old_schema, rows, count);
        Reader reader = reader_of(&out);
        assert_ok(table_read(&(Source){.name = "t", .error = &error}, &reader, &old_schema, found,
                             count));
        assert_memory_equal(rows, found, sizeof rows);
        buffer_free(&out);
    }
}

TEST(a_later_struct_reads_an_earlier_file) {
    Buffer out = {0};
    table_write(&out, &old_schema, &(Old){7, {8, 9}, "gone"}, 1);
    Reader reader = reader_of(&out);
    New found = {0};
    assert_ok(table_read(&(Source){.name = "t", .error = &error}, &reader, &new_schema, &found, 1));
    assert_memory_equal(&found, (&(New){0, {8, 9, 0}}), sizeof found);
    buffer_free(&out);
}

TEST(tuning_that_a_save_is_too_old_to_have_is_the_shipped_one) {
    /* One key of the game's, one word wide, and none for the other groups. */
    static const char bytes[] = "\15\12safe_ticks\1\102\0\0\0\0";
    static Names names;
    Tuning found = testing_content()->tuning;
    Tuning expected = found;
    expected.game.safe_ticks = 33;
    Reader reader = {.at = (const uint8_t *)bytes, .left = sizeof bytes - 1};
    assert_ok(tuning_chunk_read(&(Source){.name = "t", .error = &error, .names = &names}, &reader,
                                &found));
    assert_memory_equal(&found, &expected, sizeof found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_a_world_is_saved_or_rebuilt),
        cmocka_unit_test(every_byte_of_the_rows_is_stored),
        cmocka_unit_test(a_scene_holds_no_more_than_a_replay_keeps),
        cmocka_unit_test(a_table_has_the_bytes_that_the_manual_gives),
        cmocka_unit_test(any_words_come_back),
        cmocka_unit_test(a_later_struct_reads_an_earlier_file),
        cmocka_unit_test(tuning_that_a_save_is_too_old_to_have_is_the_shipped_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
