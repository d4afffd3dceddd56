#include "cli/agent/observation.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/json.h"
#include "content/event_words.h"
#include "run/mode.h"

enum {
    PROTOCOL = 1
};

static const char *const family_names[] = {"prop", "hero", "monster", "ufo"};
static const char *const phase_names[] = {"loot", "defend", "perk", "over", "offer"};
static const char *const pose_names[] = {"idle", "move",  "warn",  "attack", "special",
                                         "hurt", "death", "sleep", "dash",   "call"};
static const char *const mood_names[] = {"calm", "asleep", "suspicious", "alert"};
static const char *const mark_names[] = {"none",  "ring", "path", "aim",     "blow",
                                         "blast", "beam", "call", "preview", "field"};
static const char *const medal_names[] = {"treasure", "unhurt", "par", "own"};
static const char *const look_names[] = {
    "flash",    "safe",     "shielded",  "charged",  "airborne", "faint",  "bare",     "swift",
    "mirrored", "magnetic", "beckoning", "frozen",   "enraged",  "doomed", "burning",  "iced",
    "shocked",  "slowed",   "tamed",     "reserved", "overdue",  "drawn",  "champion", "buried"};

_Static_assert(COUNT_OF(phase_names) == PHASE_COUNT, "each phase needs a name");
_Static_assert(COUNT_OF(pose_names) == POSE_COUNT, "each pose needs a name");
_Static_assert(COUNT_OF(mood_names) == MOOD_COUNT, "each mood needs a name");
_Static_assert(COUNT_OF(mark_names) == MARK_COUNT, "each mark needs a name");

static json_t *bits_json(int32_t bits, const char *const *names, int32_t count) {
    json_t *list = json_array();
    for (int32_t bit = 0; bit < count; bit++) {
        list = (bits >> bit & 1) != 0 ? cli_json_append(list, json_string(names[bit])) : list;
    }
    return list;
}

static const char *name_or_null(const Content *content, Sort sort, int32_t id) {
    return id != 0 ? content_name(content, sort, id) : NULL;
}

static json_t *number_or_null(int32_t number, int32_t none) {
    return number != none ? json_integer(number) : json_null();
}

/* Some events keep one of the game's own constants in their amount. */
static json_t *amount_json(const Content *content, const Event *event) {
    switch (event->type) {
    case EVENT_PUNCHED:
    case EVENT_KILLED:
    case EVENT_PUSHED:
    case EVENT_DASHED:
        return json_pack("{si ss}", "amount", 0, "direction", direction_name(event->amount));
    case EVENT_PERK_CHOSEN:
    case EVENT_PERK_ACTED:
        return json_pack("{si ss}", "amount", 0, "perk",
                         content_name(content, SORT_PERK, event->perk));
    default:
        return json_pack("{si}", "amount", event->amount);
    }
}

static json_t *event_json(const Content *content, const Event *event) {
    json_t *object = json_pack(
        "{ss si ss? so ss? so ss? si si so}", "type", event_name((EventType)event->type), "tick",
        event->tick, "who", name_or_null(content, SORT_KIND, event->who), "who_id",
        number_or_null(event->who_id, 0), "whom", name_or_null(content, SORT_KIND, event->whom),
        "whom_id", number_or_null(event->whom_id, 0), "tile",
        name_or_null(content, SORT_TILE, event->tile), "x", event->at.x, "y", event->at.y, "seat",
        number_or_null(event->player, -1));
    return cli_json_merge(object, amount_json(content, event));
}

void tally_events(StepTally *tally, const Content *content, Events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        tally->events = cli_json_append(tally->events, event_json(content, event));
        if (event->type == EVENT_HURT) {
            tally->damage += int_min(event->amount, INT32_MAX - tally->damage);
        } else if (event->type == EVENT_COLLECTED) {
            tally->treasure += content_tile_is(content, event->tile, TRAIT_GOAL);
        }
    }
}

static json_t *weapon_json(const Content *content, Weapon weapon) {
    if (weapon.hull == KIND_NONE) {
        return json_null();
    }
    const KindTuning *hull = &content->tuning.kinds[weapon.hull];
    return json_pack("{ss ss ss si}", "hull", content_name(content, SORT_KIND, weapon.hull),
                     "shape", shape_names[hull->shape], "element", element_names[hull->element],
                     "rank", weapon.rank);
}

static json_t *weapons_json(const Content *content, const Weapon *weapons, int32_t places) {
    json_t *list = json_array();
    for (int32_t place = 0; place < places && weapons[place].hull != KIND_NONE; place++) {
        list = cli_json_append(list, weapon_json(content, weapons[place]));
    }
    return list;
}

static json_t *actor_json(const Content *content, const SceneActor *actor) {
    const Kind kind = actor->kind;
    json_t *object = json_pack(
        "{si ss ss si si si sf sf ss ss si ss so si ss? ss? so}", "id", actor->id, "kind",
        content_name(content, SORT_KIND, kind), "family", family_names[content->kinds[kind].family],
        "x", actor->at.x, "y", actor->at.y, "height", actor->height, "vx",
        (double)actor->velocity.x / SUBPIXELS, "vy", (double)actor->velocity.y / SUBPIXELS,
        "facing", direction_name(actor->facing), "pose", pose_names[actor->pose], "pose_ticks",
        actor->pose_ticks, "mood", mood_names[actor->mood], "looks",
        bits_json(actor->looks, look_names, COUNT_OF(look_names)), "health_percent",
        actor->health_percent, "carried_tile",
        name_or_null(content, SORT_TILE, actor->carried_tile), "carried_kind",
        name_or_null(content, SORT_KIND, actor->carried_kind), "seat",
        number_or_null(actor->player, -1));
    return cli_json_merge(object,
                          json_pack("{si si so}", "charge_percent", actor->charge_percent, "plates",
                                    actor->plates, "weapon", weapon_json(content, actor->weapon)));
}

static json_t *warning_json(const SceneActor *actor) {
    const Mark *mark = &actor->mark;
    const bool is_call = mark->shape == MARK_CALL || mark->shape == MARK_PREVIEW;
    json_t *reach =
        is_call ? json_pack("{si si}", "x", mark->reach.x, "y", mark->reach.y) : json_null();
    return json_pack("{ss si si si si si si si ss? ss? so}", "shape", mark_names[mark->shape], "x",
                     mark->at.x, "y", mark->at.y, "radius", mark->radius, "percent", mark->percent,
                     "from_id", actor->id, "from_x", actor->at.x, "from_y", actor->at.y, "figure",
                     is_call ? shape_names[mark->figure] : NULL, "element",
                     is_call ? element_names[mark->element] : NULL, "reach", reach);
}

static json_t *player_json(const Content *content, const ScenePlayer *player) {
    if (player->kind == KIND_NONE) {
        return json_null();
    }
    json_t *bag = json_array();
    for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
        bag = cli_json_append(bag,
                              json_pack("s?", name_or_null(content, SORT_TILE, player->bag[slot])));
    }
    return json_pack("{ss si si si si si si si si so si si si}", "hero",
                     content_name(content, SORT_KIND, player->kind), "x", player->at.x, "y",
                     player->at.y, "health", player->health, "max_health", player->max_health,
                     "meter_percent", player->meter_percent, "armour", player->armour, "max_armour",
                     player->max_armour, "revive_percent", player->revive_percent, "bag", bag,
                     "selected", player->selected, "dash_percent", player->dash_percent,
                     "call_lock_percent", player->call_lock_percent);
}

static json_t *cast_json(const Scene *scene) {
    const Content *content = scene->content;
    json_t *players = json_array();
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        players = cli_json_append(players, player_json(content, &scene->hud.players[seat]));
    }
    json_t *actors = json_array();
    json_t *warnings = json_array();
    for (int32_t i = 0; i < scene->actor_count; i++) {
        actors = cli_json_append(actors, actor_json(content, &scene->actors[i]));
        if (scene->actors[i].mark.shape != MARK_NONE) {
            warnings = cli_json_append(warnings, warning_json(&scene->actors[i]));
        }
    }
    json_t *pointers = json_array();
    for (int32_t i = 0; i < scene->pointer_count; i++) {
        const Point at = scene->pointers[i];
        pointers = cli_json_append(pointers, json_pack("{si si}", "x", at.x, "y", at.y));
    }
    const Rect view = scene->view;
    return json_pack("{so so so so s{si si si si}}", "players", players, "actors", actors,
                     "warnings", warnings, "pointers", pointers, "view", "x", view.x, "y", view.y,
                     "width", view.width, "height", view.height);
}

static json_t *level_json(const Scene *scene) {
    const Hud *hud = &scene->hud;
    char seed[21];
    snprintf(seed, sizeof seed, "%" PRIu64, (uint64_t)hud->seed_high << 32 | hud->seed_low);
    return json_pack("{ss ss ss ss ss ss si si si}", "id", scene->label.id, "name",
                     scene->label.name, "mode", mode_classes[hud->mode]->name, "rules",
                     rules_names[hud->rules], "difficulty", difficulty_names[hud->difficulty],
                     "seed", seed, "depth", hud->depth, "ticks", hud->level_ticks, "par_ticks",
                     hud->par_ticks);
}

static json_t *perks_json(const Content *content, const Hud *hud) {
    json_t *offered = json_array();
    for (int32_t i = 0; hud->phase == PHASE_PERK && i < PERKS_OFFERED; i++) {
        offered = cli_json_append(
            offered, json_string(content_name(content, SORT_PERK, hud->offer.rows[i].perk)));
    }
    return cli_json_merge(cli_json_perks(content, hud->perks),
                          json_pack("{so}", "perks_offered", offered));
}

static json_t *stop_json(const Content *content, const RouteStop *stop) {
    return json_pack("{ss ss ss? ss? sb si ss ss?}", "world",
                     content_name(content, SORT_THEME, stop->theme), "goal",
                     content_name(content, SORT_GOAL, stop->goal), "sky",
                     name_or_null(content, SORT_KIND, stop->sky), "boss",
                     name_or_null(content, SORT_KIND, stop->boss), "champion", stop->is_champion,
                     "danger", stop->danger, "reward", offer_topic_names[stop->reward], "family",
                     name_or_null(content, SORT_PERK, stop->family));
}

static json_t *offers_json(const Observation *observation) {
    const Content *content = observation->scene->content;
    const Hud *hud = &observation->scene->hud;
    json_t *offers = json_array();
    for (int32_t i = 0; phase_awaits_choice(hud->phase) && i < hud->offer.count; i++) {
        const OfferRow *row = &hud->offer.rows[i];
        const RouteStop *stop = route_stop_after(observation->route, hud->depth, row->lane);
        offers = cli_json_append(
            offers,
            json_pack("{ss ss? ss? so so si si sb si si sb}", "topic",
                      offer_topic_names[hud->offer.topic], "perk",
                      name_or_null(content, SORT_PERK, row->perk), "family",
                      name_or_null(content, SORT_PERK, content->tuning.perks[row->perk].family),
                      "weapon", weapon_json(content, row->weapon), "stop",
                      stop != NULL ? stop_json(content, stop) : json_null(), "heal_percent",
                      row->heal_percent, "money", row->money, "restock", row->is_restock, "price",
                      row->price, "wound_percent", row->wound_percent, "open",
                      row->is_closed == 0));
    }
    return json_pack("{so}", "offers", offers);
}

static json_t *arsenal_json(const Content *content, const Hud *hud) {
    return json_pack("{si si si so si so si si si si}", "calls", hud->calls, "big_calls",
                     hud->big_calls, "best_call", hud->best_call, "queue",
                     weapons_json(content, hud->queue, QUEUE_PLACES), "next_charge_percent",
                     hud->next_charge_percent, "wing",
                     weapons_json(content, hud->wing, WING_PLACES), "money", hud->money, "greed",
                     hud->greed, "free_treasure", hud->free_treasure, "heat", hud->heat);
}

static json_t *goal_json(const Observation *observation) {
    const Hud *hud = &observation->scene->hud;
    const GoalLine line = hud->goal_line;
    json_t *own = hud->challenge.type == CHALLENGE_NONE
                      ? json_null()
                      : json_pack("{ss si si}", "name", challenge_names[hud->challenge.type],
                                  "amount", hud->challenge.amount, "count", hud->challenge_count);
    return json_pack("{s{ss si si so} so}", "goal", "name", observation->goal, "done", line.done,
                     "total", line.total, "ticks_left", number_or_null(line.ticks_left, 0),
                     "own_medal", own);
}

static json_t *hud_json(const Content *content, const Hud *hud) {
    json_t *boss =
        hud->boss_kind == KIND_NONE
            ? json_null()
            : json_pack("{ss si}", "kind", content_name(content, SORT_KIND, hud->boss_kind),
                        "health_percent", hud->boss_health_percent);
    json_t *object = json_pack(
        "{si si si si si si si si si si so so ss?}", "score", hud->score, "chain", hud->chain,
        "alarm", hud->alarm, "steps", hud->steps, "kills", hud->kills, "crossfire_kills",
        hud->crossfire_kills, "treasure_taken", hud->treasure_taken, "treasure_left",
        hud->treasure_left, "treasure_lost", hud->treasure_lost, "ufos_left", hud->ufos_left,
        "boss", boss, "medals", bits_json(hud->medals, medal_names, COUNT_OF(medal_names)),
        "killer",
        hud->outcome == OUTCOME_LOST ? name_or_null(content, SORT_KIND, hud->killer) : NULL);
    return cli_json_merge(object, perks_json(content, hud));
}

static json_t *rows_json(const Content *content, const Terrain *terrain, bool with_tops) {
    json_t *rows = json_array();
    Buffer row = {0};
    const Cell *cell = terrain->cells;
    for (int32_t y = 0; y < terrain->height; y++) {
        buffer_truncate(&row, 0);
        for (int32_t x = 0; x < terrain->width; x++, cell++) {
            const int tile = with_tops && cell->top != TILE_NONE ? cell->top : cell->ground;
            char symbol[UTF8_MAX_BYTES + 1];
            buffer_append(&row, symbol, utf8_encode(tile_symbol(&content->tiles[tile]), symbol));
        }
        rows = cli_json_append(rows, row.failed ? NULL : json_string(buffer_text(&row)));
    }
    buffer_free(&row);
    return rows;
}

static json_t *map_json(const Content *content, const Terrain *terrain) {
    return json_pack("{s{si si so so}}", "map", "width", terrain->width, "height", terrain->height,
                     "rows", rows_json(content, terrain, true), "ground",
                     rows_json(content, terrain, false));
}

static json_t *legend_json(const Content *content) {
    json_t *legend = json_object();
    for (TileId id = TILE_FLOOR; id < content_count(content, SORT_TILE); id++) {
        const Tile *tile = &content->tiles[id];
        char symbol[UTF8_MAX_BYTES + 1];
        utf8_encode(tile_symbol(tile), symbol);
        legend = cli_json_merge(legend, json_pack("{s{ss sb}}", symbol, "name", tile_name(tile),
                                                  "solid", tile_collides(tile)));
    }
    return json_pack("{si so}", "protocol", PROTOCOL, "legend", legend);
}

static json_t *progress_json(const Observation *observation) {
    const StepTally *tally = &observation->tally;
    const Hud *hud = &observation->scene->hud;
    const bool is_over = hud->phase == PHASE_OVER;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, observation->hash);
    return json_pack("{ss si si sb sb ss ss ss s{si si si si si}}", "type", "observation", "tick",
                     observation->scene->tick, "reward", tally->score, "done",
                     is_over || observation->is_cut_short, "truncated",
                     !is_over && observation->is_cut_short, "outcome",
                     outcome_names[is_over ? hud->outcome : OUTCOME_RUNNING], "phase",
                     phase_names[hud->phase], "hash", hash, "step", "ticks", tally->ticks, "kills",
                     tally->kills, "crossfire_kills", tally->crossfire_kills, "treasure",
                     tally->treasure, "damage", tally->damage);
}

json_t *observation_json(const Observation *observation) {
    const Scene *scene = observation->scene;
    const Content *content = scene->content;
    json_t *object = cli_json_merge(progress_json(observation), hud_json(content, &scene->hud));
    object = cli_json_merge(object, json_pack("{so so}", "level", level_json(scene), "events",
                                              observation->tally.events));
    object = cli_json_merge(object, arsenal_json(content, &scene->hud));
    object = cli_json_merge(object, offers_json(observation));
    object = cli_json_merge(object, goal_json(observation));
    object = cli_json_merge(object, cast_json(scene));
    if (observation->detail >= DETAIL_MAP) {
        object = cli_json_merge(object, map_json(content, &scene->terrain));
    }
    return observation->detail >= DETAIL_LEGEND ? cli_json_merge(object, legend_json(content))
                                                : object;
}
