/* From an object's pixels to the level's squares. */
#include <math.h>

#include "level/tiled/object.h"

static Spot turned(Spot spot, double degrees) {
    if (degrees == 0) {
        return spot;
    }
    /* Rounded, so that right angles are exact, and the same with every maths library. */
    const double cosine = round(cos(degrees * M_PI / 180) * 65536) / 65536;
    const double sine = round(sin(degrees * M_PI / 180) * 65536) / 65536;
    return (Spot){spot.x * cosine - spot.y * sine, spot.x * sine + spot.y * cosine};
}

Spot object_corner(const Object *object) {
    if (object->gid == 0) {
        return (Spot){0, 0};
    }
    const Point anchor = object->tileset != NULL ? object->tileset->anchor : (Point){0, 2};
    return (Spot){-object->size.x * anchor.x / 2, -object->size.y * anchor.y / 2};
}

static Spot position_of(const Object *object) {
    return (Spot){object->at.x + object->layer->x, object->at.y + object->layer->y};
}

Point object_square_at(const TiledArt *art, const Object *object, Spot spot) {
    const Spot at = position_of(object);
    spot = turned(spot, object->degrees);
    return (Point){(int32_t)number_clamp(floor((at.x + spot.x) / art->tile_width)),
                   (int32_t)number_clamp(floor((at.y + spot.y) / art->tile_height))};
}

Point object_square(const TiledArt *art, const Object *object) {
    const Spot corner = object_corner(object);
    const Spot centre = {corner.x + object->size.x / 2, corner.y + object->size.y / 2};
    return object_square_at(art, object, object->point_count > 0 ? object->points[0] : centre);
}

/* A ray to the right crosses an odd number of edges. */
static bool polygon_covers(const Object *object, Spot spot) {
    bool is_inside = false;
    for (int32_t i = 0; i < object->point_count; i++) {
        const Spot a = object->points[i];
        const Spot b = object->points[(i + 1) % object->point_count];
        if ((a.y > spot.y) != (b.y > spot.y) &&
            spot.x < a.x + (b.x - a.x) * (spot.y - a.y) / (b.y - a.y)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

static bool covers(const TiledArt *art, const Object *object, Point square) {
    const Spot at = position_of(object);
    const Spot spot = turned((Spot){(square.x + 0.5) * art->tile_width - at.x,
                                    (square.y + 0.5) * art->tile_height - at.y},
                             -object->degrees);
    if (object->point_count > 0) {
        return object->shape == SHAPE_POLYGON && polygon_covers(object, spot);
    }
    if (object->size.x <= 0 || object->size.y <= 0) {
        return false;
    }
    const Spot corner = object_corner(object);
    const double x = (spot.x - corner.x) / object->size.x - 0.5;
    const double y = (spot.y - corner.y) / object->size.y - 0.5;
    if (object->shape == SHAPE_ELLIPSE) {
        return x * x + y * y <= 0.25;
    }
    return x > -0.5 && x <= 0.5 && y > -0.5 && y <= 0.5;
}

/* The squares of the map that it may touch. */
static Rect bounds_of(const TiledArt *art, const Object *object) {
    const Spot near = object_corner(object);
    const Spot far = {near.x + object->size.x, near.y + object->size.y};
    const Spot corners[] = {near, {far.x, near.y}, far, {near.x, far.y}};
    const Spot *points = object->point_count > 0 ? object->points : corners;
    const int32_t count = object->point_count > 0 ? object->point_count : COUNT_OF(corners);
    Point low = {art->width, art->height};
    Point high = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        const Point square = object_square_at(art, object, points[i]);
        low = (Point){int_clamp(square.x, 0, low.x), int_clamp(square.y, 0, low.y)};
        high = (Point){int_clamp(square.x + 1, high.x, art->width),
                       int_clamp(square.y + 1, high.y, art->height)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

bool object_fill(TiledReader *reader, const Object *object, TileId tile) {
    const TiledArt *art = &reader->art;
    const Rect bounds = bounds_of(art, object);
    const size_t tests = (size_t)bounds.width * (size_t)bounds.height + 1;
    if (!budget_spend(&reader->budget, tests * (size_t)(object->point_count + 8), object->line)) {
        return false;
    }
    bool covers_any = false;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (covers(art, object, (Point){x, y})) {
                covers_any = true;
                draft_paint(reader->draft, (Point){x, y}, tile, object->line);
            }
        }
    }
    const Point square = object_square(art, object);
    if (!covers_any && map_contains(reader->draft->level.map, square)) {
        draft_paint(reader->draft, square, tile, object->line);
    }
    return true;
}
