/* Looks a moment ahead. A move is allowed for as long as there would still be a way out after it,
 * so the bot leaves a ring late, which is what makes a lure work. */
#include "bot/mind.h"
#include "sim/monsters/monster.h"
#include "sim/sky/defender.h"
#include "sim/view.h"

enum {
    STRIDE_TICKS = 2,
    HORIZON_TICKS = 40,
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
        if (point_is_within(to, monster->body.at, ELBOW_ROOM) && monster_is_solid(monster) &&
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
    const bool is_vehicle = self->kind == KIND_DEFENDER;
    Rect room = is_vehicle ? defender_zone(mind->world) : view_bounds(mind->world);
    const int32_t above = int_max(0, room.y - self->body.at.y);
    room = (Rect){room.x, room.y - above, room.width, room.height + above};
    const int32_t speed = STRIDE_TICKS * self->speed;
    const Point velocity = point_times(move, move.x != 0 && move.y != 0 ? speed * 3 / 4 : speed);
    self->body.at = rect_clamp(room, point_add(self->body.at, body_stride(&self->body, velocity)));
}

static int32_t danger_at(const Mind *mind, Point at, int32_t tick, int32_t half_size) {
    int32_t danger = 0;
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Threat *threat = &mind->senses.threats[i];
        if (tick < threat->first_tick || tick > threat->last_tick) {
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

/* Of making one move for a while, and then another. */
static int32_t danger_of(const Mind *mind, Point first, int32_t ticks, Point then) {
    const Entity *vehicle = entity_peek(mind->world, mind->player->vehicle);
    Entity self = vehicle != NULL ? *vehicle : *mind->hero;
    const bool is_aloft = hero_is_aloft(mind->world, mind->hero);
    const int32_t half_size = tuning_of(mind->world, &self)->size / 2;
    int32_t danger = 0;
    for (int32_t tick = STRIDE_TICKS; tick <= HORIZON_TICKS; tick += STRIDE_TICKS) {
        if (is_aloft) {
            imagine_flight(mind, &self, tick <= ticks ? first : then);
        } else {
            imagine_walk(mind, &self, tick <= ticks ? first : then);
        }
        danger += danger_at(mind, self.body.at, tick, half_size);
    }
    return danger;
}

static bool is_anything_due(const Mind *mind) {
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        if (mind->senses.threats[i].first_tick <= HORIZON_TICKS) {
            return true;
        }
    }
    return false;
}

Point dodge(const Mind *mind, Point wanted, bool *is_cornered) {
    *is_cornered = false;
    if (!is_anything_due(mind) || danger_of(mind, wanted, HORIZON_TICKS, wanted) == 0) {
        return wanted;
    }
    const int32_t commitment = COMMITMENT_TICKS + mind->skill->decision_ticks;
    for (int32_t i = MOVES - 1; i >= 0; i--) {
        if (danger_of(mind, wanted, commitment, move_number(i)) == 0) {
            return wanted;
        }
    }
    Point best = wanted;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < MOVES; i++) {
        const Point move = move_number(i);
        const int32_t danger = int_min(danger_of(mind, move, HORIZON_TICKS, move),
                                       danger_of(mind, move, HORIZON_TICKS / 3, (Point){0, 0}));
        /* Of equally safe moves, the one most like the last, so that it does not dither. */
        const int32_t rank = 16 * danger + (int32_t)point_distance_squared(move, mind->move);
        if (rank < least) {
            least = rank;
            best = move;
        }
    }
    *is_cornered = least >= 16 * HORIZON_TICKS;
    return best;
}
