/* Words are hashed by value, never as bytes in memory, so byte order makes no difference. */
#include <string.h>

#include "sim/world.h"

static uint64_t mix(uint64_t hash, uint32_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

static uint64_t mix_words(uint64_t hash, const void *words, size_t bytes) {
    for (size_t at = 0; at < bytes; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

static uint64_t mix_map(uint64_t hash, const Map *map) {
    hash = mix(mix(hash, (uint32_t)map->width), (uint32_t)map->height);
    const Cell *cells = map_cells(map);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const Cell cell = cells[i];
        hash = mix(hash, cell.ground | (uint32_t)cell.top << 8 | (uint32_t)cell.wear << 16);
    }
    return hash;
}

static uint64_t mix_tuning(uint64_t hash, const Tuning *tuning) {
    hash = mix_words(hash, tuning, offsetof(Tuning, kinds));
    hash = mix_words(hash, tuning->kinds, (size_t)tuning->kind_count * sizeof(KindTuning));
    hash = mix_words(hash, tuning->tiles, (size_t)tuning->tile_count * sizeof(TileTuning));
    return mix_words(hash, tuning->perks, (size_t)tuning->perk_count * sizeof(PerkTuning));
}

Digest tuning_digest(const Tuning *tuning) {
    const uint64_t hash = scramble(mix_tuning(1, tuning));
    return (Digest){(uint32_t)hash, (uint32_t)(hash >> 32)};
}

uint64_t world_hash(const World *world) {
    const size_t first = offsetof(World, run);
    uint64_t hash = mix_words(1, (const char *)world + first, offsetof(World, players) - first);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const size_t past_name = offsetof(Player, hero.kind);
        const char *player = (const char *)&world->players[i];
        hash = mix_words(hash, player + past_name, sizeof(Player) - past_name);
    }
    hash = mix_tuning(mix_map(hash, &world->map), &world->tuning);
    hash = mix_words(hash, world_peek_routes(world), (size_t)world->route_count * sizeof(Point));
    hash = mix_words(hash, world->entities, (size_t)world->entity_count * sizeof(Entity));
    return scramble(hash);
}
