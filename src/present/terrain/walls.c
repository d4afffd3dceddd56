/* Walls are first drawn as a shape, and each pixel is then coloured by what lies next to it, so
 * every way in which they can join comes out right. They keep within the squares that block. */
#include "present/terrain/plot.h"

enum {
    TOP_HEIGHT = TILE_ART - FACE_HEIGHT,
    COPING = 5, /* the rim round the core of a thick wall */
    TRIM_PERCENT = 24,
    BEVEL = 170,
};

typedef enum Part {
    PART_AIR,
    PART_FACE,
    PART_TOP,
    PART_CORE,
} Part;

static bool is_doorway(const Easel *easel, int32_t x, int32_t y) {
    return easel_top(easel, x, y) == FORM_DOORWAY || easel_ground(easel, x, y) == FORM_DOORWAY;
}

static bool is_masonry(const Easel *easel, int32_t x, int32_t y) {
    return easel_is_wall(easel, x, y) || is_doorway(easel, x, y);
}

static void round_corner(Easel *easel, int32_t x, int32_t y, Point way) {
    if (is_masonry(easel, x + way.x, y) || is_masonry(easel, x, y + way.y)) {
        return;
    }
    const int32_t cut = way.y < 0 ? easel->tileset->style->walls.rounding : 1;
    const Point tip = {x * TILE_ART + (way.x > 0 ? TILE_ART - 1 : 0),
                       y * TILE_ART + (way.y > 0 ? TILE_ART - 1 : 0)};
    for (int32_t down = 0; down < cut; down++) {
        for (int32_t in = 0; in + down < cut; in++) {
            plane_set(&easel->scratch, tip.x - way.x * in, tip.y - way.y * down, PART_AIR);
        }
    }
}

/* Knocks a stone out of an open edge of the top. */
static void chip(Easel *easel, int32_t x, int32_t y) {
    if (easel_roll(easel, x, y, ROLL_RUIN, 100) >= easel->tileset->style->walls.ruin) {
        return;
    }
    const Point corner = square_corner(x, y);
    const int32_t along = 3 + easel_roll(easel, x, y, ROLL_X, 6);
    const int32_t side = easel_roll(easel, x, y, ROLL_Y, 2) ? 1 : -1;
    if (!is_masonry(easel, x, y - 1)) {
        plane_fill(&easel->scratch, (Rect){corner.x + along, corner.y, 5, 1}, PART_AIR);
        plane_fill(&easel->scratch, (Rect){corner.x + along + 1, corner.y + 1, 2, 1}, PART_AIR);
    } else if (!is_masonry(easel, x + side, y) && easel_is_wall(easel, x, y + 1)) {
        const int32_t edge = corner.x + (side > 0 ? TILE_ART - 1 : 0);
        plane_fill(&easel->scratch, (Rect){edge, corner.y + along, 1, 5}, PART_AIR);
        plane_fill(&easel->scratch, (Rect){edge - side, corner.y + along + 1, 1, 2}, PART_AIR);
    }
}

static void shape_square(Easel *easel, int32_t x, int32_t y) {
    const Rect square = square_rect(x, y);
    plane_fill(&easel->scratch, square, PART_TOP);
    if (!easel_is_wall(easel, x, y + 1)) {
        plane_fill(&easel->scratch, (Rect){square.x, square.y + TOP_HEIGHT, TILE_ART, FACE_HEIGHT},
                   PART_FACE);
    }
    for (int32_t direction = SOUTH_EAST; direction < DIRECTION_COUNT; direction += 2) {
        round_corner(easel, x, y, direction_step(direction));
    }
    chip(easel, x, y);
}

/* A core lies wherever four walls meet. */
static void shape_core(Easel *easel, int32_t x, int32_t y) {
    if (easel_is_wall(easel, x, y) && easel_is_wall(easel, x + 1, y) &&
        easel_is_wall(easel, x, y + 1) && easel_is_wall(easel, x + 1, y + 1)) {
        const Point corner = square_corner(x, y);
        const Rect core = {corner.x + COPING, corner.y + COPING - 1, 2 * (TILE_ART - COPING),
                           TILE_ART};
        plane_fill(&easel->scratch, core, PART_CORE);
    }
}

static Colour top_colour(const Easel *easel, Colour stone, int32_t x, int32_t y) {
    const LandStyle *style = easel->tileset->style;
    const Plane *parts = &easel->scratch;
    if (plane_get(parts, x - 1, y) == PART_FACE || plane_get(parts, x + 1, y) == PART_FACE) {
        return colour_mix(style->walls.shade, style->walls.outline, OPAQUE / 2);
    }
    if (plane_get(parts, x, y - 2) == PART_AIR || plane_get(parts, x - 2, y) <= PART_FACE) {
        return colour_mix(stone, style->walls.light, BEVEL);
    }
    if (plane_get(parts, x + 2, y) <= PART_FACE || plane_get(parts, x, y + 1) == PART_FACE) {
        return colour_mix(stone, style->walls.shade, BEVEL);
    }
    return stone;
}

static Colour core_colour(const Easel *easel, Colour stone, int32_t x, int32_t y) {
    const LandStyle *style = easel->tileset->style;
    const Plane *parts = &easel->scratch;
    if (plane_get(parts, x, y - 2) != PART_CORE || plane_get(parts, x - 1, y) != PART_CORE) {
        return colour_multiply(stone, style->lighting.shadow);
    }
    if (plane_get(parts, x, y + 1) != PART_CORE || plane_get(parts, x + 1, y) != PART_CORE) {
        return style->walls.light;
    }
    return stone;
}

static bool is_outline(const Plane *parts, int32_t x, int32_t y) {
    return plane_get(parts, x - 1, y) == PART_AIR || plane_get(parts, x + 1, y) == PART_AIR ||
           plane_get(parts, x, y - 1) == PART_AIR || plane_get(parts, x, y + 1) == PART_AIR;
}

static void colour_square(Easel *easel, int32_t square_x, int32_t square_y) {
    const Tileset *tileset = easel->tileset;
    const Point square = easel_map_square(easel, square_x, square_y);
    const Image top = texture_for_square(tileset->wall_top, square);
    const Image core = texture_for_square(tileset->wall_core, square);
    const Image face = easel_variant(easel, square_x, square_y, tileset->wall_face);
    const Rect area = square_rect(square_x, square_y);
    const bool is_cracked = easel_top_tile(easel, square_x, square_y)->is_fragile;
    const Colour stain = is_cracked ? tileset->style->walls.cracked : 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        Colour *row = canvas_at(&easel->canvas, 0, y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t part = plane_get(&easel->scratch, x, y);
            if (part == PART_AIR) {
                continue;
            }
            if (is_outline(&easel->scratch, x, y)) {
                row[x] = tileset->style->walls.outline;
                continue;
            }
            if (part == PART_FACE) {
                row[x] = face.pixels[(y - area.y - TOP_HEIGHT) * face.pitch + x - area.x];
            } else if (part == PART_TOP) {
                row[x] = top_colour(easel, texture_at(&top, x, y), x, y);
            } else {
                row[x] = core_colour(easel, texture_at(&core, x, y), x, y);
            }
            row[x] = colour_over(row[x], stain);
        }
    }
}

static void paint_wall(Easel *easel, int32_t x, int32_t y) {
    const Tileset *tileset = easel->tileset;
    const bool shows_face = !easel_is_wall(easel, x, y + 1);
    colour_square(easel, x, y);
    const LandTile *wall = easel_top_tile(easel, x, y);
    if (wall->sprite) {
        easel_lay(easel, x, y, shows_face ? wall->sprite : wall->other);
    } else if (shows_face && easel_roll(easel, x, y, ROLL_CHANCE, 100) < TRIM_PERCENT) {
        const int32_t variant = easel_roll(easel, x, y, ROLL_TRIM, tileset->wall_trim->frame_count);
        const Image trim = sprite_frame(tileset->wall_trim, variant);
        const Point at = point_add(square_middle(x, y), (Point){0, 1});
        canvas_blit(&easel->canvas, trim, at, (Paint){0});
    }
}

static void paint_doorway(Easel *easel, int32_t x, int32_t y) {
    const LandTile *doorway = easel_top(easel, x, y) == FORM_DOORWAY
                                  ? easel_top_tile(easel, x, y)
                                  : easel_ground_tile(easel, x, y);
    const int32_t across = is_masonry(easel, x - 1, y) + is_masonry(easel, x + 1, y);
    const int32_t along = is_masonry(easel, x, y - 1) + is_masonry(easel, x, y + 1);
    easel_lay(easel, x, y, along > across ? doorway->other : doorway->sprite);
}

void walls_paint(Easel *easel) {
    plane_clear(&easel->scratch);
    for (int32_t y = -1; y <= PLOT_SQUARES; y++) {
        for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
            if (easel_is_wall(easel, x, y)) {
                shape_square(easel, x, y);
            }
        }
    }
    for (int32_t y = -2; y <= PLOT_SQUARES; y++) {
        for (int32_t x = -2; x <= PLOT_SQUARES; x++) {
            shape_core(easel, x, y);
        }
    }
    for (int32_t y = 0; y < PLOT_SQUARES; y++) {
        for (int32_t x = 0; x < PLOT_SQUARES; x++) {
            if (easel_is_wall(easel, x, y)) {
                paint_wall(easel, x, y);
            } else if (is_doorway(easel, x, y)) {
                paint_doorway(easel, x, y);
            }
        }
    }
}
