#include "run/shipped.h"

#include <string.h>

static void add_numbers(Digest *digest, const TuningField *fields, const void *group) {
    for (const TuningField *field = fields; field->name != NULL; field++) {
        int32_t value = 0;
        memcpy(&value, (const char *)group + field->offset, sizeof value);
        digest_add(digest, value);
    }
}

Digest tuning_digest(const Tuning *tuning) {
    Digest digest = {0};
    add_numbers(&digest, game_tuning_fields, &tuning->game);
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        add_numbers(&digest, kind_tuning_fields, &tuning->kinds[kind]);
    }
    return digest;
}

/* A null name matches any. */
static bool was_shipped(const char *name, Digest digest) {
    const Shipped *const releases[] = {shipped_in_1_0, shipped_now};
    for (int32_t i = 0; i < COUNT_OF(releases); i++) {
        for (const Shipped *row = releases[i]; row->name != NULL; row++) {
            if (row->digest == digest_value(digest) &&
                (name == NULL || strcmp(name, row->name) == 0)) {
                return true;
            }
        }
    }
    return false;
}

bool world_is_stock(const World *world) {
    const Mode mode = (Mode)world->run.mode;
    const bool has_file = mode == MODE_CAMPAIGN || mode == MODE_DUNGEON || mode == MODE_CUSTOM;
    return was_shipped(SHIPPED_NUMBERS, tuning_digest(&world->tuning)) &&
           (!has_file ||
            was_shipped(mode == MODE_CUSTOM ? NULL : world->label.id, world->origin.level));
}
