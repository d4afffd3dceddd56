#include "store/origin.h"

#include <stdio.h>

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
    world->origin = (Origin){.level = world->origin.level};
}

bool origin_counts(const World *world) {
    return world->origin.is_ranked && (world->run.mode == MODE_CUSTOM || world_is_stock(world));
}

/* Only from numbers and the game's own words, since a save may be a stranger's. */
FileStem origin_file_stem(const World *world) {
    const int32_t level = campaign_index(world->label.id);
    FileStem stem;
    snprintf(stem.text, sizeof stem.text, "%s-%s-%08x",
             date_utc(world->origin.began, "%Y%m%d-%H%M%S").text,
             level >= 0 ? campaign_id(level) : mode_names[world->run.mode],
             (unsigned)world->origin.copy);
    return stem;
}
