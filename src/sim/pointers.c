#include "sim/pointers.h"

#include "sim/rules.h"
#include "sim/world.h"

/* The nearest thing in each of the eight directions. */
typedef struct Compass {
    Rect view;
    Point nearest[DIRECTION_COUNT];
    bool has[DIRECTION_COUNT];
} Compass;

static void consider(void *context, Point at) {
    Compass *compass = context;
    if (rect_contains(compass->view, at)) {
        return;
    }
    const Point centre = rect_centre(compass->view);
    const Direction way = direction_of(point_sub(at, centre));
    if (!compass->has[way] || point_distance_squared(at, centre) <
                                  point_distance_squared(compass->nearest[way], centre)) {
        compass->nearest[way] = at;
        compass->has[way] = true;
    }
}

void pointers_find(const World *world, Scene *scene) {
    const Map *map = &world->map;
    const bool scrolls = map->width * TILE_PX > VIEW_WIDTH || map->height * TILE_PX > VIEW_HEIGHT;
    Compass compass = {.view = world->view};
    if (scrolls && goal_of(world)->point != NULL) {
        goal_of(world)->point(world, consider, &compass);
    }
    scene->pointer_count = 0;
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        if (compass.has[way]) {
            scene->pointers[scene->pointer_count++] = compass.nearest[way];
        }
    }
}
