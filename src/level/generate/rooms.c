/* Ruined rooms: the land is cut in two again and again, the parts are walled and furnished, and
 * then the weather gets in. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"

enum {
    MAX_ROOMS = 24,
    LEAST_WIDTH = 11, /* with its walls, which it shares with its neighbours */
    LEAST_HEIGHT = 8,
    VAULT_WIDTH = 7,
    HALL_AREA = 220,
    SQUARES_A_COLLAPSE = 200,
};

typedef struct Chamber {
    Rect walls;
    bool is_yard, is_vault, has_door;
} Chamber;

typedef struct FloorPlan {
    Chamber rooms[MAX_ROOMS];
    int32_t count;
} FloorPlan;

static bool split(Site *site, FloorPlan *plan, Rect *whole) {
    const bool is_wide = whole->width >= 2 * LEAST_WIDTH - 1;
    const bool is_tall = whole->height >= 2 * LEAST_HEIGHT - 1;
    if (plan->count == MAX_ROOMS || !(is_wide || is_tall) ||
        rect_area(*whole) < site_roll(site, HALL_AREA * 2 / 3, HALL_AREA * 4 / 3)) {
        return false;
    }
    Rect part = *whole;
    if (is_wide && (!is_tall || whole->width > whole->height + site_roll(site, 0, 10))) {
        whole->width = site_roll(site, LEAST_WIDTH, part.width - LEAST_WIDTH + 1);
        part.x += whole->width - 1;
        part.width -= whole->width - 1;
    } else {
        whole->height = site_roll(site, LEAST_HEIGHT, part.height - LEAST_HEIGHT + 1);
        part.y += whole->height - 1;
        part.height -= whole->height - 1;
    }
    plan->rooms[plan->count++] = (Chamber){.walls = part};
    return true;
}

/* Outer walls step in and out, so that the building is no box. */
static void set_back(Site *site, Rect *walls) {
    const Rect land = site->land;
    const int32_t across = site_roll(site, 0, int_min(3, walls->width - LEAST_WIDTH));
    const int32_t down = site_roll(site, 0, int_min(2, walls->height - LEAST_HEIGHT));
    if (walls->x == land.x || walls->x + walls->width == land.x + land.width) {
        walls->x += walls->x == land.x ? across : 0;
        walls->width -= across;
    }
    if (walls->y == land.y || walls->y + walls->height == land.y + land.height) {
        walls->y += walls->y == land.y ? down : 0;
        walls->height -= down;
    }
}

/* It is cut from the outer end of the widest room. One that ran from the top of the land to the
 * bottom would cut the level in two. */
static void cut_vault(Site *site, FloorPlan *plan) {
    Rect *widest = NULL;
    for (Chamber *room = plan->rooms; room < plan->rooms + plan->count; room++) {
        if (room->walls.height < site->land.height - 5 &&
            (widest == NULL || room->walls.width > widest->width)) {
            widest = &room->walls;
        }
    }
    if (widest == NULL || widest->width < VAULT_WIDTH + 6 || plan->count == MAX_ROOMS) {
        return;
    }
    const bool is_west = rect_centre(*widest).x < rect_centre(site->land).x;
    const Rect walls = {is_west ? widest->x : widest->x + widest->width - VAULT_WIDTH, widest->y,
                        VAULT_WIDTH, widest->height};
    widest->x += is_west ? VAULT_WIDTH - 1 : 0;
    widest->width -= VAULT_WIDTH - 1;
    plan->rooms[plan->count++] = (Chamber){.walls = walls, .is_vault = true};
}

static void draw_plan(Site *site, FloorPlan *plan) {
    plan->rooms[plan->count++] = (Chamber){.walls = site->land};
    for (int32_t i = 0; i < plan->count;) {
        i += !split(site, plan, &plan->rooms[i].walls);
    }
    for (Chamber *room = plan->rooms; room < plan->rooms + plan->count; room++) {
        set_back(site, &room->walls);
    }
    for (int32_t i = 0; i < 1 + plan->count / 6; i++) {
        plan->rooms[rng_below(&site->rng, plan->count)].is_yard = true;
    }
    if (stamp_can_lock(site)) {
        cut_vault(site, plan);
    }
}

static void raise_walls(Site *site, const FloorPlan *plan) {
    for (const Chamber *room = plan->rooms; room < plan->rooms + plan->count; room++) {
        if (room->is_yard) {
            const Point radii = {room->walls.width / 2 + 1, room->walls.height / 2 + 1};
            site_fill(site, rect_grown(room->walls, -1), site_put, TILE_GRASS);
            site_blob(site, rect_centre(room->walls), radii, site_put, TILE_GRASS);
        }
    }
    for (const Chamber *room = plan->rooms; room < plan->rooms + plan->count; room++) {
        if (!room->is_yard) {
            site_fill(site, room->walls, site_put, TILE_FLOOR);
            site_fill(site, room->walls, site_put, TILE_WALL);
            site_fill(site, rect_grown(room->walls, -1), site_put, TILE_FLOOR);
        }
    }
}

static Rect overlap(Rect a, Rect b) {
    const int32_t x = int_max(a.x, b.x);
    const int32_t y = int_max(a.y, b.y);
    return (Rect){x, y, int_min(a.x + a.width, b.x + b.width) - x,
                  int_min(a.y + a.height, b.y + b.height) - y};
}

static void open_doorway(Site *site, Chamber *a, Chamber *b) {
    const Rect wall = overlap(a->walls, b->walls);
    const int32_t length = rect_area(wall);
    Chamber *vault = b->is_vault ? b : a;
    if (wall.width < 1 || wall.height < 1 || length < 5 || (vault->is_vault && vault->has_door) ||
        (a->is_yard && b->is_yard)) {
        return;
    }
    const int32_t width = vault->is_vault ? 2 : int_clamp(length - 4, 3, 5);
    const int32_t first = (length - width) / 2;
    for (int32_t i = first; i < first + width; i++) {
        site_put(site, rect_square(wall, i), TILE_PATH);
        site_put(site, rect_square(wall, i), vault->is_vault ? site->world->lock : TILE_NONE);
    }
    if (first > 1 && (vault->is_vault || site_chance(site, 50))) {
        site_put(site, rect_square(wall, first - 1), TILE_TORCH);
        site_put(site, rect_square(wall, first + width), TILE_TORCH);
    }
    vault->has_door = true;
}

static void furnish_vault(Site *site, Rect inside) {
    const Point centre = rect_centre(inside);
    site_fill(site, rect_around(centre, 1), site_put, TILE_PATH);
    site_corners(site, inside, TILE_STATUE);
    for (int32_t x = -1; x <= 1; x++) {
        site_put(site, (Point){centre.x + x, centre.y}, x == 0 ? TILE_CHEST : TILE_GOLD);
    }
    site_add_post(site, centre);
    site_claim(site, rect_grown(inside, 1), CLAIM_KEPT);
    site_claim(site, inside, CLAIM_LOCKED);
    site->lock_count++;
}

/* A paved aisle along the room, between two rows of pillars if there is space. */
static void furnish_aisle(Site *site, Rect inside) {
    const bool is_long = inside.width >= inside.height;
    const int32_t length = is_long ? inside.width : inside.height;
    const int32_t breadth = is_long ? inside.height : inside.width;
    const int32_t side = (breadth - 2) / 2;
    for (int32_t i = 0; i < length * breadth; i++) {
        const int32_t along = i % length;
        const int32_t out = int_min(i / length, breadth - 1 - i / length);
        const Point square = is_long ? (Point){inside.x + along, inside.y + i / length}
                                     : (Point){inside.x + i / length, inside.y + along};
        if (out >= side) {
            site_tint(site, square, TILE_PATH);
        } else if (out == side - 1 && along % 3 == 2 && along < length - 2) {
            site_tint(site, square, site_chance(site, 80) ? TILE_PILLAR : TILE_RUBBLE);
        }
    }
}

static void furnish(Site *site, const Chamber *room) {
    const Rect inside = rect_grown(room->walls, -1);
    const Rect middle = rect_grown(inside, -2);
    const Point room_for = {inside.width - 3, inside.height - 2};
    if (site_chance(site, 40) &&
        stamp_place(site, stamp_choose(site, STAMP_SMALL, room_for), rect_centre(inside))) {
        return;
    }
    if (room->is_yard) {
        site_blob(site, site_point_in(site, inside), (Point){3, 2}, site_tint, site->liquid);
    } else if (middle.height >= 2 && middle.height <= 4 && site_chance(site, 35)) {
        site_fill(site, (Rect){middle.x + 1, middle.y, middle.width - 2, middle.height}, site_tint,
                  site->liquid);
        site_corners(site, inside, TILE_STATUE);
    } else if (site_chance(site, 65)) {
        furnish_aisle(site, inside);
    } else {
        site_fill(site, middle, site_tint, TILE_PATH);
        site_corners(site, inside, TILE_TORCH);
    }
}

static void topple(Site *site, Point square, TileId tile) {
    const TileId old = map_tile(site->map, square);
    if (old == TILE_WALL || old == TILE_TORCH) {
        site_put(site, square, site_chance(site, 50) ? TILE_RUBBLE : tile);
    } else {
        site_tint(site, square, tile);
    }
}

static void weather(Site *site) {
    for (int32_t i = 0; i < rect_area(site->land) / SQUARES_A_COLLAPSE; i++) {
        const Point centre = site_point_in(site, site->land);
        site_blob(site, centre, (Point){4, 3}, site_tint, TILE_GRASS);
        site_blob(site, centre, (Point){2, 2}, topple, TILE_GRASS);
    }
}

static void lay_out(Site *site) {
    FloorPlan plan = {0};
    draw_plan(site, &plan);
    raise_walls(site, &plan);
    Chamber *const end = plan.rooms + plan.count;
    for (Chamber *room = plan.rooms; room < end; room++) {
        for (Chamber *other = room + 1; other < end; other++) {
            open_doorway(site, room, other);
        }
        if (room->is_vault && room->has_door) {
            furnish_vault(site, rect_grown(room->walls, -1));
        }
    }
    for (const Chamber *room = plan.rooms; room < end; room++) {
        furnish(site, room);
    }
    weather(site);
}

static const char *const nouns[] = {"Refectory", "Halls",   "Library",  "Cells",   "Barracks",
                                    "Galleries", "Archive", "Chambers", "Armoury", "Kitchens"};

const Style rooms_style = {lay_out, nouns, COUNT_OF(nouns)};
