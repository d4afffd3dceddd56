/* Draws a painted plot, and brings its water, molten metal and belts to life. */
#include "present/terrain/plot.h"

#include <string.h>

enum {
    RIPPLE_STRENGTH = 80,
    WAVE_TICKS = 14, /* for the foam to move a pixel */
    FLOW_TICKS = 6,
};

/* What is the same for every pixel in one frame. */
typedef struct Moment {
    const Easel *easel;
    const Style *style;
    Image ripples, belt;
    int32_t wave, flow;
} Moment;

/* Every other band of ripples is set off by a square, to hide the repeat. */
static const Colour *ripples_at(const Moment *moment, Point at) {
    const int32_t stagger = at.y & 2 * TILE_ART ? TILE_ART : 0;
    return texture_pixel(&moment->ripples, at.x + stagger, at.y);
}

static Colour ripple(Colour water, Colour glint, Colour foam) {
    return colour_alpha(glint) ? colour_mix(water, foam, RIPPLE_STRENGTH) : water;
}

/* Foam clings to the shore, and a second line of it washes out and back. */
static Colour lap(const Moment *moment, Colour water, int32_t distance, Point at) {
    const int32_t swell = noise_at(&moment->easel->broad, at.x + moment->flow, at.y + moment->wave);
    const int32_t reach = 2 + (swell + NOISE_PEAK) * 3 / (2 * NOISE_PEAK + 1);
    const int32_t foam = distance == MOTION_SHORE ? 170 - swell / 2 : distance == reach ? 90 : 0;
    return colour_mix(water, moment->style->foam, foam);
}

static Colour seethe(const Moment *moment, Colour metal, Point at) {
    const int32_t heat =
        noise_at(&moment->easel->broad, at.x + moment->wave, 2 * at.y) +
        noise_at(&moment->easel->broad, at.x - moment->wave, 2 * at.y + moment->flow);
    return colour_mix(metal, COLOUR_ORANGE, (int_clamp(heat + 30, 0, 200) / 40) * 20);
}

static Colour move_pixel(const Moment *moment, Colour still, Point at) {
    switch (colour_alpha(still)) {
    case MOTION_RIPPLE:
        return ripple(still, *ripples_at(moment, at), moment->style->foam);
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

/* The quick way for a whole square of open water, of which a lake is mostly made. */
static void ripple_square(const Moment *moment, Canvas *canvas, Point corner, Point to_map) {
    const Colour foam = moment->style->foam;
    for (int32_t y = corner.y; y < corner.y + TILE_ART; y++) {
        Colour glints[TILE_ART];
        memcpy(glints, ripples_at(moment, point_add((Point){corner.x, y}, to_map)), sizeof glints);
        Colour *row = canvas_at(canvas, corner.x, y);
        for (int32_t x = 0; x < TILE_ART; x++) {
            row[x] = colour_with_alpha(ripple(row[x], glints[x], foam), OPAQUE);
        }
    }
}

/* `to_map` takes a pixel of the canvas to its place on the map. */
static void move_area(const Moment *moment, Canvas *canvas, Rect area, Point to_map) {
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        Colour *row = canvas_at(canvas, 0, y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (colour_alpha(row[x]) != OPAQUE) {
                const Point at = {x + to_map.x, y + to_map.y};
                row[x] = colour_with_alpha(move_pixel(moment, row[x], at), OPAQUE);
            }
        }
    }
}

void plot_draw(const Plot *plot, const Easel *easel, const Tileset *tileset, Canvas *canvas,
               Point at, int32_t tick) {
    canvas_copy(canvas, (Image){plot->pixels, PLOT_ART, PLOT_ART, PLOT_ART, {0, 0}}, at);
    const Moment moment = {
        .easel = easel,
        .style = tileset->style,
        .ripples = sprite_frame_at(tileset->textures[MATERIAL_WATER], tick),
        .belt = sprite_frame_at(tileset->conveyor, tick),
        .wave = tick / WAVE_TICKS,
        .flow = tick / FLOW_TICKS,
    };
    const Point to_map = point_sub(point_times(plot->survey.corner, TILE_ART), at);
    for (int32_t y = 0; y < PLOT_SQUARES; y++) {
        for (int32_t x = 0; x < PLOT_SQUARES; x++) {
            if (plot->motions[y][x] == MOTION_NONE) {
                continue;
            }
            const Rect square = {at.x + x * TILE_ART, at.y + y * TILE_ART, TILE_ART, TILE_ART};
            const Rect seen = rect_overlap(square, canvas->clip);
            if (plot->motions[y][x] == MOTION_RIPPLE && seen.width == TILE_ART &&
                seen.height == TILE_ART) {
                ripple_square(&moment, canvas, (Point){seen.x, seen.y}, to_map);
            } else {
                move_area(&moment, canvas, seen, to_map);
            }
        }
    }
}
