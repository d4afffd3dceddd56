/* What happened in a step. */
#include "content/event_words.h"
#include "observe/parts.h"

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
        json_number_unless(event->who_id, 0), "whom", name_or_null(content, SORT_KIND, event->whom),
        "whom_id", json_number_unless(event->whom_id, 0), "tile",
        name_or_null(content, SORT_TILE, event->tile), "x", event->at.x, "y", event->at.y, "seat",
        json_number_unless(event->player, -1));
    return json_merged(object, amount_json(content, event));
}

json_t *observe_events(const Observed *seen) {
    const Events events = seen->observation->events;
    json_t *list = json_array();
    for (int32_t i = 0; i < events.count; i++) {
        list = json_appended(list, event_json(seen->content, &events.items[i]));
    }
    return list;
}

json_t *observe_step(const Observed *seen) {
    const Observation *observation = seen->observation;
    int32_t damage = 0;
    int32_t treasure = 0;
    for (int32_t i = 0; i < observation->events.count; i++) {
        const Event *event = &observation->events.items[i];
        if (event->type == EVENT_HURT) {
            damage += int_min(event->amount, INT32_MAX - damage);
        } else if (event->type == EVENT_COLLECTED) {
            treasure += content_tile_is(seen->content, event->tile, TRAIT_GOAL);
        }
    }
    const StepStart start = observation->start;
    return json_pack("{si si si si si}", "ticks", observation->ticks, "kills",
                     seen->hud->kills - start.kills, "crossfire_kills",
                     seen->hud->crossfire_kills - start.crossfire_kills, "treasure", treasure,
                     "damage", damage);
}
