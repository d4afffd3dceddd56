/* Reading the state of a game. */
#include "content/event_words.h"
#include "library/library.h"
#include "sim/world.h"

SaucerfallState saucerfall_game_state(const SaucerfallGame *game) {
    static const SaucerfallState states[OUTCOME_COUNT] = {[OUTCOME_RUNNING] = SAUCERFALL_RUNNING,
                                                          [OUTCOME_WON] = SAUCERFALL_WON,
                                                          [OUTCOME_LOST] = SAUCERFALL_LOST};
    const LevelState *level = &game->run.world->level;
    if (level->phase == PHASE_OFFER) {
        return SAUCERFALL_RUNNING;
    }
    return level->phase == PHASE_PERK ? SAUCERFALL_CHOOSING_PERK : states[level->outcome];
}

int64_t saucerfall_game_stat(const SaucerfallGame *game, SaucerfallStat stat) {
    const World *world = game->run.world;
    const int32_t stats[] = {
        [SAUCERFALL_TICKS] = world->run.tick,
        [SAUCERFALL_SCORE] = world->run.score,
        [SAUCERFALL_STEPS] = world->run.steps,
        [SAUCERFALL_KILLS] = world->run.kills,
        [SAUCERFALL_CROSSFIRE_KILLS] = world->run.crossfire_kills,
        [SAUCERFALL_TREASURE_LEFT] = world->level.treasure_left,
        [SAUCERFALL_DEPTH] = world->run.depth,
        [SAUCERFALL_MAP_WIDTH] = world->map.width,
        [SAUCERFALL_MAP_HEIGHT] = world->map.height,
        [SAUCERFALL_CALLS] = world->run.calls,
        [SAUCERFALL_BIG_CALLS] = world->run.big_calls,
        [SAUCERFALL_BEST_CALL] = world->run.best_call,
        [SAUCERFALL_OFFERS] = phase_awaits_choice(world->level.phase) ? world->run.offer.count : 0,
        [SAUCERFALL_MONEY] = world->run.money,
        [SAUCERFALL_GREED] = world->level.greed,
        [SAUCERFALL_HEAT] = world->run.heat,
    };
    return (uint32_t)stat < COUNT_OF(stats) ? stats[stat] : -1;
}

uint64_t saucerfall_game_hash(const SaucerfallGame *game) {
    return world_hash(game->run.world);
}

const char *saucerfall_game_tile(const SaucerfallGame *game, int32_t column, int32_t row) {
    const Map *map = &game->run.world->map;
    const Point square = {column, row};
    return map_contains(map, square) ? game->tile_names[map_tile(map, square)] : NULL;
}

const char *saucerfall_game_perk_offer(const SaucerfallGame *game, int32_t offer) {
    const World *world = game->run.world;
    const bool is_offered = world->level.phase == PHASE_PERK && offer >= 0 &&
                            offer < PERKS_OFFERED && world->run.offer.rows[offer].perk != PERK_NONE;
    return is_offered ? game->perk_names[world->run.offer.rows[offer].perk] : NULL;
}

const SaucerfallHero *saucerfall_game_hero(const SaucerfallGame *game, int32_t seat) {
    const Player *players = game->run.world->players;
    const bool is_taken = library_is_seat(seat) && player_is_seated(&players[seat]);
    /* A SaucerfallHero is a Superhero and nothing more. */
    return is_taken ? (const SaucerfallHero *)&players[seat].hero : NULL;
}

char *saucerfall_game_trace(const SaucerfallGame *game) {
    const Events events = run_events(&game->run);
    Buffer lines = {0};
    for (int32_t i = 0; i < events.count; i++) {
        event_describe(game->run.content, &events.items[i], &lines);
    }
    return library_release_text(&lines);
}

int32_t saucerfall_game_next_actor(const SaucerfallGame *game, int32_t actor) {
    const World *world = game->run.world;
    const int32_t first = actor == 0 ? 0 : (actor & (MAX_ENTITIES - 1)) + 1;
    for (int32_t slot = first; slot < world->entity_count; slot++) {
        if (entity_exists(&world->entities[slot])) {
            return entity_handle(world, &world->entities[slot]);
        }
    }
    return 0;
}

const char *saucerfall_game_actor_kind(const SaucerfallGame *game, int32_t actor) {
    const Entity *entity = entity_peek(game->run.world, actor);
    return entity != NULL ? game->kind_names[entity->kind] : NULL;
}

bool saucerfall_game_actor_position(const SaucerfallGame *game, int32_t actor, int32_t *x,
                                    int32_t *y) {
    const Entity *entity = entity_peek(game->run.world, actor);
    if (entity != NULL) {
        *x = entity_position(entity).x;
        *y = entity_position(entity).y;
    }
    return entity != NULL;
}

int32_t saucerfall_game_actor_health(const SaucerfallGame *game, int32_t actor) {
    const World *world = game->run.world;
    const Entity *entity = entity_peek(world, actor);
    if (entity == NULL || (entity_is(entity, FAMILY_PROP) && entity->kind != KIND_DEFENDER)) {
        return 0;
    }
    return entity_is(entity, FAMILY_HERO) ? superhero_health(&world->players[entity->player].hero)
                                          : entity->health;
}
