#include "store/tampering/poke.h"

#include <string.h>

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
        poke_word(script, at, field->low, field->high);
    }
}

static void poke_tuning(Reader *script, const TuningField *fields, void *group) {
    int32_t count = 1;
    while (fields[count].name != NULL) {
        count++;
    }
    const TuningField *field = &fields[pick(script, count)];
    poke_word(script, (char *)group + field->offset, field->low, field->high);
}

void poke_world(Reader *script, World *world) {
    const int32_t part = pick(script, 8);
    if (part < 2) {
        poke_struct(script, &world_schema, world);
    } else if (part == 2) {
        poke_tuning(script, game_tuning_fields, &world->tuning.game);
    } else if (part == 3) {
        KindTuning *kind = &world->tuning.kinds[pick(script, KIND_COUNT)];
        poke_tuning(script, kind_tuning_fields, kind);
    } else {
        Entity *entity = &world->entities[pick(script, world->entity_count)];
        poke_struct(script, &entity_schema, entity);
    }
}
