/* Lights a painted plot, and brings its water, molten metal and belts to life. */
#include "present/pixels.h"
#include "present/terrain/plot.h"

enum {
    RIPPLE_STRENGTH = 80,
    FLOW_TICKS = 6,
    WAVE_TICKS = 2 * FLOW_TICKS, /* for the foam to move a pixel */
};

/* What is the same for every pixel in one frame. */
typedef struct MotionPhase {
    const Easel *easel;
    const LandStyle *style;
    Image ripples, belt;
    int32_t wave, flow;
} MotionPhase;

/* Every other band of ripples is set off by a square, to hide the repeat. */
static const Colour *ripples_at(const MotionPhase *moment, Point at) {
    const int32_t stagger = at.y & 2 * TILE_ART ? TILE_ART : 0;
    return texture_pixel(&moment->ripples, at.x + stagger, at.y);
}

static Colour ripple(Colour water, Colour glint, Colour foam) {
    return colour_alpha(glint) ? colour_mix(water, foam, RIPPLE_STRENGTH) : water;
}

/* Foam clings to the shore, and a second line of it washes out and back. */
static Colour lap(const MotionPhase *moment, Colour water, int32_t distance, Point at) {
    const int32_t swell = noise_at(&moment->easel->broad, at.x + moment->flow, at.y + moment->wave);
    const int32_t reach = 2 + (swell + NOISE_PEAK) * 3 / (2 * NOISE_PEAK + 1);
    const int32_t foam = distance == MOTION_SHORE ? 170 - swell / 2 : distance == reach ? 90 : 0;
    return colour_mix(water, moment->style->shore.foam, foam);
}

static Colour seethe(const MotionPhase *moment, Colour metal, Point at) {
    const int32_t heat =
        noise_at(&moment->easel->broad, at.x + moment->wave, 2 * at.y) +
        noise_at(&moment->easel->broad, at.x - moment->wave, 2 * at.y + moment->flow);
    return colour_mix(metal, COLOUR_ORANGE, (int_clamp(heat + 30, 0, 200) / 40) * 20);
}

static Colour flowed(const MotionPhase *moment, Colour still, Point at) {
    switch (colour_alpha(still)) {
    case MOTION_RIPPLE:
        return ripple(still, *ripples_at(moment, at), moment->style->shore.foam);
    case MOTION_MOLTEN:
        return seethe(moment, still, at);
    default:
        return lap(moment, still, colour_alpha(still), at);
    }
}

static void move_liquid(Colour row[TILE_ART], const MotionPhase *moment, Point first) {
    for (int32_t x = 0; x < TILE_ART; x++) {
        if (colour_alpha(row[x]) <= MOTION_MOLTEN) {
            row[x] = flowed(moment, row[x], (Point){first.x + x, first.y});
        }
    }
}

/* The texture runs east, and is mirrored or turned for the other ways. */
static void move_belt(Colour row[TILE_ART], const Image *texture, Motion way, Point first) {
    const bool is_level = way == MOTION_BELT_EAST || way == MOTION_BELT_WEST;
    const int32_t mirror = way == MOTION_BELT_WEST || way == MOTION_BELT_NORTH ? -1 : 0;
    Colour belt[TILE_ART];
    for (int32_t x = 0; x < TILE_ART; x++) {
        belt[x] = is_level ? texture_at(texture, (first.x + x) ^ mirror, first.y)
                           : texture_at(texture, first.y ^ mirror, first.x + x);
    }
    for (int32_t x = 0; x < TILE_ART; x += PIXEL_LANES) {
        const Pixels still = pixels_load(row + x);
        const Wash lamp = wash_multiplying(still);
        const Pixels is_belt = (Pixels)(still >> 24 == (uint32_t)way);
        const Pixels moved = pixels_washed(pixels_load(belt + x), &lamp) | 0xff000000U;
        pixels_store(row + x, (moved & is_belt) | (still & ~is_belt));
    }
}

static void light_row(Colour *out, const Colour *in, int32_t count, Colour light) {
    const Wash lamp = wash_multiplying(pixels_of(light));
    for (int32_t x = 0; x < count; x += PIXEL_LANES) {
        pixels_store(out + x, pixels_washed(pixels_load(in + x), &lamp) | 0xff000000U);
    }
}

static void move_square(Plot *plot, const MovingSquare *square, const MotionPhase *moment) {
    Point first = point_add(point_times(plot->survey.corner, TILE_ART), square->corner);
    for (int32_t y = 0; y < TILE_ART; y++, first.y++) {
        Colour row[TILE_ART];
        memcpy(row, square->still[y], sizeof row);
        if (square->belt != MOTION_NONE) {
            move_belt(row, &moment->belt, square->belt, first);
        }
        if (square->has_liquid) {
            move_liquid(row, moment, first);
        }
        light_row(&plot->pixels[(square->corner.y + y) * PLOT_ART + square->corner.x], row,
                  TILE_ART, plot->survey.light);
    }
}

/* Belts are quicker than liquids, which would be wasteful to move along with them. */
static bool is_behind(const MovingSquare *square, Beat beat) {
    const Beat last = square->beat;
    return (square->belt != MOTION_NONE && beat.belt != last.belt) ||
           (square->has_liquid && (beat.ripples != last.ripples || beat.flow != last.flow));
}

void plot_move(Plot *plot, const Easel *easel, const Tileset *tileset, Rect seen, int32_t tick) {
    const MotionPhase moment = {
        .easel = easel,
        .style = tileset->style,
        .ripples = sprite_frame_at(tileset->textures[MATERIAL_WATER], tick),
        .belt = sprite_frame_at(tileset->conveyor, tick),
        .wave = tick / WAVE_TICKS,
        .flow = tick / FLOW_TICKS,
    };
    const Beat beat = {moment.ripples.pixels, moment.belt.pixels, moment.flow};
    for (MovingSquare *square = plot->moving; square < plot->moving + plot->moving_count;
         square++) {
        const Rect area = {square->corner.x, square->corner.y, TILE_ART, TILE_ART};
        if (is_behind(square, beat) && rect_overlap(area, seen).width > 0) {
            move_square(plot, square, &moment);
            square->beat = beat;
        }
    }
}

static void set_aside_if_moving(Plot *plot, Point corner) {
    MovingSquare square = {.corner = corner, .belt = MOTION_NONE};
    Colour common = NO_TINT;
    for (int32_t y = 0; y < TILE_ART; y++) {
        for (int32_t x = 0; x < TILE_ART; x++) {
            square.still[y][x] = plot->pixels[(corner.y + y) * PLOT_ART + corner.x + x];
            common &= square.still[y][x];
        }
    }
    if (colour_alpha(common) == MOTION_NONE) {
        return;
    }
    for (int32_t i = 0; i < TILE_ART * TILE_ART; i++) {
        const Motion motion = (Motion)colour_alpha(square.still[i / TILE_ART][i % TILE_ART]);
        square.has_liquid |= motion <= MOTION_MOLTEN;
        square.belt = motion > MOTION_MOLTEN && motion <= MOTION_BELT_NORTH ? motion : square.belt;
    }
    plot->moving[plot->moving_count++] = square;
}

void plot_finish(Plot *plot) {
    plot->moving_count = 0;
    for (int32_t y = 0; y < PLOT_SQUARES; y++) {
        for (int32_t x = 0; x < PLOT_SQUARES; x++) {
            set_aside_if_moving(plot, square_corner(x, y));
        }
    }
    light_row(plot->pixels, plot->pixels, COUNT_OF(plot->pixels), plot->survey.light);
}
