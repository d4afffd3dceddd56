#include "bot/match.h"

#include <string.h>

#include "base/text.h"
#include "bot/dumb.h"
#include "level/generate/generate.h"
#include "level/load.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"

const char *contender_name(int32_t contender) {
    static const char *const dumb[] = {"walker", "masher", "circler", "no_call"};
    return contender < BOT_SKILL_COUNT ? bot_skill_names[contender]
                                       : dumb[contender - BOT_SKILL_COUNT];
}

static void note_result(Match *match, const World *world) {
    const bool is_over = world->level.phase == PHASE_OVER;
    match->won = is_over && world->level.outcome == OUTCOME_WON;
    match->lost = is_over && world->level.outcome == OUTCOME_LOST;
    match->ticks = world->run.tick;
    match->depth = world->run.depth;
    match->kills = world->run.kills;
    match->crossfire_kills = world->run.crossfire_kills;
    match->calls = world->run.calls;
    match->big_calls = world->run.big_calls;
    match->best_call = world->run.best_call;
    match->damage_percent = world->run.damage_taken;
    match->killer = world->level.killer;
    for (Perk perk = PERK_NONE + 1; perk < world->tuning.perk_count; perk++) {
        match->stacks[perk] = (uint8_t)perks_stacks(world, perk);
    }
}

static void note_raid(Match *match, const World *world) {
    const int32_t depth = world->run.depth;
    int32_t damage = world->run.damage_taken;
    for (int32_t earlier = 0; earlier < depth - 1; earlier++) {
        damage -= match->raids[earlier].damage_percent;
    }
    match->raids[depth - 1] =
        (RaidNote){*route_stop_at(&world->run.route, depth), world->level.ticks, damage};
}

static void note_tick(Match *match, Run *run) {
    if (run->world->run.route.depth > 0) {
        note_raid(match, run->world);
    }
    const Events events = run_events(run);
    for (int32_t i = 0; i < events.count; i++) {
        match->called_kills += events.items[i].type == EVENT_TALLIED;
    }
    match->lonely_ticks +=
        !party_is_piloting(run->world) &&
        monsters_worth_a_call(run->world, run->world->entities[0].body.at, 6 * TILE_PX) == 0;
}

/* Reads `raid-7`, which may go on to name a world, a goal, `lair` or `elite`: `raid-7-hive-hunt`.
 */
static bool read_plan(const Content *content, const Entry *entry, RaidPlan *plan) {
    char text[NAME_BYTES];
    char *rest = NULL;
    int32_t depth = 0;
    text_copy(text, sizeof text, entry->what);
    if (strncmp(text, "raid-", 5) != 0) {
        return false;
    }
    const char *word = strtok_r(text + 5, "-", &rest);
    if (word == NULL || !text_to_int(word, 1, 1000, &depth)) {
        return false;
    }
    *plan = raid_plan_endless(content, entry->options.seed, depth);
    while ((word = strtok_r(NULL, "-", &rest)) != NULL) {
        const Theme theme = content_find(content, SORT_THEME, word);
        const Goal goal = content_find(content, SORT_GOAL, word);
        if (theme >= 0) {
            plan->theme = theme;
            continue;
        }
        plan->goal = int_max(goal, 0);
        plan->is_lair = strcmp(word, "lair") == 0;
        plan->is_elite = strcmp(word, "elite") == 0;
        if (goal < 0 && !plan->is_lair && !plan->is_elite) {
            return false;
        }
    }
    return true;
}

static bool open_entry(Run *run, const Entry *entry, Error *error) {
    const RunOptions *options = &entry->options;
    const Content *content = catalogue_chosen(options->catalogue);
    RaidPlan plan = {0};
    const bool is_raid = read_plan(content, entry, &plan);
    if (!is_raid && entry->only_hull == KIND_NONE) {
        return run_open(run, entry->what, options, error);
    }
    Level level = {0};
    bool ok = is_raid ? level_generate(&level, content, &plan, error)
                      : level_load(&level, content, entry->what, options->seed, error);
    for (int32_t i = 0; entry->only_hull != KIND_NONE && i < level.settings.alarm.count; i++) {
        level.settings.alarm.kinds[i] = entry->only_hull;
    }
    ok = ok && run_open_level(run, &level, &content->tuning, options, error);
    if (ok && is_raid) {
        run->world->run.depth = plan.depth; /* for the damage that it adds */
    }
    level_free(&level);
    return ok;
}

static Bot *create_bot(const Entry *entry) {
    if (entry->contender == BOT_IDLE) {
        return bot_create(BOT_IDLE, entry->options.seed);
    }
    Skill skill = entry->contender < BOT_SKILL_COUNT ? bot_skills[entry->contender]
                                                     : dumb_skill((Contender)entry->contender);
    skill.favourite = entry->favourite;
    skill.builds &= !entry->picks_at_random;
    return bot_create_with(skill, entry->options.seed);
}

static bool has_time_left(const Entry *entry, const World *world) {
    return (world->run.route.depth > 0 ? world->level.ticks : world->run.tick) < entry->most_ticks;
}

bool match_play(Match *match, const Entry *entry, Error *error) {
    Run run;
    *match = (Match){.hero = entry->options.heroes[0], .favourite = entry->favourite};
    if (!open_entry(&run, entry, error)) {
        return false;
    }
    Bot *bot = create_bot(entry);
    bool ok = bot != NULL || error_set(error, "out of memory");
    while (ok && run.world->level.phase != PHASE_OVER && has_time_left(entry, run.world)) {
        Input input = bot_play(bot, run.world);
        dumb_press(entry, run.world, &input.players[0].buttons);
        ok = run_step(&run, &input, error);
        note_tick(match, &run);
    }
    note_result(match, run.world);
    bot_free(bot);
    run_close(&run);
    return ok;
}
