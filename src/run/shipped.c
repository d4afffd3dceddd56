#include "run/shipped.h"

#include <string.h>

#include "run/mode.h"

/* A null name matches any. */
static bool is_listed(const Shipped *rows, const char *name, Digest digest) {
    while (rows->name != NULL && (rows->digest != digest_value(digest) ||
                                  (name != NULL && strcmp(name, rows->name) != 0))) {
        rows++;
    }
    return rows->name != NULL;
}

/* A game from an earlier release has gained today's numbers for what that lacked, so it goes by the
 * digest of those that it began with. */
static bool has_stock_numbers(const World *world) {
    return is_listed(shipped_in_1_0, SHIPPED_NUMBERS, world->origin.numbers) ||
           is_listed(shipped_now, SHIPPED_NUMBERS, tuning_digest(&world->tuning));
}

bool world_is_stock(const World *world) {
    const ModeClass *mode = mode_classes[world->run.mode];
    const char *id = mode->is_by_path ? NULL : world->label.id;
    return world->label.pack[0] == '\0' && has_stock_numbers(world) &&
           (!mode->has_file || is_listed(shipped_in_1_0, id, world->origin.level) ||
            is_listed(shipped_now, id, world->origin.level));
}
