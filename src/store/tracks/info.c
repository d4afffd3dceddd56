#include "store/tracks/info.h"

#include "base/text.h"
#include "run/shipped.h"
#include "store/format/table.h"
#include "store/release_1_0.h"
#include "store/tracks/replay_schema.h"

void info_begin(ReplayInfo *info, const World *world) {
    const RunState *run = &world->run;
    *info = (ReplayInfo){
        .rules_revision = RULES_REVISION,
        .mode = run->mode,
        .rules = run->rules,
        .difficulty = run->difficulty,
        .seed_low = run->seed_low,
        .seed_high = run->seed_high,
        .time = world->origin.began,
        .first_tick = run->tick,
        .level = world->origin.level,
        .run = world->origin.run,
        .is_ranked = world->origin.is_ranked,
        .is_stock = world_is_stock(world),
    };
    text_copy(info->mode_name, sizeof info->mode_name, mode_classes[run->mode]->name);
    text_copy(info->pack, sizeof info->pack, world->label.pack);
    text_copy(info->level_id, sizeof info->level_id, world->label.id);
    text_copy(info->level_name, sizeof info->level_name, world->label.name);
}

void info_end(ReplayInfo *info, const World *world) {
    const uint64_t hash = world_hash(world);
    info->last_tick = world->run.tick;
    /* A level of Endless is won, but the run goes on. */
    info->outcome =
        phase_awaits_choice(world->level.phase) ? OUTCOME_RUNNING : world->level.outcome;
    info->score = world->run.score;
    info->depth = world->run.depth;
    info->level_ticks = world->level.ticks;
    info->assisted = world->run.assists_used != 0;
    info->hash_low = (uint32_t)hash;
    info->hash_high = (uint32_t)(hash >> 32);
    info->players = 0;
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (player_is_seated(&world->players[seat])) {
            info->hero = (int32_t)superhero_kind(&world->players[seat].hero);
            info->players++;
        }
    }
}

bool info_read(Source *source, Reader file, ReplayInfo *info) {
    Chunk chunk;
    if (!magic_read(source, &file, FILE_REPLAY) || !chunk_read(source, &file, &chunk)) {
        return false;
    }
    if (!chunk_is(&chunk, info_chunk)) {
        return source_newer(source);
    }
    Buffer room = {0};
    Reader contents = {0};
    *info = (ReplayInfo){0};
    bool ok = chunk_open(source, &chunk, &room, &contents);
    Reader again = contents;
    ok = ok && table_read(source, &contents, &info_schema, info, 1) &&
         (info->rules_revision > RULES_OF_1_0 || upgrade_info_from_1_0(source, &again, info));
    buffer_free(&room);
    info->mode = mode_find(info->mode_name);
    /* Later rules may have values that are out of range here, which is not the file's fault. */
    return info->rules_revision > RULES_REVISION || (ok && info->mode < 0) ? source_newer(source)
                                                                           : ok;
}
