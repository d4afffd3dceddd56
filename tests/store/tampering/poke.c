#include "store/tampering/poke.h"

#include <string.h>

#include "content/keys.h"
#include "named.h"
#include "run/mode.h"
#include "store/snapshot/world_schema.h"

static int32_t pick(Reader *script, int32_t count) {
    return (int32_t)(read_fixed(script, 1) % (uint64_t)count);
}

static void poke_word(Reader *script, char *at, int64_t low, int64_t high) {
    int32_t word = 0;
    memcpy(&word, at, sizeof word);
    const int32_t style = pick(script, 8);
    const int64_t small = pick(script, 256);
    const int64_t values[] = {
        low,
        high,
        0,
        small,
        low + small % (high - low + 1),
        word + small - 128,
        low + (high - low) * small / 256,
        1 << ID_SLOT_BITS | small % 48, /* the handle of one of the first entities */
    };
    word = (int32_t)(values[style] < low ? low : (values[style] > high ? high : values[style]));
    memcpy(at, &word, sizeof word);
}

static int32_t highest(Sort sort, int32_t high) {
    if (sort == SORT_NUMBER) {
        return high;
    }
    return (sort == SORT_MODE ? mode_class_count : content_count(testing_content(), sort)) - 1;
}

void poke_struct(Reader *script, const Schema *schema, void *row) {
    const Field *field = &schema->fields[pick(script, schema->count)];
    if (field->type == FIELD_TEXT) {
        return;
    }
    const size_t length = field_length(field);
    const size_t element = length > 1 ? (size_t)pick(script, (int32_t)length) : 0;
    char *at = (char *)row + field->offset + element * (field->size / length);
    if (field->type == FIELD_RECORDS) {
        poke_struct(script, field->schema, at);
    } else {
        poke_word(script, at, field->low, highest(field->sort, field->high));
    }
}

static void poke_tuning(Reader *script, const Key *keys, void *row) {
    int32_t count = 1;
    while (keys[count].name != NULL) {
        count++;
    }
    const Key *key = &keys[pick(script, count)];
    const size_t word = (size_t)pick(script, (int32_t)(key->size / sizeof(int32_t)));
    poke_word(script, (char *)row + key->offset + word * sizeof(int32_t), key->low,
              highest(key->sort, key->high));
}

static void poke_thing(Reader *script, Tuning *tuning) {
    const int32_t sort = pick(script, 4);
    if (sort == 0) {
        poke_tuning(script, tile_keys, &tuning->tiles[pick(script, tuning->tile_count)]);
    } else if (sort == 1) {
        poke_tuning(script, perk_keys, &tuning->perks[pick(script, tuning->perk_count)]);
    } else {
        poke_tuning(script, kind_keys, &tuning->kinds[pick(script, tuning->kind_count)]);
    }
}

void poke_world(Reader *script, World *world) {
    const int32_t part = pick(script, 8);
    if (part < 2) {
        poke_struct(script, &world_schema, world);
    } else if (part == 2) {
        poke_tuning(script, game_keys, &world->tuning.game);
    } else if (part == 3) {
        poke_thing(script, &world->tuning);
    } else {
        Entity *entity = &world->entities[pick(script, world->entity_count)];
        poke_struct(script, &entity_schema, entity);
    }
}
