/* What a bot makes of the screen: it reads the same marks that warn a player. */
#include "bot/mind.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/sky/defender.h"
#include "sim/sky/laser.h"
#include "sim/sky/strike.h"

enum {
    NEIGHBOURHOOD = 5 * TILE_PX,
    CONCERN = 7 * TILE_PX, /* a threat that stands further off is ignored */
    CHARGE_SPEED = 100,
    MISSILE_SPEED = 100,
    FOREVER = 1000,
};

SceneActor mind_look_at(const Mind *mind, const Entity *entity) {
    SceneActor actor = {0};
    if (entity_class(entity)->describe != NULL) {
        entity_class(entity)->describe(mind->world, entity, &actor);
    }
    return actor;
}

bool mind_rolls(const Mind *mind, int32_t occasion, int32_t percent) {
    return (int32_t)(scramble(mind->quirk + (uint32_t)occasion) % 100) < percent;
}

bool mind_chances_on(const Mind *mind, const Entity *subject, int32_t percent) {
    /* A laser and the wind-up before it are one warning, so they go by the spot that they share. */
    const bool is_aimed = laser_is(subject) || entity_is(subject, FAMILY_UFO);
    const int32_t what = is_aimed ? subject->aim.x * 4099 + subject->aim.y
                                  : mind->world->run.tick - subject->pose_ticks;
    return mind_rolls(mind, what, percent);
}

static void add_threat(Mind *mind, Threat threat) {
    Senses *senses = &mind->senses;
    const bool moves = !point_is_zero(threat.velocity);
    if (senses->threat_count < MAX_THREATS &&
        point_is_within(threat.at, mind->hero->body.at, CONCERN + (moves ? CONCERN : 0))) {
        senses->threats[senses->threat_count++] = threat;
    }
}

static void note_ring(Mind *mind, const Entity *maker, Point ring, int32_t ticks) {
    Senses *senses = &mind->senses;
    const Point here = mind->hero->body.at;
    if (senses->ring_maker == NULL || point_distance(ring, here) + ticks <
                                          point_distance(senses->ring, here) + senses->ring_ticks) {
        senses->ring_maker = maker;
        senses->ring = ring;
        senses->ring_ticks = ticks;
    }
}

static void read_line(Mind *mind, const Entity *source, Mark mark) {
    const bool is_charge = source->attack == ATTACK_CHARGE;
    const Point way = point_sub(mark.at, source->body.at);
    const Point velocity = point_with_length(way, is_charge ? CHARGE_SPEED : MISSILE_SPEED);
    /* It starts later, so it is put that far back along its line. */
    const Point start =
        body_ahead(&(Body){.at = source->body.at, .velocity = velocity}, -source->busy);
    add_threat(mind, (Threat){start, velocity, mark.radius + (is_charge ? TILE_PX / 2 : 0),
                              source->busy, FOREVER, source, true});
}

/* A blow follows its target until the last moment, which is too short for a slow mind: all that it
 * can do is be out of reach. */
static void read_blow(Mind *mind, const Entity *source, Mark mark) {
    const bool knows_aim = source->busy <= AIM_LOCK_TICKS - mind->skill->reaction_ticks ||
                           source->attack != ATTACK_BLOW;
    const bool can_wait = mind->skill->reaction_ticks < AIM_LOCK_TICKS;
    if (knows_aim || can_wait) {
        add_threat(
            mind,
            (Threat){
                mark.at, {0, 0}, mark.radius, source->busy - 1, source->busy + 1, source, true});
    } else if (point_is_within(source->body.at, mind->hero->body.at, NEIGHBOURHOOD)) {
        const int32_t reach = tuning_of(mind->world, source)->range + mark.radius / 2;
        add_threat(
            mind,
            (Threat){
                source->body.at, {0, 0}, reach, source->busy - 1, source->busy + 1, source, true});
    }
}

static void read_strike(Mind *mind, const Entity *strike) {
    Senses *senses = &mind->senses;
    const bool is_own = strike->player == mind->hero->player;
    if (senses->mark_count < MAX_MARKS && strike_can_hurt(mind->world, strike) &&
        (is_own || strike->pose_ticks >= mind->skill->reaction_ticks)) {
        senses->strikes[senses->mark_count] = strike;
        senses->marks[senses->mark_count++] = strike_mark(mind->world, strike);
    }
}

static void read_flame(Mind *mind, const Entity *flame) {
    const int32_t first = flame->pose == POSE_WARN ? flame->busy : 0;
    if (!hero_is_aloft(mind->world, mind->hero) &&
        point_is_within(flame->body.at, mind->hero->body.at, 3 * TILE_PX)) {
        add_threat(mind, (Threat){flame->body.at,
                                  {0, 0},
                                  TILE_PX / 4,
                                  first,
                                  first > 0 ? FOREVER : flame->busy,
                                  flame,
                                  true});
    }
}

static void read_mark(Mind *mind, const Entity *source, Mark mark) {
    int32_t ticks = source->busy;
    if (mark.shape == MARK_RING && entity_is(source, FAMILY_UFO)) {
        ticks += laser_flight_ticks(mind->world, source->body.at, mark.at);
    }
    if (mark.shape == MARK_FIELD ||
        (mark.percent == 100 && (mark.shape == MARK_BEAM || mark.shape == MARK_AIM))) {
        return;
    }
    if (mark.shape == MARK_RING) {
        note_ring(mind, source, mark.at, ticks);
    }
    if (mark.shape == MARK_AIM) {
        read_line(mind, source, mark);
    } else if (mark.shape == MARK_BLOW) {
        read_blow(mind, source, mark);
    } else if (mark.shape != MARK_NONE && mark.shape != MARK_PATH) {
        add_threat(mind, (Threat){mark.at,
                                  {0, 0},
                                  mark.radius - HERO_HALF_WIDTH,
                                  ticks - 1,
                                  ticks + 1,
                                  source,
                                  false});
    }
}

static void read_missile(Mind *mind, const Entity *source, const SceneActor *actor) {
    const bool is_missile = entity_is(source, FAMILY_PROP) &&
                            prop_class(&mind->world->tuning, source->kind)->launch != NULL;
    const bool is_charging = source->attack == ATTACK_CHARGE && source->pose == POSE_SPECIAL;
    if (is_missile || is_charging) {
        const int32_t radius =
            tuning_of(mind->world, source)->size / 2 + (is_charging ? TILE_PX / 2 : 0);
        const int32_t last_tick = actor->mark.shape == MARK_RING ? source->busy : FOREVER;
        add_threat(mind, (Threat){source->body.at, source->body.velocity, radius, 0, last_tick,
                                  source, true});
    }
}

static void read_threats(Mind *mind, const Entity *source) {
    const SceneActor actor = mind_look_at(mind, source);
    /* It takes time to notice a wind-up, but none to notice the missile that follows. */
    const bool is_news =
        source->pose == POSE_WARN && source->pose_ticks < mind->skill->reaction_ticks;
    if (is_news || (mind->skill->overlook_percent > 0 &&
                    mind_chances_on(mind, source, mind->skill->overlook_percent))) {
        return;
    }
    const Entity *vehicle = entity_peek(mind->world, mind->player->vehicle);
    const bool flies_over = hero_is_aloft(mind->world, mind->hero) &&
                            (vehicle == NULL || !defender_is_low(vehicle)) &&
                            entity_is(source, FAMILY_MONSTER) && source->attack != ATTACK_SHOT;
    if (!flies_over) {
        read_mark(mind, source, actor.mark);
        read_missile(mind, source, &actor);
    }
}

static bool is_nearer(const Mind *mind, const Entity *one, const Entity *other) {
    const Point here = mind->hero->body.at;
    return other == NULL || point_distance_squared(one->body.at, here) <
                                point_distance_squared(other->body.at, here);
}

static void keep_if_near(Mind *mind, const Entity *monster) {
    Senses *senses = &mind->senses;
    if (senses->neighbour_count < MAX_NEIGHBOURS) {
        senses->neighbours[senses->neighbour_count++] = monster;
        return;
    }
    const Entity **furthest = senses->neighbours;
    for (int32_t i = 1; i < MAX_NEIGHBOURS; i++) {
        furthest =
            is_nearer(mind, *furthest, senses->neighbours[i]) ? &senses->neighbours[i] : furthest;
    }
    *furthest = is_nearer(mind, monster, *furthest) ? monster : *furthest;
}

static void note_monster(Mind *mind, const Entity *monster) {
    Senses *senses = &mind->senses;
    const World *world = mind->world;
    const Point here = mind->hero->body.at;
    if (!point_is_within(monster->body.at, here, NEIGHBOURHOOD)) {
        return;
    }
    keep_if_near(mind, monster);
    const bool is_open = map_has_walk(&world->map, mind->hero->square, monster->square);
    const bool is_drawn = monster_is_herded(monster) && !monster_class(monster)->shuns_marks &&
                          monster->mood != MOOD_ASLEEP && monster->ailment.type != AILMENT_BURNING;
    const int32_t reach = is_drawn && is_open ? world->tuning.game.draw_reach - TILE_PX / 2
                                              : TILE_PX + tuning_of(world, monster)->size / 2;
    if (monster_feels_the_sky(monster) && point_is_within(monster->body.at, here, reach)) {
        senses->crowd++;
        senses->has_quarry |= monster_needs_the_sky(monster) && !entity_class(monster)->is_boss;
    }
    if (monster->mood >= MOOD_SUSPICIOUS && monster_is_solid(monster) && is_open) {
        senses->chasers++;
        senses->nearest_chaser =
            is_nearer(mind, monster, senses->nearest_chaser) ? monster : senses->nearest_chaser;
    }
}

void senses_look(Mind *mind) {
    const World *world = mind->world;
    Senses *senses = &mind->senses;
    senses->threat_count = senses->neighbour_count = senses->chasers = senses->mark_count =
        senses->crowd = 0;
    senses->has_quarry = false;
    senses->nearest_chaser = senses->ring_maker = senses->nearest_ufo = NULL;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        if (!entity_exists(entity) || !rect_contains(world->view, entity->body.at)) {
            continue;
        }
        if (entity_is(entity, FAMILY_MONSTER)) {
            note_monster(mind, entity);
        } else if (entity_is(entity, FAMILY_UFO) && is_nearer(mind, entity, senses->nearest_ufo)) {
            senses->nearest_ufo = entity;
        }
        if (strike_is(entity)) {
            read_strike(mind, entity);
        } else if (entity->kind == KIND_FLAME) {
            read_flame(mind, entity);
        } else if (entity_is(entity, FAMILY_PROP) || entity->pose == POSE_WARN ||
                   entity->pose == POSE_SPECIAL) {
            read_threats(mind, entity);
        }
    }
}

void senses_forget(Mind *mind, const Entity *source) {
    Senses *senses = &mind->senses;
    for (int32_t i = senses->threat_count - 1; i >= 0; i--) {
        if (senses->threats[i].source == source) {
            senses->threats[i] = senses->threats[--senses->threat_count];
        }
    }
    for (int32_t i = senses->mark_count - 1; i >= 0; i--) {
        if (senses->strikes[i] == source) {
            senses->strikes[i] = senses->strikes[--senses->mark_count];
            senses->marks[i] = senses->marks[senses->mark_count];
        }
    }
}
