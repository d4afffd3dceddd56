/* The table of an observation's keys, and the small ones' values. */
#include "observe/observation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "observe/parts.h"
#include "sim/rules.h"

enum {
    PROTOCOL = 1
};

static const char *const phase_names[] = {"loot", "defend", "perk", "over", "offer"};
static const char *const medal_names[] = {"treasure", "unhurt", "par", "own"};

_Static_assert(COUNT_OF(phase_names) == PHASE_COUNT, "each phase needs a name");

StepStart observation_step_start(const World *world) {
    const RunState *run = &world->run;
    return (StepStart){run->score, run->kills, run->crossfire_kills, run->depth,
                       world->map.revision};
}

bool observation_has_new_map(const Observation *observation) {
    const StepStart now = observation_step_start(observation->run->world);
    return now.depth != observation->start.depth ||
           now.map_revision != observation->start.map_revision;
}

static bool is_over(const Observed *seen) {
    return seen->hud->phase == PHASE_OVER;
}

static json_t *observe_tick(const Observed *seen) {
    return json_integer(seen->scene->tick);
}

static json_t *observe_reward(const Observed *seen) {
    return json_integer(seen->hud->score - seen->observation->start.score);
}

static json_t *observe_done(const Observed *seen) {
    return json_boolean(is_over(seen) || seen->observation->is_cut_short);
}

static json_t *observe_outcome(const Observed *seen) {
    return json_string(outcome_names[is_over(seen) ? seen->hud->outcome : OUTCOME_RUNNING]);
}

static json_t *observe_truncated(const Observed *seen) {
    return json_boolean(!is_over(seen) && seen->observation->is_cut_short);
}

static json_t *observe_phase(const Observed *seen) {
    return json_string(phase_names[seen->hud->phase]);
}

static json_t *observe_hash(const Observed *seen) {
    return json_sprintf("%016" PRIx64, world_hash(seen->observation->run->world));
}

static json_t *observe_boss(const Observed *seen) {
    const Hud *hud = seen->hud;
    return hud->boss_kind == KIND_NONE
               ? json_null()
               : json_pack("{ss si}", "kind",
                           content_name(seen->content, SORT_KIND, hud->boss_kind), "health_percent",
                           hud->boss_health_percent);
}

static json_t *observe_medals(const Observed *seen) {
    return json_of_bits(seen->hud->medals, medal_names, COUNT_OF(medal_names));
}

static json_t *observe_killer(const Observed *seen) {
    const Kind killer = seen->hud->outcome == OUTCOME_LOST ? seen->hud->killer : KIND_NONE;
    return json_pack("s?", name_or_null(seen->content, SORT_KIND, killer));
}

static json_t *observe_perks(const Observed *seen) {
    return json_of_perks(seen->content, seen->hud->perks, false);
}

static json_t *observe_hidden_perks(const Observed *seen) {
    return json_of_perks(seen->content, seen->hud->perks, true);
}

static json_t *observe_level(const Observed *seen) {
    const Scene *scene = seen->scene;
    const Hud *hud = seen->hud;
    char seed[21];
    snprintf(seed, sizeof seed, "%" PRIu64, world_seed(seen->observation->run->world));
    return json_pack("{ss ss ss ss ss ss si si si}", "id", scene->label.id, "name",
                     scene->label.name, "mode", mode_classes[hud->mode]->name, "rules",
                     rules_names[hud->rules], "difficulty", difficulty_names[hud->difficulty],
                     "seed", seed, "depth", hud->depth, "ticks", hud->level_ticks, "par_ticks",
                     hud->par_ticks);
}

static json_t *weapons_json(const Content *content, const Weapon *weapons, int32_t places) {
    json_t *list = json_array();
    for (int32_t place = 0; place < places && weapons[place].hull != KIND_NONE; place++) {
        list = json_appended(list, json_of_weapon(content, weapons[place]));
    }
    return list;
}

static json_t *observe_queue(const Observed *seen) {
    return weapons_json(seen->content, seen->hud->queue, QUEUE_PLACES);
}

static json_t *observe_wing(const Observed *seen) {
    return weapons_json(seen->content, seen->hud->wing, WING_PLACES);
}

static json_t *observe_goal(const Observed *seen) {
    const GoalLine line = seen->hud->goal_line;
    return json_pack("{ss si si so}", "name", goal_of(seen->observation->run->world)->name, "done",
                     line.done, "total", line.total, "ticks_left",
                     json_number_unless(line.ticks_left, 0));
}

static json_t *observe_own_medal(const Observed *seen) {
    const Challenge challenge = seen->hud->challenge;
    return challenge.type == CHALLENGE_NONE
               ? json_null()
               : json_pack("{ss si si}", "name", challenge_names[challenge.type], "amount",
                           challenge.amount, "count", seen->hud->challenge_count);
}

static json_t *observe_view(const Observed *seen) {
    const Rect view = seen->scene->view;
    return json_pack("{si si si si}", "x", view.x, "y", view.y, "width", view.width, "height",
                     view.height);
}

static json_t *observe_map_changed(const Observed *seen) {
    return json_boolean(observation_has_new_map(seen->observation));
}

static json_t *observe_protocol(const Observed *seen) {
    (void)seen;
    return json_integer(PROTOCOL);
}

typedef enum KeyGroup {
    KEY_USUAL,
    KEY_WITH_MAP,
    KEY_WITH_LEGEND,
} KeyGroup;

typedef struct ObservationKey {
    const char *name;
    json_t *(*observe)(const Observed *seen); /* or null, for a number in the Hud */
    size_t hud_offset;
    KeyGroup group;
} ObservationKey;

#define KEY(key) .name = #key, .observe = observe_##key
#define HUD_KEY(key) .name = #key, .hud_offset = offsetof(Hud, key)

static const ObservationKey all_keys[] = {
    {KEY(tick)},
    {KEY(reward)},
    {KEY(done)},
    {KEY(outcome)},
    {KEY(truncated)},
    {KEY(phase)},
    {KEY(hash)},
    {KEY(step)},
    {HUD_KEY(score)},
    {HUD_KEY(chain)},
    {HUD_KEY(alarm)},
    {HUD_KEY(steps)},
    {HUD_KEY(kills)},
    {HUD_KEY(crossfire_kills)},
    {HUD_KEY(treasure_taken)},
    {HUD_KEY(treasure_left)},
    {HUD_KEY(treasure_lost)},
    {HUD_KEY(ufos_left)},
    {HUD_KEY(calls)},
    {HUD_KEY(big_calls)},
    {HUD_KEY(best_call)},
    {HUD_KEY(next_charge_percent)},
    {HUD_KEY(money)},
    {HUD_KEY(greed)},
    {HUD_KEY(free_treasure)},
    {HUD_KEY(heat)},
    {KEY(boss)},
    {KEY(medals)},
    {KEY(killer)},
    {KEY(perks)},
    {KEY(hidden_perks)},
    {KEY(perks_offered)},
    {KEY(offers)},
    {KEY(route)},
    {KEY(level)},
    {KEY(goal)},
    {KEY(own_medal)},
    {KEY(queue)},
    {KEY(wing)},
    {KEY(events)},
    {KEY(players)},
    {KEY(actors)},
    {KEY(warnings)},
    {KEY(pointers)},
    {KEY(view)},
    {KEY(map_changed)},
    {KEY(map), .group = KEY_WITH_MAP},
    {KEY(protocol), .group = KEY_WITH_LEGEND},
    {KEY(legend), .group = KEY_WITH_LEGEND},
};

_Static_assert(COUNT_OF(all_keys) <= 64, "a KeySet has a bit for each key");

KeySet observation_usual_keys(bool with_map, bool with_legend) {
    const bool is_wanted[] = {
        [KEY_USUAL] = true, [KEY_WITH_MAP] = with_map, [KEY_WITH_LEGEND] = with_legend};
    KeySet keys = 0;
    for (int32_t i = 0; i < COUNT_OF(all_keys); i++) {
        keys |= (KeySet)is_wanted[all_keys[i].group] << i;
    }
    return keys;
}

bool observation_add_key(KeySet *keys, const char *name, Error *error) {
    for (int32_t i = 0; i < COUNT_OF(all_keys); i++) {
        if (strcmp(name, all_keys[i].name) == 0) {
            *keys |= (KeySet)1 << i;
            return true;
        }
    }
    if (strcmp(name, "type") == 0) {
        return true;
    }
    Nearest nearest = {.word = name};
    for (int32_t i = 0; i < COUNT_OF(all_keys); i++) {
        nearest_consider(&nearest, all_keys[i].name);
    }
    return error_set(error, "an observation has no key `%.40s`; the nearest is `%s`", name,
                     nearest.name);
}

static json_t *value_of(const ObservationKey *key, const Observed *seen) {
    if (key->observe != NULL) {
        return key->observe(seen);
    }
    int32_t number = 0;
    memcpy(&number, (const char *)seen->hud + key->hud_offset, sizeof number);
    return json_integer(number);
}

json_t *observation_json(const Observation *observation, KeySet keys) {
    Scene scene;
    Buffer actors = {0};
    world_scene(observation->run->world, &scene, &actors);
    const Observed seen = {observation, observation->run->content, &scene, &scene.hud};
    json_t *object = actors.failed ? NULL : json_pack("{ss}", "type", "observation");
    for (int32_t i = 0; object != NULL && i < COUNT_OF(all_keys); i++) {
        if ((keys >> i & 1) != 0 &&
            json_object_set_new(object, all_keys[i].name, value_of(&all_keys[i], &seen)) != 0) {
            json_decref(object);
            object = NULL;
        }
    }
    buffer_free(&actors);
    return object;
}
