/* A sealed shrine. It holds items and no treasure, so that no raid depends on opening it. */
#include "level/generate/stages.h"
#include "level/lots.h"

static Rect walls_of(Point centre) {
    return (Rect){centre.x - 2, centre.y - 1, 5, 3};
}

/* It faces the middle of the land. */
static int32_t facing(const Site *site, Point centre) {
    return centre.y < rect_centre(site->land).y ? 1 : -1;
}

/* It is set into the wilderness, where it takes least from the open ground. */
static int32_t rate_shrine(const Site *site, Point centre) {
    const Rect walls = walls_of(centre);
    const Rect porch = {walls.x, centre.y + (facing(site, centre) > 0 ? 2 : -3), walls.width, 2};
    const Rect near = rect_grown(walls, 2);
    if (!site_is_open(site, porch)) {
        return -1;
    }
    int32_t merit = 0;
    for (int32_t i = 0; i < rect_area(near); i++) {
        const Point square = rect_square(near, i);
        const bool is_under = rect_contains(walls, square);
        if (((is_under || rect_contains(site->land, square)) &&
             site_has_claim(site, square, CLAIM_KEPT)) ||
            (is_under && map_tile(site->map, square) == TILE_BRIDGE)) {
            return -1;
        }
        merit += map_is_accessible(site->map, square) ? 0 : is_under ? 4 : 1;
    }
    return merit;
}

void shrine_add(Site *site) {
    Point centre;
    if (site->boss != KIND_NONE || site->world->seal == TILE_NONE ||
        !site_chance(site, site_ramp(site, site->world->sealed_percent)) ||
        !site_find(site, rate_shrine, 6, &centre)) {
        return;
    }
    const Rect walls = walls_of(centre);
    const Rect inside = rect_grown(walls, -1);
    const int32_t front = centre.y + facing(site, centre);
    site_fill(site, walls, site_put, TILE_FLOOR);
    site_fill(site, walls, site_put, TILE_WALL);
    site_fill(site, (Rect){walls.x, front, walls.width, 1}, site_put, TILE_TORCH);
    site_fill(site, (Rect){inside.x, front, inside.width, 1}, site_put, site->world->seal);
    for (int32_t i = 0; i < rect_area(inside); i++) {
        site_put(site, rect_square(inside, i), TILE_PATH);
        site_put(site, rect_square(inside, i), lots_draw(site->content, SORT_TILE, &site->rng));
    }
    site_claim(site, walls, CLAIM_KEPT | CLAIM_LOCKED);
}
