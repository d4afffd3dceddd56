#include "sim/view.h"

#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/world.h"

enum {
    SLACK_X = 96, /* how far the party strays from the centre before the view follows */
    SLACK_Y = 32,
    LOOK_UP = 40, /* the party sits below the centre, to leave room for the sky */
    SCROLL_SPEED = 8,
    EDGE = 14,
};

/* The box round the heroes who are up; a fallen one is left behind. Empty if there are none. */
static Rect party_box(const World *world) {
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero)) {
            low = (Point){int_min(low.x, hero->body.at.x), int_min(low.y, hero->body.at.y)};
            high = (Point){int_max(high.x, hero->body.at.x), int_max(high.y, hero->body.at.y)};
        }
    }
    return low.x > high.x ? (Rect){0}
                          : (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* A map smaller than the view lies in its middle across, and at its foot, under the sky. */
static void set_corner(World *world, Point corner) {
    const Point spare = {world->map.width * TILE_PX - VIEW_WIDTH,
                         world->map.height * TILE_PX - VIEW_HEIGHT};
    const int32_t high_enough = int_min(spare.y / 2, int_max(spare.y, -3 * TILE_PX));
    corner.x = spare.x < 0 ? spare.x / 2 : int_clamp(corner.x, 0, spare.x);
    corner.y = spare.y < 0 ? high_enough : int_clamp(corner.y, 0, spare.y);
    world->view = (Rect){corner.x, corner.y, VIEW_WIDTH, VIEW_HEIGHT};
    world->sky.field = world->view;
}

static Point ideal_corner(Rect party) {
    return point_sub(rect_centre(party), (Point){VIEW_WIDTH / 2, VIEW_HEIGHT / 2 + LOOK_UP});
}

void view_start(World *world) {
    if (world->map.width == 0) {
        world->view = (Rect){0, 0, INVASION_SIZE, INVASION_SIZE};
        world->sky.field = world->view;
        return;
    }
    set_corner(world, ideal_corner(party_box(world)));
}

static bool anyone_is_aloft(const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero) && hero_is_aloft(world, hero)) {
            return true;
        }
    }
    return false;
}

static int32_t drift(int32_t now, int32_t ideal, int32_t slack) {
    const int32_t wanted = int_clamp(now, ideal - slack, ideal + slack);
    return now + int_clamp(wanted - now, -SCROLL_SPEED, SCROLL_SPEED);
}

void view_follow(World *world) {
    const Rect party = party_box(world);
    if (world->map.width == 0 || party.width == 0) {
        return;
    }
    const Point ideal = ideal_corner(party);
    Point corner = {drift(world->view.x, ideal.x, SLACK_X), drift(world->view.y, ideal.y, SLACK_Y)};
    /* Saucers keep to the top of the view, so a flyer could not reach them if it rose too. */
    if (anyone_is_aloft(world)) {
        corner.y = int_max(corner.y, world->view.y);
    }
    if (party_is_piloting(world)) {
        corner.y = world->view.y;
    }
    const Rect held = rect_grown(party, EDGE);
    corner.x = int_clamp(corner.x, held.x + held.width - VIEW_WIDTH, held.x);
    corner.y = int_clamp(corner.y, held.y + held.height - VIEW_HEIGHT, held.y);
    set_corner(world, corner);
}

Rect view_bounds(const World *world) {
    return rect_grown(world->view, -EDGE);
}
