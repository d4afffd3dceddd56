#include "level/generate/contour.h"

#include "base/rng.h"

enum {
    NOISE_SCALE = 5, /* squares between the bumps of an edge */
    NOISE_RANGE = 256,
    NOISE_ORIGIN = 100, /* keeps what is off the map from going below 0 */
};

static int32_t bump(uint32_t salt, int32_t x, int32_t y) {
    return (int32_t)(scramble((uint64_t)salt << 32 | (uint32_t)(y << 16 | x)) % NOISE_RANGE);
}

/* Value noise: random heights on a coarse grid, and slopes between them. */
static int32_t noise(uint32_t salt, Point square) {
    square = point_add(square, (Point){NOISE_ORIGIN, NOISE_ORIGIN});
    const int32_t x = square.x / NOISE_SCALE;
    const int32_t y = square.y / NOISE_SCALE;
    const int32_t right = square.x % NOISE_SCALE;
    const int32_t down = square.y % NOISE_SCALE;
    const int32_t left = NOISE_SCALE - right;
    const int32_t upper = bump(salt, x, y) * left + bump(salt, x + 1, y) * right;
    const int32_t lower = bump(salt, x, y + 1) * left + bump(salt, x + 1, y + 1) * right;
    return (upper * (NOISE_SCALE - down) + lower * down) / (NOISE_SCALE * NOISE_SCALE);
}

/* An ellipse; but a long one has straight sides between two round ends. */
static bool is_in_round(Rect rect, Point inset) {
    const int64_t across = int_min(rect.width, rect.height * 3 / 2);
    const int64_t down = int_min(rect.height, rect.width * 3 / 2);
    const int64_t x = int_max(0, (int32_t)across - 2 * inset.x - 1) * down;
    const int64_t y = int_max(0, (int32_t)down - 2 * inset.y - 1) * across;
    return x * x + y * y <= across * across * down * down;
}

bool contour_holds(Contour contour, uint32_t salt, Point square) {
    Rect rect = contour.rect;
    if (contour.waver > 0) {
        const int32_t swell = noise(salt, square) * (2 * contour.waver + 1) / NOISE_RANGE;
        rect = rect_grown(rect, swell - contour.waver);
    }
    const Point inset = rect_inset_of(rect, square);
    const int32_t breadth = int_min(rect.width, rect.height);
    if (inset.x < 0 || inset.y < 0) {
        return false;
    }
    switch (contour.corners) {
    case CORNERS_CUT:
        return inset.x + inset.y >= breadth * 3 / 10;
    case CORNERS_ROUND:
        return is_in_round(rect, inset);
    case CORNERS_NOTCHED:
        return int_max(inset.x, inset.y) >= breadth / 5;
    default:
        return true;
    }
}
