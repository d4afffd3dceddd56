#include "store/origin.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "run/run.h"
#include "run/shipped.h"

static Digest new_name(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    Digest name = {0};
    digest_add(&name, now.tv_sec);
    digest_add(&name, now.tv_nsec);
    digest_add(&name, getpid());
    return name;
}

void origin_begin(World *world, bool is_ranked) {
    world->origin.run = new_name();
    world->origin.is_ranked = is_ranked;
    origin_branch(world);
}

void origin_branch(World *world) {
    world->origin.copy = new_name().low;
    world->origin.began = (uint32_t)time(NULL);
}

void origin_forget(World *world) {
    world->origin = (Origin){.level = world->origin.level};
}

bool origin_counts(const World *world) {
    return world->origin.is_ranked && (world->run.mode == MODE_CUSTOM || world_is_stock(world));
}

/* Only from numbers and the game's own words, since a save may be a stranger's. */
FileStem origin_file_stem(const World *world) {
    const time_t began = world->origin.began;
    const int32_t level = campaign_index(world->label.id);
    struct tm date = {0};
    char day[32] = "";
    if (gmtime_r(&began, &date) != NULL) {
        strftime(day, sizeof day, "%Y%m%d-%H%M%S", &date);
    }
    FileStem stem;
    snprintf(stem.text, sizeof stem.text, "%s-%s-%08x", day,
             level >= 0 ? campaign_id(level) : mode_names[world->run.mode],
             (unsigned)world->origin.copy);
    return stem;
}
