/* Paints each material with its texture, and picks out the edges where one lies above another. */
#include "present/terrain/plot.h"

#include <string.h>

enum {
    STAIN_STEPS = 3,
    STEP_SHADOW = 48, /* the ink under the edge of higher ground */
};

/* What one material looks like on one square. */
typedef struct GroundBrush {
    Material material;
    const Surface *surface;
    Image texture;
    int32_t shift, calm;
    Colour washes[STAIN_STEPS];
} GroundBrush;

static GroundBrush brush_for(const Easel *easel, Material material, Point square) {
    const Surface *surface = &easel->tileset->style->surfaces[material];
    /* Every other course is set off by a square, as a mason would lay it. */
    const int32_t stagger = material == MATERIAL_FLOOR && int_floor_div(square.y, 2) % 2 != 0;
    square.x += stagger;
    return (GroundBrush){
        .material = material,
        .surface = surface,
        .texture = texture_for_square(easel->tileset->textures[material], square),
        .calm = surface->calm,
        .shift = stagger * TILE_ART,
        .washes = {surface->wash, colour_mix(surface->wash, surface->stain, OPAQUE / 2),
                   surface->stain},
    };
}

static int32_t stain_at(const Easel *easel, Point at) {
    const int32_t damp =
        4 * noise_at(&easel->broad, (int32_t)((uint32_t)at.x / 4), (int32_t)((uint32_t)at.y / 3)) +
        noise_at(&easel->fine, at.x, at.y);
    return (damp > 0) + (damp > 200);
}

static Colour with_edges(const Easel *easel, const GroundBrush *brush, Colour colour, Point at) {
    const int32_t own = (int32_t)brush->material;
    const int32_t north = plane_get(&easel->materials, at.x, at.y - 1);
    const int32_t west = plane_get(&easel->materials, at.x - 1, at.y);
    const int32_t south = plane_get(&easel->materials, at.x, at.y + 1);
    const int32_t east = plane_get(&easel->materials, at.x + 1, at.y);

    if (south < own) {
        return brush->surface->lip;
    }
    if (north < own) {
        return brush->surface->light;
    }
    if (west < own) {
        return colour_mix(colour, brush->surface->light, OPAQUE * 2 / 3);
    }
    if (east < own) {
        return colour_mix(colour, brush->surface->lip, OPAQUE * 2 / 3);
    }
    if (north > own || west > own) {
        return colour_mix(colour, COLOUR_NIGHT, STEP_SHADOW);
    }
    const bool is_frosted = own == MATERIAL_ICE && (south > own || east > own);
    return is_frosted ? brush->surface->light : colour;
}

static Colour brush_colour(const Easel *easel, const GroundBrush *brush, Point on_map) {
    const Colour texel = texture_at(&brush->texture, on_map.x + brush->shift, on_map.y);
    return colour_mix(texel, brush->washes[stain_at(easel, on_map)], brush->calm);
}

/* Whether an area is all of one material. */
static bool is_plain(const Easel *easel, Rect area) {
    const int32_t first = plane_get(&easel->materials, area.x, area.y);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = &easel->materials.bytes[y + PLANE_MARGIN][area.x + PLANE_MARGIN];
        if (row[0] != first || memcmp(row, row + 1, (size_t)area.width - 1) != 0) {
            return false;
        }
    }
    return true;
}

static void paint_square(Easel *easel, int32_t square_x, int32_t square_y) {
    const Point square = easel_map_square(easel, square_x, square_y);
    const Rect area = square_rect(square_x, square_y);
    const Point origin = easel_map_pixel(easel, 0, 0);
    const bool has_edges = !is_plain(easel, rect_grown(area, 1));
    GroundBrush brush =
        brush_for(easel, (Material)plane_get(&easel->materials, area.x, area.y), square);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        Colour *row = canvas_at(&easel->canvas, 0, y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Point at = {x, y};
            if (has_edges && plane_get(&easel->materials, x, y) != (int32_t)brush.material) {
                brush = brush_for(easel, (Material)plane_get(&easel->materials, x, y), square);
            }
            const Colour colour = brush_colour(easel, &brush, point_add(origin, at));
            row[x] = has_edges ? with_edges(easel, &brush, colour, at) : colour;
        }
    }
}

void ground_paint(Easel *easel) {
    for (int32_t y = 0; y < PLOT_SQUARES; y++) {
        for (int32_t x = 0; x < PLOT_SQUARES; x++) {
            paint_square(easel, x, y);
        }
    }
}
