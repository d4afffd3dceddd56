/* The players, what moves in view, and what it threatens. */
#include "observe/parts.h"

static const char *const family_names[] = {"prop", "hero", "monster", "ufo"};
static const char *const pose_names[] = {"idle", "move",  "warn",  "attack", "special",
                                         "hurt", "death", "sleep", "dash",   "call"};
static const char *const mood_names[] = {"calm", "asleep", "suspicious", "alert"};
static const char *const mark_names[] = {"none",  "ring", "path", "aim",     "blow",
                                         "blast", "beam", "call", "preview", "field"};
static const char *const look_names[] = {
    "flash",    "safe",     "shielded",  "charged",  "airborne", "faint",  "bare",     "swift",
    "mirrored", "magnetic", "beckoning", "frozen",   "enraged",  "doomed", "burning",  "iced",
    "shocked",  "slowed",   "tamed",     "reserved", "overdue",  "drawn",  "champion", "buried"};

_Static_assert(COUNT_OF(pose_names) == POSE_COUNT, "each pose needs a name");
_Static_assert(COUNT_OF(mood_names) == MOOD_COUNT, "each mood needs a name");
_Static_assert(COUNT_OF(mark_names) == MARK_COUNT, "each mark needs a name");

static json_t *actor_json(const Content *content, const SceneActor *actor) {
    const Kind kind = actor->kind;
    json_t *object = json_pack(
        "{si ss ss si si si sf sf ss ss si ss so si ss? ss? so}", "id", actor->id, "kind",
        content_name(content, SORT_KIND, kind), "family", family_names[content->kinds[kind].family],
        "x", actor->at.x, "y", actor->at.y, "height", actor->height, "vx",
        (double)actor->velocity.x / SUBPIXELS, "vy", (double)actor->velocity.y / SUBPIXELS,
        "facing", direction_name(actor->facing), "pose", pose_names[actor->pose], "pose_ticks",
        actor->pose_ticks, "mood", mood_names[actor->mood], "looks",
        json_of_bits(actor->looks, look_names, COUNT_OF(look_names)), "health_percent",
        actor->health_percent, "carried_tile",
        name_or_null(content, SORT_TILE, actor->carried_tile), "carried_kind",
        name_or_null(content, SORT_KIND, actor->carried_kind), "seat",
        json_number_unless(actor->player, -1));
    return json_merged(object,
                       json_pack("{si si so}", "charge_percent", actor->charge_percent, "plates",
                                 actor->plates, "weapon", json_of_weapon(content, actor->weapon)));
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
        bag = json_appended(bag,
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

json_t *observe_players(const Observed *seen) {
    json_t *players = json_array();
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        players = json_appended(players, player_json(seen->content, &seen->hud->players[seat]));
    }
    return players;
}

json_t *observe_actors(const Observed *seen) {
    json_t *actors = json_array();
    for (int32_t i = 0; i < seen->scene->actor_count; i++) {
        actors = json_appended(actors, actor_json(seen->content, &seen->scene->actors[i]));
    }
    return actors;
}

json_t *observe_warnings(const Observed *seen) {
    json_t *warnings = json_array();
    for (int32_t i = 0; i < seen->scene->actor_count; i++) {
        if (seen->scene->actors[i].mark.shape != MARK_NONE) {
            warnings = json_appended(warnings, warning_json(&seen->scene->actors[i]));
        }
    }
    return warnings;
}

json_t *observe_pointers(const Observed *seen) {
    json_t *pointers = json_array();
    for (int32_t i = 0; i < seen->scene->pointer_count; i++) {
        const Point at = seen->scene->pointers[i];
        pointers = json_appended(pointers, json_pack("{si si}", "x", at.x, "y", at.y));
    }
    return pointers;
}
