/* What there is to choose from between levels, and the Expedition's route. */
#include "observe/parts.h"

/* JSON's null where the lane has no stop. */
static json_t *stop_json(const Content *content, const RouteColumn *column, int32_t lane) {
    const RouteStop *stop = &column->stops[lane];
    if (stop->danger == 0) {
        return json_null();
    }
    json_t *ways = json_array();
    for (int32_t next = 0; next < ROUTE_LANES; next++) {
        ways = (stop->ways >> next & 1) != 0 ? json_appended(ways, json_integer(next)) : ways;
    }
    return json_pack("{si ss ss ss? ss? sb si ss ss? so}", "lane", lane, "world",
                     content_name(content, SORT_THEME, stop->theme), "goal",
                     content_name(content, SORT_GOAL, stop->goal), "sky",
                     name_or_null(content, SORT_KIND, stop->sky), "boss",
                     name_or_null(content, SORT_KIND, stop->boss), "champion", stop->is_champion,
                     "danger", stop->danger, "reward", offer_topic_names[stop->reward], "family",
                     name_or_null(content, SORT_PERK, stop->family), "ways", ways);
}

static const RouteMap *route_of(const Observed *seen) {
    return &seen->observation->run->world->run.route;
}

static json_t *row_json(const Observed *seen, const OfferRow *row) {
    const Content *content = seen->content;
    json_t *stop = row->lane > 0 ? stop_json(content, &route_of(seen)->columns[seen->hud->depth],
                                             row->lane - 1)
                                 : json_null();
    return json_pack("{ss ss? ss? so so si si sb si si sb}", "topic",
                     offer_topic_names[seen->hud->offer.topic], "perk",
                     name_or_null(content, SORT_PERK, row->perk), "family",
                     name_or_null(content, SORT_PERK, content->tuning.perks[row->perk].family),
                     "weapon", json_of_weapon(content, row->weapon), "stop", stop, "heal_percent",
                     row->heal_percent, "money", row->money, "restock", row->is_restock, "price",
                     row->price, "wound_percent", row->wound_percent, "open", row->is_closed == 0);
}

json_t *observe_offers(const Observed *seen) {
    const Offer *offer = &seen->hud->offer;
    json_t *rows = json_array();
    for (int32_t i = 0; phase_awaits_choice(seen->hud->phase) && i < offer->count; i++) {
        rows = json_appended(rows, row_json(seen, &offer->rows[i]));
    }
    return rows;
}

json_t *observe_perks_offered(const Observed *seen) {
    json_t *names = json_array();
    for (int32_t i = 0; seen->hud->phase == PHASE_PERK && i < PERKS_OFFERED; i++) {
        const Perk perk = seen->hud->offer.rows[i].perk;
        names = json_appended(names, json_string(content_name(seen->content, SORT_PERK, perk)));
    }
    return names;
}

json_t *observe_route(const Observed *seen) {
    if (!phase_awaits_choice(seen->hud->phase) || seen->hud->offer.topic != OFFER_ROUTE) {
        return json_null();
    }
    const RouteMap *route = route_of(seen);
    json_t *columns = json_array();
    for (int32_t column = seen->hud->depth; column < route->depth; column++) {
        json_t *stops = json_array();
        for (int32_t lane = 0; lane < ROUTE_LANES; lane++) {
            stops = json_appended(stops, stop_json(seen->content, &route->columns[column], lane));
        }
        columns = json_appended(columns, stops);
    }
    return columns;
}
