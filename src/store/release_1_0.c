#include "store/release_1_0.h"

#include "level/digest.h"

/* It gave runs no name, and began a new replay at each continue. These are what a run's save and
 * the parts of its replay have in common. */
static Digest name_run(const char *level, int32_t difficulty, uint32_t low, uint32_t high) {
    Digest run = {low, high};
    digest_add_text(&run, level);
    digest_add(&run, difficulty);
    return run;
}

void upgrade_world_from_1_0(World *world) {
    const RunState *run = &world->run;
    const bool has_file =
        run->mode == MODE_CAMPAIGN || run->mode == MODE_DUNGEON || run->mode == MODE_CUSTOM;
    world->origin = (Origin){
        .level = has_file ? level_digest_from_1_0(world) : (Digest){0},
        .run = name_run(world->label.id, run->difficulty, run->seed_low, run->seed_high),
        .is_ranked = true,
    };
}

/* Two of a player's own levels may share a name, so each run of one stands as a level by itself. */
void upgrade_info_from_1_0(ReplayInfo *info) {
    info->run = name_run(info->level_id, info->difficulty, info->seed_low, info->seed_high);
    info->is_ranked = true;
    digest_add_text(&info->level, info->level_id);
    digest_add(&info->level, info->mode == MODE_CUSTOM ? info->time : 0);
}
