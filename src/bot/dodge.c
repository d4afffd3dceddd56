/* Looks a moment ahead. A move is allowed for as long as there would still be a way out after it,
 * and the dash is kept for when walking will not do. */
#include "bot/mind.h"
#include "sim/monsters/monster.h"
#include "sim/sky/defender.h"
#include "sim/sky/shapes.h"
#include "sim/view.h"

enum {
    STRIDE_TICKS = 2,
    HORIZON_TICKS = 46,
    COMMITMENT_TICKS = 4,
    MARGIN = 5,
    MOVES = DIRECTION_COUNT + 1,
};

static Point move_number(int32_t number) {
    return number == DIRECTION_COUNT ? (Point){0, 0} : direction_step(number);
}

static bool is_crowded(const Mind *mind, Point from, Point to) {
    for (int32_t i = 0; i < mind->senses.neighbour_count && mind->player->safe == 0; i++) {
        const Entity *monster = mind->senses.neighbours[i];
        if (point_is_within(to, monster->body.at, monster_elbow_room(monster)) &&
            monster_is_solid(monster) &&
            point_distance_squared(to, monster->body.at) <
                point_distance_squared(from, monster->body.at)) {
            return true;
        }
    }
    return false;
}

static void imagine_walk(const Mind *mind, Entity *self, Point move) {
    Point velocity = {0, 0};
    self->square = square_of(self->body.at);
    for (int32_t i = 0; i < STRIDE_TICKS; i++) {
        count_down(&self->busy);
        velocity = point_add(velocity, hero_steer(mind->world, self, move));
    }
    const Point stride = body_stride(&self->body, velocity);
    const Point parts[] = {{stride.x, 0}, {0, stride.y}};
    for (int32_t axis = 0; axis < 2; axis++) {
        const Point to = point_add(self->body.at, parts[axis]);
        if (!point_is_zero(parts[axis]) && hero_fits(mind->world, to) &&
            !is_crowded(mind, self->body.at, to)) {
            self->body.at = to;
        }
    }
}

static void imagine_flight(const Mind *mind, Entity *self, Point move) {
    Rect room = defender_is(self) ? defender_zone(mind->world) : view_bounds(mind->world);
    const int32_t above = int_max(0, room.y - self->body.at.y);
    room = (Rect){room.x, room.y - above, room.width, room.height + above};
    const int32_t speed = STRIDE_TICKS * self->speed;
    const Point velocity = point_times(move, move.x != 0 && move.y != 0 ? speed * 3 / 4 : speed);
    self->body.at = rect_clamp(room, point_add(self->body.at, body_stride(&self->body, velocity)));
}

static int32_t danger_at(const Mind *mind, Point at, int32_t tick, int32_t half_size,
                         bool is_dashing) {
    int32_t danger = 0;
    for (int32_t i = 0; i < mind->senses.mark_count; i++) {
        const bool is_due = int_abs(mind->senses.strikes[i]->busy - 1 - tick) < STRIDE_TICKS;
        danger += is_due && mark_covers(&mind->senses.marks[i], at, MARGIN) ? 6 * HORIZON_TICKS : 0;
    }
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Threat *threat = &mind->senses.threats[i];
        if (tick < threat->first_tick || tick > threat->last_tick ||
            (is_dashing && threat->is_bodily)) {
            continue;
        }
        const Point centre = {threat->at.x + threat->velocity.x * tick / SUBPIXELS,
                              threat->at.y + threat->velocity.y * tick / SUBPIXELS};
        const int32_t reach = threat->radius + half_size + MARGIN;
        if (point_is_within(at, centre, reach)) {
            /* The margin alone counts for little, and what is soon counts for more. */
            const int32_t depth = reach - point_distance(at, centre);
            danger += depth <= MARGIN ? 1 + depth : 2 * HORIZON_TICKS + depth - tick;
        }
    }
    return danger;
}

/* How far ahead it is worth looking: nothing that is known can hurt after this. */
static int32_t last_tick_of_danger(const Mind *mind) {
    int32_t last = 0;
    for (int32_t i = 0; i < mind->senses.mark_count; i++) {
        last = int_max(last, mind->senses.strikes[i]->busy + STRIDE_TICKS);
    }
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Threat *threat = &mind->senses.threats[i];
        last = threat->first_tick <= HORIZON_TICKS ? int_max(last, threat->last_tick) : last;
    }
    return int_min(last, HORIZON_TICKS);
}

/* Of making one move for a while, and then another. It stops counting once it is past `most`. */
static int32_t danger_of(const Mind *mind, Point first, int32_t ticks, Point then, int32_t most) {
    const int32_t last_tick = last_tick_of_danger(mind);
    const Entity *vehicle = entity_peek(mind->world, mind->player->vehicle);
    Entity self = vehicle != NULL ? *vehicle : *mind->hero;
    const bool is_aloft = hero_is_aloft(mind->world, mind->hero);
    const int32_t half_size = tuning_of(mind->world, &self)->size / 2;
    int32_t danger = 0;
    for (int32_t tick = STRIDE_TICKS; tick <= last_tick && danger <= most; tick += STRIDE_TICKS) {
        if (is_aloft) {
            imagine_flight(mind, &self, tick <= ticks ? first : then);
        } else {
            imagine_walk(mind, &self, tick <= ticks ? first : then);
        }
        danger += danger_at(mind, self.body.at, tick, half_size, false);
    }
    return danger;
}

Point dash_end(const Mind *mind, Point move) {
    enum {
        PACES = 12
    };
    const Point way =
        point_with_length(point_times(move, TILE_PX), hero_dash_reach(mind->world) / PACES);
    const Point parts[] = {{way.x, 0}, {0, way.y}};
    Point at = mind->hero->body.at;
    for (int32_t i = 0; i < 2 * PACES; i++) {
        const Point to = point_add(at, parts[i % 2]);
        at = hero_fits(mind->world, to) && rect_contains(view_bounds(mind->world), to) ? to : at;
    }
    return at;
}

/* Of dashing, and then walking on that way or standing. To end among monsters counts a little. */
static int32_t danger_of_dash(const Mind *mind, Point move, Point then) {
    const int32_t dash_ticks = mind->world->tuning.game.dash_ticks;
    const Point from = mind->hero->body.at;
    const Point way = point_sub(dash_end(mind, move), from);
    Entity self = *mind->hero;
    int32_t danger = 0;
    const int32_t last_tick = last_tick_of_danger(mind);
    self.busy = 0;
    for (int32_t tick = STRIDE_TICKS; tick <= last_tick; tick += STRIDE_TICKS) {
        if (tick <= dash_ticks) {
            self.body.at =
                point_add(from, (Point){way.x * tick / dash_ticks, way.y * tick / dash_ticks});
        } else {
            imagine_walk(mind, &self, then);
        }
        danger += danger_at(mind, self.body.at, tick, tuning_of(mind->world, &self)->size / 2,
                            tick < dash_ticks);
    }
    for (int32_t i = 0; i < mind->senses.neighbour_count; i++) {
        danger +=
            point_is_within(mind->senses.neighbours[i]->body.at, point_add(from, way), TILE_PX) ? 3
                                                                                                : 0;
    }
    return danger;
}

static bool has_way_out(const Mind *mind, Point wanted) {
    const int32_t commitment = COMMITMENT_TICKS + mind->skill->decision_ticks;
    if (danger_of(mind, wanted, HORIZON_TICKS, wanted, 0) == 0) {
        return true;
    }
    for (int32_t i = MOVES - 1; i >= 0; i--) {
        if (danger_of(mind, wanted, commitment, move_number(i), 0) == 0) {
            return true;
        }
    }
    return false;
}

/* Of equally safe moves, the one most like another, so that it does not dither. */
typedef struct Ranked {
    Point move;
    int32_t rank;
} Ranked;

enum {
    DANGER_RANK = 16
};

static void consider(Ranked *best, Point move, int32_t danger, Point like) {
    const int32_t rank = DANGER_RANK * danger + (int32_t)point_distance_squared(move, like);
    *best = rank < best->rank ? (Ranked){move, rank} : *best;
}

static Ranked best_walk(const Mind *mind) {
    Ranked best = {.rank = INT32_MAX};
    for (int32_t i = 0; i < MOVES; i++) {
        const Point move = move_number(i);
        const int32_t most = best.rank / DANGER_RANK;
        consider(&best, move,
                 int_min(danger_of(mind, move, HORIZON_TICKS, move, most),
                         danger_of(mind, move, HORIZON_TICKS / 3, (Point){0, 0}, most)),
                 mind->move);
    }
    return best;
}

static Ranked best_dash(const Mind *mind, Point wanted) {
    Ranked best = {.rank = INT32_MAX};
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        const Point move = move_number(i);
        consider(
            &best, move,
            int_min(danger_of_dash(mind, move, move), danger_of_dash(mind, move, (Point){0, 0})),
            wanted);
    }
    return best;
}

static bool can_dash(const Mind *mind) {
    return mind->player->dash_rest == 0 && !hero_is_aloft(mind->world, mind->hero);
}

Evasion dodge(const Mind *mind, Point wanted) {
    /* The crowd closes in on a mark, so a way out of one on foot is not to be trusted. */
    const bool is_marked = calling_strike_overhead(mind) != NULL;
    if (!(is_marked && can_dash(mind)) && has_way_out(mind, wanted)) {
        return (Evasion){.move = wanted};
    }
    const Ranked walk = best_walk(mind);
    const bool is_cornered = walk.rank >= DANGER_RANK * HORIZON_TICKS;
    const bool thinks_of_it =
        mind_rolls(mind, mind->world->run.tick / 20, mind->skill->dash_percent);
    if (can_dash(mind) && (is_marked || (is_cornered && thinks_of_it))) {
        const Ranked dash = best_dash(mind, wanted);
        const bool is_safe = dash.rank < DANGER_RANK * HORIZON_TICKS;
        if (dash.rank < walk.rank || (is_marked && is_safe)) {
            return (Evasion){dash.move, true, !is_safe};
        }
    }
    return (Evasion){walk.move, false, is_cornered};
}
