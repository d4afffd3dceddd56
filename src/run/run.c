#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/platform/clock.h"
#include "base/text.h"
#include "level/generate/generate.h"
#include "level/load.h"
#include "run/build.h"
#include "sim/modes/rules.h"

enum {
    REST_HEAL_PERCENT = 25 /* between the levels of Endless */
};

static const char *const campaign_ids[CAMPAIGN_LEVELS] = {
    "1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "2-1", "2-2", "2-3", "2-4", "2-5", "2-6",
    "3-1", "3-2", "3-3", "3-4", "3-5", "3-6", "4-1", "4-2", "4-3", "4-4", "4-5", "4-6",
};

const char *campaign_id(int32_t index) {
    return campaign_ids[index];
}

int32_t campaign_index(const char *id) {
    return text_find_name(id, campaign_ids, CAMPAIGN_LEVELS);
}

RunOptions run_default_options(void) {
    return (RunOptions){.seed = 1, .heroes = {KIND_PLAIN}, .difficulty = DIFFICULTY_NORMAL};
}

static RunState first_state(Mode mode, const RunOptions *options) {
    Rules rules = options->dungeon_rules || mode == MODE_DUNGEON ? RULES_DUNGEON : RULES_RAID;
    rules = mode == MODE_INVASION ? RULES_INVASION : rules;
    rules = mode == MODE_FORAGE ? RULES_FORAGE : rules;
    return (RunState){
        .mode = (int32_t)mode,
        .rules = (int32_t)rules,
        .difficulty = (int32_t)options->difficulty,
        .seed_low = (uint32_t)options->seed,
        .seed_high = (uint32_t)(options->seed >> 32),
        .depth = 1,
    };
}

static bool begin(Run *run, Mode mode, const Level *level, const Tuning *tuning,
                  const RunOptions *options, Error *error) {
    const RunState state = first_state(mode, options);
    *run = (Run){.world = level_build(level, tuning, &state, options->heroes, error)};
    if (run->world == NULL) {
        return false;
    }
    if (mode == MODE_FORAGE) {
        forage_scatter(run->world);
    }
    world_start(run->world, &run->events);
    return true;
}

bool run_open_level(Run *run, const Level *level, const Tuning *tuning, const RunOptions *options,
                    Error *error) {
    return begin(run, MODE_CUSTOM, level, tuning, options, error);
}

bool run_open_forage(Run *run, int32_t width, int32_t height, uint64_t seed, Error *error) {
    RunOptions options = run_default_options();
    options.seed = seed;
    /* Forage has no numbers to tune, but a World's tuning must be valid. */
    Tuning tuning;
    Level level = {0};
    const bool ok = tuning_load(&tuning, NULL, error) && level_init(&level, width, height, error) &&
                    begin(run, MODE_FORAGE, &level, &tuning, &options, error);
    level_free(&level);
    return ok;
}

static uint64_t todays_seed(void) {
    uint64_t digits = 0;
    text_to_u64(date_utc(clock_wall_seconds(), "%Y%m%d").text, &digits);
    return digits;
}

Mode run_mode_of(const char *what) {
    if (campaign_index(what) >= 0) {
        return MODE_CAMPAIGN;
    }
    const int32_t named = text_find_name(what, mode_names, MODE_COUNT);
    return named >= MODE_ENDLESS && named <= MODE_DUNGEON ? (Mode)named : MODE_CUSTOM;
}

static bool shipped_path(Path *path, const char *name, Error *error) {
    return path_format(path, error, "levels/%s.txt", name) && asset_path(path, path->text, error);
}

bool run_shipped_level(const char *what, Path *path) {
    const Mode mode = run_mode_of(what);
    return mode == MODE_CAMPAIGN
               ? shipped_path(path, campaign_id(campaign_index(what)), NULL)
               : mode == MODE_DUNGEON && shipped_path(path, mode_names[mode], NULL);
}

static bool load_shipped(Level *level, const char *name, uint64_t seed, Error *error) {
    Path path;
    return shipped_path(&path, name, error) && level_load(level, path.text, seed, error);
}

static bool generate(Level *level, Mode mode, uint64_t seed, int32_t depth, Error *error) {
    if (!level_generate(level, seed, depth, error)) {
        return false;
    }
    memset(level->label.id, 0, sizeof level->label.id);
    text_copy(level->label.id, sizeof level->label.id, mode_names[mode]);
    return true;
}

static bool first_level(Level *level, Mode mode, const char *what, uint64_t seed, Error *error) {
    switch (mode) {
    case MODE_CAMPAIGN:
        return load_shipped(level, campaign_id(campaign_index(what)), seed, error);
    case MODE_DUNGEON:
        return load_shipped(level, mode_names[mode], seed, error);
    case MODE_ENDLESS:
    case MODE_DAILY:
        return generate(level, mode, seed, 1, error);
    case MODE_INVASION:
        *level = (Level){.label = {.id = "invasion", .name = "Invasion"},
                         .settings = {.theme = THEME_SPACE}};
        return true;
    default:
        return level_load(level, what, seed, error);
    }
}

bool run_open(Run *run, const char *what, const RunOptions *options, Error *error) {
    const Mode mode = run_mode_of(what);
    RunOptions chosen = *options;
    chosen.seed = mode == MODE_DAILY ? todays_seed() : options->seed;
    if (mode == MODE_INVASION && options->dungeon_rules) {
        return error_set(error, "invasion has no map to play under the dungeon's rules");
    }
    Tuning tuning;
    Level level = {0};
    const bool ok = tuning_load(&tuning, NULL, error) &&
                    first_level(&level, mode, what, chosen.seed, error) &&
                    begin(run, mode, &level, &tuning, &chosen, error);
    level_free(&level);
    return ok;
}

/* A hero keeps their bag, but for keys, and their wounds, but for a rest. The fallen get up. */
static void carry_over(Player *now, const Player *before) {
    const int32_t rested =
        superhero_health(&before->hero) + int_scale(now->max_health, REST_HEAL_PERCENT, 100);
    superhero_set_health(&now->hero, int_min(rested, now->max_health), NULL);
    now->bag = before->bag;
    now->lessons = before->lessons;
    now->held = before->held;
    for (int32_t slot = 0; slot < now->bag.size; slot++) {
        if (now->bag.slots[slot] == TILE_KEY) {
            inventory_remove(&now->bag, slot);
        }
    }
}

static World *build_next_level(const World *world, int32_t perk, Error *error) {
    RunState state = world->run;
    state.depth++;
    state.perks |= perk >= 0 ? 1 << perk : 0;
    memset(state.perks_offered, 0, sizeof state.perks_offered);
    Kind heroes[MAX_PLAYERS];
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        heroes[i] = superhero_kind(&world->players[i].hero);
    }
    Level level = {0};
    World *next = generate(&level, (Mode)state.mode, world_seed(world), state.depth, error)
                      ? level_build(&level, &world->tuning, &state, heroes, error)
                      : NULL;
    level_free(&level);
    return next;
}

static bool go_deeper(Run *run, int32_t perk, Error *error) {
    World *next = build_next_level(run->world, perk, error);
    if (next == NULL) {
        return false;
    }
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (player_is_seated(&next->players[i])) {
            carry_over(&next->players[i], &run->world->players[i]);
        }
    }
    next->origin = run->world->origin;
    buffer_truncate(&run->events, 0);
    world_start(next, &run->events);
    if (perk >= 0) {
        Event *event = world_emit(next, EVENT_PERK_CHOSEN, NULL, NULL);
        event->amount = perk;
        buffer_append(&run->events, event, sizeof *event);
    }
    free(run->world);
    run->world = next;
    return true;
}

static bool is_within_limits(const Run *run, Error *error) {
    if (run->events.failed || run->actors.failed) {
        return error_set(error, "out of memory");
    }
    if (run->world->cache.has_overflowed) {
        return error_set(error, "the level has more than %d things at once", MAX_ENTITIES);
    }
    return ROW_COUNT(Event, run->events) <= MAX_EVENTS ||
           error_set(error, "the level has more than %d events in one tick", MAX_EVENTS);
}

bool run_step(Run *run, const Input *input, Error *error) {
    const bool chooses =
        run->world->level.phase == PHASE_PERK && input->perk >= 1 && input->perk <= PERKS_OFFERED;
    buffer_truncate(&run->events, 0);
    world_step(run->world, input, &run->events);
    return is_within_limits(run, error) &&
           (!chooses || go_deeper(run, run->world->run.perks_offered[input->perk - 1], error));
}

void run_scene(Run *run, Scene *scene) {
    world_scene(run->world, scene, &run->actors);
}

Events run_events(const Run *run) {
    return (Events){ROWS(Event, run->events), ROW_COUNT(Event, run->events)};
}

void run_close(Run *run) {
    free(run->world);
    buffer_free(&run->events);
    buffer_free(&run->actors);
    *run = (Run){0};
}
