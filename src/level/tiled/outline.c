#include "level/tiled/outline.h"

#include <math.h>

#include "level/tiled/node.h"

static Spot apply_without_shift(const Transform *transform, Spot spot) {
    return (Spot){spot.x * transform->across.x + spot.y * transform->down.x,
                  spot.x * transform->across.y + spot.y * transform->down.y};
}

static Spot apply(const Transform *transform, Spot spot) {
    spot = apply_without_shift(transform, spot);
    return (Spot){spot.x + transform->shift.x, spot.y + transform->shift.y};
}

static double determinant_of(const Transform *transform) {
    return transform->across.x * transform->down.y - transform->across.y * transform->down.x;
}

Transform transform_turn(Spot pivot, double degrees) {
    /* Rounded, so that right angles are exact, and the same with every maths library. */
    const double cosine = round(cos(degrees * M_PI / 180) * 65536) / 65536;
    const double sine = round(sin(degrees * M_PI / 180) * 65536) / 65536;
    return (Transform){{cosine, sine}, {-sine, cosine}, pivot};
}

Transform transform_tile(Spot size, TiledBox box, uint32_t gid) {
    const bool flips_x = (gid & TILED_FLIP_X) != 0;
    const bool flips_y = (gid & TILED_FLIP_Y) != 0;
    const Spot side = {flips_x ? -box.width : box.width, flips_y ? -box.height : box.height};
    const Spot corner = {box.x + (flips_x ? box.width : 0), box.y + (flips_y ? box.height : 0)};
    size = (Spot){fmax(size.x, 1), fmax(size.y, 1)};
    return (gid & TILED_FLIP_DIAGONAL) != 0
               ? (Transform){{0, side.y / size.x}, {side.x / size.y, 0}, corner}
               : (Transform){{side.x / size.x, 0}, {0, side.y / size.y}, corner};
}

Transform transform_chain(const Transform *outer, const Transform *inner) {
    return (Transform){apply_without_shift(outer, inner->across),
                       apply_without_shift(outer, inner->down), apply(outer, inner->shift)};
}

Spot outline_place(const TiledArt *art, const Outline *outline, Spot spot) {
    spot = apply(&outline->transform, spot);
    return (Spot){number_clamp(spot.x / art->tile_width), number_clamp(spot.y / art->tile_height)};
}

Point outline_square_at(const TiledArt *art, const Outline *outline, Spot spot) {
    spot = outline_place(art, outline, spot);
    return (Point){(int32_t)floor(spot.x), (int32_t)floor(spot.y)};
}

/* `across` and `down` run from 0 to 1. */
static Spot spot_in_box(TiledBox box, double across, double down) {
    return (Spot){box.x + box.width * across, box.y + box.height * down};
}

Point outline_middle(const TiledArt *art, const Outline *outline) {
    Spot middle = outline->point_count > 0 ? (Spot){0, 0} : spot_in_box(outline->box, 0.5, 0.5);
    for (int32_t i = 0; i < outline->point_count; i++) {
        middle.x += outline->points[i].x / outline->point_count;
        middle.y += outline->points[i].y / outline->point_count;
    }
    return outline_square_at(art, outline, middle);
}

int32_t outline_corner_count(const Outline *outline) {
    return outline->point_count > 0 ? outline->point_count + (outline->form == OUTLINE_POLYGON) : 5;
}

Spot outline_corner(const Outline *outline, int32_t index) {
    /* Just inside the box, so that an edge on the line between two squares is in the box's own. */
    static const Spot box[] = {{0.001, 0.001}, {0.999, 0.001}, {0.999, 0.999}, {0.001, 0.999}};
    static const Spot diamond[] = {{0.5, 0.001}, {0.999, 0.5}, {0.5, 0.999}, {0.001, 0.5}};
    if (outline->point_count > 0) {
        return outline->points[index % outline->point_count];
    }
    const Spot corner = (outline->form == OUTLINE_ELLIPSE ? diamond : box)[index % 4];
    return spot_in_box(outline->box, corner.x, corner.y);
}

Rect outline_bounds(const TiledArt *art, const Outline *outline) {
    Point low = {art->width, art->height};
    Point high = {0, 0};
    for (int32_t i = 0; i < (outline->point_count > 0 ? outline->point_count : 4); i++) {
        const Spot spot = outline->point_count > 0 ? outline->points[i]
                                                   : spot_in_box(outline->box, i & 1, i >> 1);
        const Point square = outline_square_at(art, outline, spot);
        low = (Point){int_clamp(square.x, 0, low.x), int_clamp(square.y, 0, low.y)};
        high = (Point){int_clamp(square.x + 1, high.x, art->width),
                       int_clamp(square.y + 1, high.y, art->height)};
    }
    return (Rect){low.x, low.y, int_max(high.x - low.x, 0), int_max(high.y - low.y, 0)};
}

/* A ray to the right crosses an odd number of edges. */
static bool polygon_covers(const Outline *outline, Spot spot) {
    bool is_inside = false;
    for (int32_t i = 0; i < outline->point_count; i++) {
        const Spot a = outline->points[i];
        const Spot b = outline->points[(i + 1) % outline->point_count];
        if ((a.y > spot.y) != (b.y > spot.y) &&
            spot.x < a.x + (b.x - a.x) * (spot.y - a.y) / (b.y - a.y)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

bool outline_covers(const TiledArt *art, const Outline *outline, Point square) {
    const Transform *to_map = &outline->transform;
    const double determinant = determinant_of(to_map);
    if (determinant == 0) {
        return false;
    }
    const Spot from = {(square.x + 0.5) * art->tile_width - to_map->shift.x,
                       (square.y + 0.5) * art->tile_height - to_map->shift.y};
    const Spot spot = {(from.x * to_map->down.y - from.y * to_map->down.x) / determinant,
                       (from.y * to_map->across.x - from.x * to_map->across.y) / determinant};
    if (outline->point_count > 0) {
        return outline->form == OUTLINE_POLYGON && polygon_covers(outline, spot);
    }
    if (outline->box.width <= 0 || outline->box.height <= 0) {
        return false;
    }
    const double x = (spot.x - outline->box.x) / outline->box.width - 0.5;
    const double y = (spot.y - outline->box.y) / outline->box.height - 0.5;
    if (outline->form == OUTLINE_ELLIPSE) {
        return x * x + y * y <= 0.25;
    }
    return x > -0.5 && x <= 0.5 && y > -0.5 && y <= 0.5;
}

double outline_area(const TiledArt *art, const Outline *outline) {
    double area = outline->point_count > 0 ? 0 : outline->box.width * outline->box.height;
    area *= outline->form == OUTLINE_ELLIPSE ? M_PI / 4 : 1;
    for (int32_t i = 0; outline->form == OUTLINE_POLYGON && i < outline->point_count; i++) {
        const Spot a = outline_corner(outline, i);
        const Spot b = outline_corner(outline, i + 1);
        area += (a.x * b.y - a.y * b.x) / 2;
    }
    return fabs(area * determinant_of(&outline->transform)) / art->tile_width / art->tile_height;
}
