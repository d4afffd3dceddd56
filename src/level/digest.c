#include "level/digest.h"

/* Kinds and tiles go in by name, so that a digest outlives any change to their numbers. */
static void add_wave(Digest *digest, const Wave *wave) {
    digest_add(digest, wave->count);
    for (int32_t i = 0; i < wave->count; i++) {
        digest_add_text(digest, kind_name((Kind)wave->kinds[i]));
    }
}

static void add_settings(Digest *digest, const LevelSettings *settings, const Map *map) {
    digest_add_text(digest, theme_names[settings->theme]);
    digest_add(digest, settings->par_seconds);
    digest_add(digest, settings->threat_percent);
    add_wave(digest, &settings->alarm);
    add_wave(digest, &settings->finale);
    digest_add(digest, map->width);
    digest_add(digest, map->height);
}

static void add_points(Digest *digest, const Point *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        digest_add(digest, points[i].x);
        digest_add(digest, points[i].y);
    }
}

static void add_cells(Digest *digest, const Map *map) {
    Digest names[TILE_COUNT] = {{0}};
    for (TileId tile = TILE_NONE; tile < TILE_COUNT; tile++) {
        digest_add_text(&names[tile], tile_id_name(tile));
    }
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const Cell cell = map_cells(map)[i];
        digest_add(digest, (int64_t)((uint64_t)names[cell.ground].low << 32 | names[cell.top].low));
    }
}

static void add_thing(Digest *digest, const Thing *thing) {
    const Traits *traits = &thing->traits;
    const int32_t numbers[] = {traits->health, traits->damage, traits->speed,
                               traits->sight,  traits->asleep, thing->route_length};
    digest_add_text(digest, kind_name(thing->kind));
    digest_add_text(digest, tile_id_name((TileId)traits->loot));
    add_points(digest, &thing->square, 1);
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        digest_add(digest, numbers[i]);
    }
}

Digest level_digest(const Level *level) {
    Digest digest = {0};
    add_settings(&digest, &level->settings, level->map);
    add_cells(&digest, level->map);
    for (int32_t i = 0; i < level->thing_count; i++) {
        add_thing(&digest, &level->things[i]);
    }
    add_points(&digest, level->routes, level->route_count);
    return digest;
}

Digest level_digest_from_1_0(const World *world) {
    const LevelState *level = &world->level;
    Digest digest = {0};
    digest_add_text(&digest, world->label.name);
    add_settings(&digest, &world->settings, &world->map);
    add_points(&digest, world_peek_routes(world), world->route_count);
    digest_add(&digest, level->treasure_taken + level->treasure_left + level->treasure_lost);
    return digest;
}
