/* From buttons to the actions of a trick shot, and back again for its hints and its solution. */
#include "sim/goals/trick.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/sky/strike.h"

enum {
    REPEAT_TICKS = 14, /* for which a direction is held before the hero walks on */
    CHORD_TICKS = 4,   /* for which a dash waits, in case a second direction makes it diagonal */
    ARROWS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    SIDE = VIEW_WIDTH / TILE_PX, /* of the part of the map in which a way is sought */
    NO_WAY = -1,
};

const TrickMove *trick_next_move(const World *world) {
    const int32_t followed = world->level.trick.followed;
    const TrickMove *solution = world->settings.solution;
    return followed >= 0 && followed < MOST_MOVES && solution[followed].verb != DO_NONE
               ? &solution[followed]
               : NULL;
}

static bool is_in_window(Point square) {
    return rect_contains((Rect){0, 0, SIDE, SIDE}, square);
}

/* The first step of the shortest walk round walls and monsters, found from its far end. */
static int32_t way_to(const World *world, Point from, Point to) {
    bool is_closed[SIDE][SIDE] = {{false}};
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        if (entity_is(other, FAMILY_MONSTER) && monster_is_solid(other) &&
            is_in_window(other->square)) {
            is_closed[other->square.y][other->square.x] = true;
        }
    }
    if (!is_in_window(to) || is_closed[to.y][to.x] || !map_is_accessible(&world->map, to)) {
        return NO_WAY;
    }
    Point queue[SIDE * SIDE] = {to};
    is_closed[to.y][to.x] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (int32_t way = EAST; way < DIRECTION_COUNT; way += 2) {
            const Point at = point_sub(queue[head], direction_step(way));
            if (point_equals(at, from)) {
                return way;
            }
            if (is_in_window(at) && !is_closed[at.y][at.x] && map_is_accessible(&world->map, at)) {
                is_closed[at.y][at.x] = true;
                queue[tail++] = at;
            }
        }
    }
    return NO_WAY;
}

static bool is_elsewhere(const TrickMove *move, const Entity *hero) {
    return move->square.x >= 0 && !point_equals(move->square, hero->square);
}

/* The buttons that walk to a move's square and do it. Each press needs a tick of its own with none,
 * which this gives. There are none either if the square cannot be reached. */
static int32_t buttons_for(const World *world, const TrickMove *move) {
    static const int32_t buttons[DO_COUNT] = {
        [DO_CALL] = BUTTON_CALL, [DO_DASH] = BUTTON_DASH, [DO_PUNCH] = BUTTON_ATTACK};
    const Entity *hero = party_leader(world);
    if (!trick_is_at_rest(world) || player_peek(world, hero)->held != 0 ||
        world->level.trick.next.verb != DO_NONE) {
        return 0;
    }
    if (!is_elsewhere(move, hero)) {
        return buttons[move->verb] | buttons_from_step(direction_step(move->way));
    }
    const int32_t way = way_to(world, hero->square, move->square);
    return way == NO_WAY ? 0 : buttons_from_step(direction_step(way));
}

Input trick_play_solution(const World *world) {
    Input input = {0};
    const TrickMove *move = trick_next_move(world);
    if (move != NULL && world_is_running(world)) {
        input.players[party_leader(world)->player].buttons = buttons_for(world, move);
    }
    return input;
}

/* A hint walks the hero to the solution's next move and turns them, and leaves it to the player. */
static TrickMove follow_hint(const World *world, Entity *hero) {
    const TrickMove *move = trick_next_move(world);
    if (move == NULL) {
        return (TrickMove){0};
    }
    if (!is_elsewhere(move, hero)) {
        hero->facing = move->way;
        return (TrickMove){0};
    }
    const int32_t way = strike_is_due(world) ? NO_WAY : way_to(world, hero->square, move->square);
    return way == NO_WAY ? (TrickMove){0} : (TrickMove){.verb = DO_STEP, .way = way};
}

/* Of two directions at once, the one across. */
static int32_t way_of(int32_t buttons, int32_t otherwise) {
    const Point step = buttons_to_step(buttons);
    return point_is_zero(step) ? otherwise
                               : (int32_t)direction_of(step.x != 0 ? (Point){step.x, 0} : step);
}

/* The way that is wanted, or else the first in which there is something to punch. */
static int32_t aim_punch(World *world, const Entity *hero, int32_t wanted) {
    for (int32_t turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        const int32_t way = (wanted + turn) % DIRECTION_COUNT;
        if (monster_solid_on(world, point_add(hero->square, direction_step(way))) != NULL) {
            return way;
        }
    }
    return wanted;
}

static TrickMove read_press(World *world, Entity *hero) {
    Player *player = player_of(world, hero);
    const int32_t pressed = world->cache.pressed[hero->player];
    const int32_t facing = hero->facing - hero->facing % 2;
    const int32_t way = way_of(pressed, way_of(player->held, facing));
    const Point chord = buttons_to_step(player->held);
    const bool is_pointing = (pressed & ARROWS) != 0 && !point_is_zero(chord);
    const int32_t aim = is_pointing ? (int32_t)direction_of(chord) : hero->facing;
    const bool has_let_go = player->call_buffer > 0;
    player->call_buffer = 0;
    if ((player->held & BUTTON_CALL) != 0) {
        hero->facing = aim;
        return (TrickMove){0};
    }
    if (has_let_go) {
        return (TrickMove){.verb = DO_CALL, .way = hero->facing};
    }
    if ((pressed & BUTTON_ATTACK) != 0) {
        return (TrickMove){.verb = DO_PUNCH, .way = aim_punch(world, hero, way)};
    }
    /* Under a shot, a direction is enough. */
    if ((pressed & BUTTON_DASH) != 0 || (is_pointing && strike_is_due(world))) {
        return (TrickMove){.verb = DO_DASH, .way = aim};
    }
    return (TrickMove){.verb = (pressed & ARROWS) != 0 ? DO_STEP : DO_NONE, .way = way};
}

TrickMove trick_read_buttons(World *world, Entity *hero) {
    TrickState *trick = &world->level.trick;
    const int32_t held = player_of(world, hero)->held;
    const int32_t pressed = world->cache.pressed[hero->player];
    const TrickMove asked = read_press(world, hero);
    /* After a pause or an undo, nothing goes on by itself. */
    if (pressed != 0) {
        trick->is_hinting = pressed == BUTTON_SPECIAL && world->settings.solution[0].verb != 0;
        trick->next = (pressed & BUTTON_CANCEL) != 0 ? (TrickMove){0} : trick->next;
    }
    const bool is_walking = held != 0 && (held & ~ARROWS) == 0 && !strike_is_due(world) &&
                            (trick_is_at_rest(world) || trick->doing.verb == DO_STEP);
    trick->held_ticks = is_walking && (asked.verb == DO_STEP || trick->held_ticks > 0)
                            ? int_min(trick->held_ticks + 1, REPEAT_TICKS)
                            : 0;
    /* A press that comes a moment early is kept, but not through a whole shot. */
    if (asked.verb != DO_NONE && trick->doing.verb != DO_DASH) {
        trick->ticks = trick_is_at_rest(world) ? 0 : trick->ticks;
        trick->next = asked;
    }
    if (!trick_is_at_rest(world) || (trick->next.verb == DO_DASH && ++trick->ticks < CHORD_TICKS)) {
        return (TrickMove){0};
    }
    const TrickMove next = trick->next;
    trick->next = (TrickMove){0};
    if (next.verb == DO_NONE && trick->held_ticks == REPEAT_TICKS) {
        return (TrickMove){.verb = DO_STEP, .way = way_of(held, hero->facing)};
    }
    return next.verb == DO_NONE && trick->is_hinting ? follow_hint(world, hero) : next;
}
