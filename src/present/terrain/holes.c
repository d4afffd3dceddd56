/* Sinks water and pits below the land: a bank or a cliff on the far side, foam all round. */
#include "present/terrain/plot.h"

enum {
    /* Distances are in half pixels, so that a diagonal step can be 3. */
    STRAIGHT = 2,
    DIAGONAL = 3,

    FAR = SHORE_REACH * STRAIGHT,
};

static bool is_hole(int32_t material) {
    return material <= MATERIAL_SHALLOWS;
}

static bool has_holes(const Easel *easel) {
    for (int32_t y = -1; y <= PLOT_SQUARES; y++) {
        for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
            const TileForm ground = easel_ground(easel, x, y);
            if (ground == FORM_WATER || ground == FORM_SHALLOWS || ground == FORM_PIT ||
                ground == FORM_BRIDGE) {
                return true;
            }
        }
    }
    return false;
}

/* Paints a column's banks and cliffs, and notes in the scratch plane what lies open beyond them. */
static void hang_faces(Easel *easel, int32_t x) {
    const Image cliff = sprite_frame(easel->tileset->cliff, 0);
    const Image bank = sprite_frame(easel->tileset->bank, 0);
    int32_t drop = TILE_ART;
    int32_t above = plane_get(&easel->materials, x, -PLANE_MARGIN);
    for (int32_t y = -PLANE_MARGIN; y < PLOT_ART + SHORE_REACH; y++) {
        const int32_t material = plane_get(&easel->materials, x, y);
        drop = material < above ? 0 : drop + 1;
        /* Shallows have no bank, to show that they can be walked into, and make none for water. */
        const bool is_waded = material == MATERIAL_SHALLOWS ||
                              (above == MATERIAL_SHALLOWS && material == MATERIAL_WATER);
        drop = is_waded ? TILE_ART : drop;
        above = material;
        if (!is_hole(material)) {
            continue;
        }
        const Image *face = material == MATERIAL_PIT ? &cliff : &bank;
        if (drop >= face->height) {
            plane_set(&easel->scratch, x, y, FAR);
        } else if (rect_contains(easel->canvas.clip, (Point){x, y})) {
            const Image row = image_part(*face, (Rect){0, drop, face->width, 1});
            *canvas_at(&easel->canvas, x, y) = texture_at(&row, x, 0);
        }
    }
}

/* One of the two sweeps of a chamfer distance transform; `way` is 1 or -1. */
static void sweep_distances(Plane *distances, int32_t way) {
    const int32_t side = PLOT_ART + 2 * (SHORE_REACH - 1);
    const int32_t start = way > 0 ? 1 - SHORE_REACH : side - SHORE_REACH;
    for (int32_t y = start; y != start + way * side; y += way) {
        for (int32_t x = start; x != start + way * side; x += way) {
            const int32_t own = plane_get(distances, x, y);
            if (own == 0) {
                continue;
            }
            const int32_t straight =
                int_min(plane_get(distances, x - way, y), plane_get(distances, x, y - way));
            const int32_t diagonal =
                int_min(plane_get(distances, x - 1, y - way), plane_get(distances, x + 1, y - way));
            plane_set(distances, x, y,
                      int_min(own, int_min(straight + STRAIGHT, diagonal + DIAGONAL)));
        }
    }
}

static Colour rippling(Colour water, int32_t distance) {
    return colour_with_alpha(water, int_min(distance / STRAIGHT, MOTION_RIPPLE));
}

static Colour water_colour(const LandStyle *style, Colour deep, int32_t distance) {
    const int32_t shallowness = distance < FAR / 2 ? OPAQUE : distance < FAR ? OPAQUE / 2 : 0;
    return rippling(colour_mix(deep, style->shore.shallows, shallowness), distance);
}

static Colour pit_colour(const LandStyle *style, Colour deep, int32_t distance) {
    const int32_t pixels = distance / STRAIGHT;
    if (!style->lighting.pits) {
        return pixels <= 2 ? colour_mix(deep, COLOUR_NIGHT, OPAQUE / pixels) : deep;
    }
    /* Molten metal is brightest where it licks the sides. */
    const int32_t heat = pixels <= 2 ? OPAQUE * 3 / 4 / pixels : 0;
    return colour_with_alpha(colour_mix(deep, COLOUR_ORANGE, heat), MOTION_MOLTEN);
}

void holes_paint(Easel *easel) {
    if (!has_holes(easel)) {
        return;
    }
    plane_clear(&easel->scratch);
    for (int32_t x = -SHORE_REACH; x < PLOT_ART + SHORE_REACH; x++) {
        hang_faces(easel, x);
    }
    sweep_distances(&easel->scratch, 1);
    sweep_distances(&easel->scratch, -1);
    const LandStyle *style = easel->tileset->style;
    for (int32_t y = 0; y < PLOT_ART; y++) {
        Colour *row = canvas_at(&easel->canvas, 0, y);
        for (int32_t x = 0; x < PLOT_ART; x++) {
            const int32_t distance = plane_get(&easel->scratch, x, y);
            if (distance > 0) {
                const int32_t material = plane_get(&easel->materials, x, y);
                row[x] = material == MATERIAL_PIT     ? pit_colour(style, row[x], distance)
                         : material == MATERIAL_WATER ? water_colour(style, row[x], distance)
                                                      : rippling(row[x], distance);
            }
        }
    }
}
