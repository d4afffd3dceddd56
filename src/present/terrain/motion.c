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

static Colour move_pixel(const MotionPhase *moment, Colour still, Point at) {
    switch (colour_alpha(still)) {
    case MOTION_RIPPLE:
        return ripple(still, *ripples_at(moment, at), moment->style->shore.foam);
    case MOTION_MOLTEN:
        return seethe(moment, still, at);
    case MOTION_BELT_EAST:
        return colour_multiply(texture_at(&moment->belt, at.x, at.y), still);
    case MOTION_BELT_SOUTH:
        return colour_multiply(texture_at(&moment->belt, at.y, at.x), still);
    case MOTION_BELT_WEST:
        return colour_multiply(texture_at(&moment->belt, -1 - at.x, at.y), still);
    case MOTION_BELT_NORTH:
        return colour_multiply(texture_at(&moment->belt, -1 - at.y, at.x), still);
    default:
        return lap(moment, still, colour_alpha(still), at);
    }
}

static void light_row(Colour *out, const Colour *in, int32_t count, Colour light) {
    const Wash wash = wash_multiplying(light);
    for (int32_t x = 0; x < count; x += PIXEL_LANES) {
        pixels_store(out + x, pixels_washed(pixels_load(in + x), &wash) | pixels_of(0xff000000U));
    }
}

static void move_square(Plot *plot, const MotionPhase *moment, Point corner) {
    const Point on_map = point_add(point_times(plot->survey.corner, TILE_ART), corner);
    for (int32_t y = 0; y < TILE_ART; y++) {
        const int32_t first = (corner.y + y) * PLOT_ART + corner.x;
        Colour row[TILE_ART];
        for (int32_t x = 0; x < TILE_ART; x++) {
            const Colour still = plot->pixels[first + x];
            row[x] = colour_alpha(still) == MOTION_NONE
                         ? still
                         : move_pixel(moment, still, point_add(on_map, (Point){x, y}));
        }
        light_row(plot->moved + first, row, TILE_ART, moment->easel->light);
    }
}

static bool is_belt(const Plot *plot, const Tileset *tileset, int32_t x, int32_t y) {
    return tileset->tiles[plot->survey.grounds[y + SURVEY_MARGIN][x + SURVEY_MARGIN]].form ==
           FORM_BELT;
}

/* Belts are quicker than liquids, which would be wasteful to move along with them. */
static void move_squares(Plot *plot, const Tileset *tileset, const MotionPhase *moment) {
    const Beat beat = {moment->ripples.pixels, moment->belt.pixels, moment->wave, moment->flow,
                       moment->easel->light};
    if (plot->beat.light != beat.light) {
        light_row(plot->moved, plot->pixels, COUNT_OF(plot->moved), beat.light);
        plot->beat = (Beat){0};
    }
    const Beat last = plot->beat;
    const bool liquids_move =
        beat.ripples != last.ripples || beat.wave != last.wave || beat.flow != last.flow;
    for (int32_t y = 0; y < PLOT_SQUARES; y++) {
        for (int32_t x = 0; x < PLOT_SQUARES; x++) {
            if (plot->moves[y][x] &&
                (is_belt(plot, tileset, x, y) ? beat.belt != last.belt : liquids_move)) {
                move_square(plot, moment, square_corner(x, y));
            }
        }
    }
    plot->beat = beat;
}

void plot_move(Plot *plot, const Easel *easel, const Tileset *tileset, int32_t tick) {
    const MotionPhase moment = {
        .easel = easel,
        .style = tileset->style,
        .ripples = sprite_frame_at(tileset->textures[MATERIAL_WATER], tick),
        .belt = sprite_frame_at(tileset->conveyor, tick),
        .wave = tick / WAVE_TICKS,
        .flow = tick / FLOW_TICKS,
    };
    move_squares(plot, tileset, &moment);
}
