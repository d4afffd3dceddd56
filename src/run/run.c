#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/platform/folder.h"
#include "base/text.h"
#include "level/check/sky.h"
#include "run/build.h"
#include "run/offers.h"
#include "run/tricks.h"
#include "sim/rules.h"
#include "sim/sky/wing.h"

enum {
    REST_HEAL_PERCENT = 25 /* between levels */
};

RunOptions run_default_options(Catalogue *catalogue) {
    return (RunOptions){
        .catalogue = catalogue, .seed = 1, .heroes = {KIND_PLAIN}, .difficulty = DIFFICULTY_NORMAL};
}

const ModeClass *run_mode(const Run *run) {
    return mode_classes[run->world->run.mode];
}

static RunState first_state(const ModeClass *mode, const RunOptions *options) {
    return (RunState){
        .mode = mode_id(mode),
        .mode_flags = mode->flags,
        .rules = (int32_t)(options->dungeon_rules ? RULES_DUNGEON : mode->rules),
        .difficulty = (int32_t)options->difficulty,
        .seed_low = (uint32_t)options->seed,
        .seed_high = (uint32_t)(options->seed >> 32),
        .depth = 1,
    };
}

static void start_level(Run *run) {
    const ModeClass *mode = run_mode(run);
    Label *label = &run->world->label;
    text_copy(label->pack, sizeof label->pack, run->content->pack_name);
    if (mode->is_named) {
        memset(label->id, 0, sizeof label->id);
        text_copy(label->id, sizeof label->id, mode->name);
    }
    if (mode->prepare != NULL) {
        mode->prepare(run->world);
    }
    buffer_truncate(&run->events, 0);
    world_start(run->world, &run->events);
}

static bool begin(Run *run, const ModeClass *mode, const Level *level, const Tuning *tuning,
                  const RunOptions *options, Error *error) {
    const RunState state = first_state(mode, options);
    *run = (Run){.content = level->content,
                 .world = level_build(level, tuning, &state, options->heroes, error)};
    if (run->world != NULL) {
        start_level(run);
    }
    return run->world != NULL;
}

bool run_open_level(Run *run, const Level *level, const Tuning *tuning, const RunOptions *options,
                    Error *error) {
    return begin(run, &custom_mode, level, tuning, options, error);
}

bool run_open_forage(Run *run, const Content *content, Point size, uint64_t seed, Error *error) {
    RunOptions options = run_default_options(NULL);
    options.seed = seed;
    Level level = {0};
    const bool ok = level_init(&level, content, size.x, size.y, error) &&
                    begin(run, &forage_mode, &level, &content->tuning, &options, error);
    level_free(&level);
    return ok;
}

/* A file's name may have a colon too, and then the file is meant. */
static bool names_pack(const char *what, char pack[PACK_NAME_BYTES]) {
    const size_t length = strcspn(what, ":/");
    if (what[length] != ':' || length == 0 || length >= PACK_NAME_BYTES || file_exists(what)) {
        return false;
    }
    text_copy(pack, length + 1, what);
    return true;
}

static const ModeClass *mode_of(const Content *base, const char *what) {
    char pack[PACK_NAME_BYTES];
    if (content_find_level(base, what) >= 0 || names_pack(what, pack)) {
        return &campaign_mode;
    }
    if (tricks_find(base, what) >= 0) {
        return &trick_mode;
    }
    const Mode named = mode_find(what);
    return named >= 0 && mode_classes[named]->is_named ? mode_classes[named] : &custom_mode;
}

const ModeClass *run_mode_of(Catalogue *catalogue, const char *what) {
    return mode_of(catalogue_base(catalogue), what);
}

bool run_shipped_level(const Catalogue *catalogue, const char *what, Path *path) {
    const Content *base = catalogue_base(catalogue);
    const ModeClass *mode = mode_of(base, what);
    const int32_t index = content_find_level(base, what);
    const char *folder = pack_files_path(base->files);
    if (mode == &trick_mode) {
        return path_format(path, NULL, "%s/%s", folder, tricks_name(tricks_find(base, what)).file);
    }
    return index >= 0 ? path_format(path, NULL, "%s/%s", folder, base->levels[index].file)
                      : mode->is_named && mode->has_file &&
                            path_format(path, NULL, "%s/levels/%s.txt", folder, mode->name);
}

const Content *run_content_of(Catalogue *catalogue, const char *what, Error *error) {
    char pack[PACK_NAME_BYTES] = "";
    if (run_mode_of(catalogue, what) == &trick_mode) {
        return catalogue_base(catalogue);
    }
    if ((run_mode_of(catalogue, what)->flags & MODE_IN_ORDER) == 0) {
        return catalogue_chosen(catalogue);
    }
    names_pack(what, pack);
    return catalogue_find(catalogue, pack, error);
}

static bool suits_the_rules(const Level *level, const char *what, const RunOptions *options,
                            Error *error) {
    Error reason;
    return !options->dungeon_rules || !level_needs_sky(level, &reason) ||
           error_set(error, "%s needs a sky, which the dungeon's rules have not: %s", what,
                     reason.message);
}

bool run_open(Run *run, const char *what, const RunOptions *options, Error *error) {
    const ModeClass *mode = run_mode_of(options->catalogue, what);
    if (options->dungeon_rules && !rule_sets[mode->rules].has_map) {
        return error_set(error, "%s has no map to play under the dungeon's rules", mode->name);
    }
    RunOptions chosen = *options;
    chosen.seed = mode->seed != NULL ? mode->seed() : options->seed;
    const LevelOrder order = {run_content_of(options->catalogue, what, error), what, chosen.seed,
                              1};
    Level level = {0};
    const bool ok = order.content != NULL && mode->make_level(&level, &order, error) &&
                    suits_the_rules(&level, what, options, error) &&
                    begin(run, mode, &level, &order.content->tuning, &chosen, error);
    level_free(&level);
    return ok;
}

/* A hero keeps their bag, but for keys, and their wounds, but for a rest. The fallen get up. */
static void carry_over(const Map *map, Player *now, const Player *before) {
    const int32_t rested =
        superhero_health(&before->hero) + int_scale(now->max_health, REST_HEAL_PERCENT, 100);
    superhero_set_health(&now->hero, int_min(rested, now->max_health), NULL);
    now->bag = before->bag;
    now->lessons = before->lessons;
    now->held = before->held;
    for (int32_t slot = 0; slot < now->bag.size; slot++) {
        if (tile_is(map, now->bag.slots[slot], TRAIT_KEY)) {
            inventory_remove(&now->bag, slot);
        }
    }
}

static World *build_next_level(const Run *run, Error *error) {
    const World *world = run->world;
    const ModeClass *mode = run_mode(run);
    RunState state = world->run;
    state.depth++;
    state.offer = (Offer){0};
    Kind heroes[MAX_PLAYERS];
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        heroes[i] = superhero_kind(&world->players[i].hero);
    }
    const LevelOrder order = {run->content, mode->name, world_seed(world), state.depth};
    Level level = {0};
    World *next = mode->make_level(&level, &order, error)
                      ? level_build(&level, &world->tuning, &state, heroes, error)
                      : NULL;
    level_free(&level);
    return next;
}

static bool go_deeper(Run *run, Perk perk, Error *error) {
    World *next = build_next_level(run, error);
    if (next == NULL) {
        return false;
    }
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (player_is_seated(&next->players[i])) {
            carry_over(&next->map, &next->players[i], &run->world->players[i]);
        }
    }
    next->origin = run->world->origin;
    perks_take(next, perk);
    free(run->world);
    run->world = next;
    start_level(run);
    if (perk != PERK_NONE) {
        Event *event = world_emit(next, EVENT_PERK_CHOSEN, NULL, NULL);
        event->perk = perk;
        event->amount = perk - 1;
        buffer_append(&run->events, event, sizeof *event);
    }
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

/* The row that the first seat to answer takes, from 1; or 0. */
static int32_t choice_of(const Input *input, const Offer *offer) {
    for (const PlayerInput *seat = input->players; seat < input->players + MAX_PLAYERS; seat++) {
        if (seat->choice >= 1 && seat->choice <= offer->count) {
            return seat->choice;
        }
    }
    return 0;
}

static void make_offer(Run *run) {
    World *world = run->world;
    world->run.offer = wing_is_overfull(world) ? offer_release(world) : run_mode(run)->offer(world);
    world->level.phase = world->run.offer.topic == OFFER_PERK ? PHASE_PERK : PHASE_OFFER;
}

static bool take_choice(Run *run, int32_t row, Error *error) {
    World *world = run->world;
    if (world->run.offer.topic == OFFER_PERK) {
        return go_deeper(run, world->run.offer.rows[row].perk, error);
    }
    wing_release(world, int_min(row, WING_PLACES));
    make_offer(run);
    return true;
}

bool run_step(Run *run, const Input *input, Error *error) {
    World *world = run->world;
    const bool was_offering = phase_awaits_choice(world->level.phase);
    const int32_t choice = was_offering ? choice_of(input, &world->run.offer) : 0;
    buffer_truncate(&run->events, 0);
    world_step(world, input, &run->events);
    if (!was_offering && phase_awaits_choice(world->level.phase)) {
        make_offer(run);
    }
    return is_within_limits(run, error) && (choice == 0 || take_choice(run, choice - 1, error));
}

void run_scene(Run *run, Scene *scene) {
    world_scene(run->world, scene, &run->actors);
    scene->content = run->content;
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
