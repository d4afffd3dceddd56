#include "level/digest.h"

/* Kinds and tiles go in by name, so that a digest outlives any change to their numbers. */
static void add_wave(Digest *digest, const Content *content, const Wave *wave) {
    digest_add(digest, wave->count);
    for (int32_t i = 0; i < wave->count; i++) {
        digest_add_text(digest, content_name(content, SORT_KIND, wave->kinds[i]));
    }
}

void digest_add_settings(Digest *digest, const Content *content, const LevelSettings *settings,
                         const Map *map) {
    digest_add_text(digest, content_name(content, SORT_THEME, settings->theme));
    digest_add(digest, settings->par_seconds);
    digest_add(digest, settings->threat_percent);
    add_wave(digest, content, &settings->alarm);
    add_wave(digest, content, &settings->finale);
    digest_add(digest, map->width);
    digest_add(digest, map->height);
    /* A level that uses none of these has the digest that it had in releases without them. */
    if (settings->goal != 0) {
        digest_add_text(digest, content_name(content, SORT_GOAL, settings->goal));
    }
    const int32_t later[] = {settings->quota_percent, settings->outlast_seconds, settings->calls,
                             settings->challenge.type, settings->challenge.amount};
    for (int32_t i = 0; i < COUNT_OF(later); i++) {
        if (later[i] != 0) {
            digest_add(digest, (int64_t)i << 32 | later[i]);
        }
    }
    for (int32_t i = 0; i < LEVEL_PERKS && settings->perks[i] != PERK_NONE; i++) {
        digest_add_text(digest, content_name(content, SORT_PERK, settings->perks[i]));
    }
}

void digest_add_points(Digest *digest, const Point *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        digest_add(digest, points[i].x);
        digest_add(digest, points[i].y);
    }
}

static void add_cells(Digest *digest, const Content *content, const Map *map) {
    Digest names[MAX_NAMED] = {{0}};
    for (TileId tile = TILE_NONE; tile < content->tuning.tile_count; tile++) {
        digest_add_text(&names[tile], content_name(content, SORT_TILE, tile));
    }
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const Cell cell = map_cells(map)[i];
        digest_add(digest, (int64_t)((uint64_t)names[cell.ground].low << 32 | names[cell.top].low));
    }
}

static void add_thing(Digest *digest, const Content *content, const Thing *thing) {
    const Traits *traits = &thing->traits;
    const int32_t numbers[] = {traits->health, traits->damage, traits->speed,
                               traits->sight,  traits->asleep, thing->route_length};
    digest_add_text(digest, content_name(content, SORT_KIND, thing->kind));
    digest_add_text(digest, content_name(content, SORT_TILE, traits->loot));
    digest_add_points(digest, &thing->square, 1);
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        digest_add(digest, numbers[i]);
    }
    if (traits->plates != 0 || traits->count != 0) { /* 0 is left out, to keep older digests */
        digest_add(digest, traits->plates);
        digest_add(digest, traits->count);
    }
}

Digest level_digest(const Level *level) {
    Digest digest = {0};
    digest_add_settings(&digest, level->content, &level->settings, level->map);
    add_cells(&digest, level->content, level->map);
    for (int32_t i = 0; i < level->thing_count; i++) {
        add_thing(&digest, level->content, &level->things[i]);
    }
    digest_add_points(&digest, level->routes, level->route_count);
    return digest;
}
