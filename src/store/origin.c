#include "store/origin.h"

#include <stdio.h>
#include <string.h>

#include "base/platform/clock.h"
#include "base/platform/process.h"
#include "run/run.h"
#include "run/shipped.h"

static Digest new_name(void) {
    Digest name = {0};
    digest_add(&name, clock_wall_nanos());
    digest_add(&name, process_id());
    return name;
}

void origin_begin(World *world, bool is_ranked) {
    world->origin.run = new_name();
    world->origin.is_ranked = is_ranked;
    origin_branch(world);
}

void origin_branch(World *world) {
    world->origin.copy = new_name().low;
    world->origin.began = (uint32_t)clock_wall_seconds();
}

void origin_forget(World *world) {
    world->origin = (Origin){.level = world->origin.level, .numbers = world->origin.numbers};
}

bool origin_counts(const World *world) {
    return world->origin.is_ranked && (mode_classes[world->run.mode]->is_by_path ||
                                       world->label.pack[0] != '\0' || world_is_stock(world));
}

/* Only from letters, digits and `-`, since a save may be a stranger's. */
FileStem origin_file_stem(const World *world) {
    const char *id = world->label.id;
    const bool is_plain = (world->run.mode_flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 &&
                          strlen(id) < ID_BYTES &&
                          id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0';
    FileStem stem;
    snprintf(stem.text, sizeof stem.text, "%s-%.31s-%08x",
             date_utc(world->origin.began, "%Y%m%d-%H%M%S").text,
             is_plain ? id : mode_classes[world->run.mode]->name, (unsigned)world->origin.copy);
    return stem;
}
