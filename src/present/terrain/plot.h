/* The land is painted, and kept, in plots of a few squares. A plot depends on nothing but its
 * survey: its place, its theme, its light, and the squares in and around it.
 * Squares and pixels here count from the plot's top left, and are negative in its margin. */
#pragma once

#include "present/terrain/noise.h"
#include "present/terrain/tileset.h"
#include "sim/scene.h"

enum {
    PLOT_SQUARES = 8,
    PLOT_ART = PLOT_SQUARES * TILE_ART,
    SURVEY_MARGIN = 3, /* a tree two squares off can reach in, and it looks at its neighbours */
    SURVEY_SIDE = PLOT_SQUARES + 2 * SURVEY_MARGIN,
    SHORE_REACH = 7, /* pixels from the shore */
    PLANE_MARGIN = TILE_ART + TILE_ART / 2,
    PLANE_SIDE = PLOT_ART + 2 * PLANE_MARGIN,
};

typedef struct Survey {
    int32_t theme;
    Colour light;
    Point corner; /* the map's square at the plot's top left */
    uint8_t grounds[SURVEY_SIDE][SURVEY_SIDE];
    uint8_t tops[SURVEY_SIDE][SURVEY_SIDE]; /* only those that are part of the land */
} Survey;

/* A painted pixel that moves has one of these in place of its alpha. Whatever is painted over it
 * is opaque, and so holds still with no more ado. */
typedef enum Motion {
    MOTION_SHORE = 1, /* water: this, and up to MOTION_RIPPLE, is the distance to the land */
    MOTION_RIPPLE = 5,
    MOTION_MOLTEN,
    MOTION_BELT_EAST, /* in the order of a tile's `carries`; the colour is the light on the belt */
    MOTION_BELT_SOUTH,
    MOTION_BELT_WEST,
    MOTION_BELT_NORTH,
    MOTION_NONE = OPAQUE,
} Motion;

/* Where each kind of motion has got to. Most ticks leave them all as they were. */
typedef struct Beat {
    const Colour *ripples, *belt;
    int32_t flow;
} Beat;

typedef struct MovingSquare {
    Point corner;
    Motion belt; /* or MOTION_NONE */
    bool has_liquid;
    Beat beat;                        /* that the plot shows it at; all zero at first */
    Colour still[TILE_ART][TILE_ART]; /* as it was painted */
} MovingSquare;

typedef struct Plot {
    Survey survey;
    bool is_painted;
    int32_t moving_count;
    Colour pixels[PLOT_ART * PLOT_ART];               /* lit, and ready to be shown */
    MovingSquare moving[PLOT_SQUARES * PLOT_SQUARES]; /* takes memory only as it is used */
} Plot;

/* A byte for each pixel of a plot and of its margin. */
typedef struct Plane {
    uint8_t bytes[PLANE_SIDE][PLANE_SIDE];
} Plane;

/* All that painting needs. One serves every plot in turn. */
typedef struct Easel {
    Noise fine, broad;
    Colour light; /* multiplies what is painted */
    const Survey *survey;
    const Tileset *tileset;
    Canvas canvas;
    Plane materials;
    Plane scratch; /* each stage's own */
} Easel;

void easel_init(Easel *easel);

/* Paints the plot whose top left is the map's square `corner`, unless it already shows that. */
void plot_refresh(Plot *plot, Easel *easel, const Tileset *tileset, const Terrain *terrain,
                  Point corner);

/* Brings its moving squares to `tick`, as far as they are in `seen`. */
void plot_move(Plot *plot, const Easel *easel, const Tileset *tileset, Rect seen, int32_t tick);

/* The stages of painting, in order. */
void materials_lay_out(Easel *easel);
void ground_paint(Easel *easel);
void holes_paint(Easel *easel);
void fittings_paint(Easel *easel);
void shadows_paint(Easel *easel);
void walls_paint(Easel *easel);
void trees_paint(Easel *easel);
void heat_paint(Easel *easel);

/* The last: it sets aside the squares that move, and then lights the plot. */
void plot_finish(Plot *plot);

/* Beyond the map's edge, all is wilderness. */
static inline Cell terrain_cell(const Terrain *terrain, Point square) {
    return rect_contains((Rect){0, 0, terrain->width, terrain->height}, square)
               ? terrain->cells[square.y * terrain->width + square.x]
               : (Cell){.ground = TILE_GRASS, .top = TILE_TREE};
}

static inline const LandTile *easel_ground_tile(const Easel *easel, int32_t x, int32_t y) {
    return &easel->tileset->tiles[easel->survey->grounds[y + SURVEY_MARGIN][x + SURVEY_MARGIN]];
}

static inline const LandTile *easel_top_tile(const Easel *easel, int32_t x, int32_t y) {
    return &easel->tileset->tiles[easel->survey->tops[y + SURVEY_MARGIN][x + SURVEY_MARGIN]];
}

static inline TileForm easel_ground(const Easel *easel, int32_t x, int32_t y) {
    return easel_ground_tile(easel, x, y)->form;
}

static inline TileForm easel_top(const Easel *easel, int32_t x, int32_t y) {
    return easel_top_tile(easel, x, y)->form;
}

/* Cover does not count, so the ground under it is the same once it has burnt. */
static inline bool easel_is_bare(const Easel *easel, int32_t x, int32_t y) {
    return easel->survey->tops[y + SURVEY_MARGIN][x + SURVEY_MARGIN] == TILE_NONE ||
           easel_top(easel, x, y) == FORM_COVER;
}

static inline bool easel_is_wall(const Easel *easel, int32_t x, int32_t y) {
    return easel_top(easel, x, y) == FORM_WALL;
}

/* Where a square, or a pixel, of the plot lies on the map. */
static inline Point easel_map_square(const Easel *easel, int32_t x, int32_t y) {
    return point_add(easel->survey->corner, (Point){x, y});
}

static inline Point easel_map_pixel(const Easel *easel, int32_t x, int32_t y) {
    return point_add(point_times(easel->survey->corner, TILE_ART), (Point){x, y});
}

/* What a square's dice decide. */
typedef enum Roll {
    ROLL_VARIANT = 1,
    ROLL_CHANCE,
    ROLL_X,
    ROLL_Y,
    ROLL_RUIN,
    ROLL_TRIM,
} Roll;

/* From 0 to bound - 1, and always the same for one square of the map. */
static inline int32_t easel_roll(const Easel *easel, int32_t x, int32_t y, Roll roll,
                                 int32_t bound) {
    return noise_hash(easel_map_square(easel, x, y), (int32_t)roll) % bound;
}

static inline Image easel_variant(const Easel *easel, int32_t x, int32_t y, const Sprite *sprite) {
    return sprite_frame(sprite, easel_roll(easel, x, y, ROLL_VARIANT, sprite->frame_count));
}

static inline Point square_corner(int32_t x, int32_t y) {
    return (Point){x * TILE_ART, y * TILE_ART};
}

static inline Point square_middle(int32_t x, int32_t y) {
    return (Point){x * TILE_ART + TILE_ART / 2, y * TILE_ART + TILE_ART / 2};
}

/* Lays a variant of a sprite, which may be null, on the middle of a square, whatever its origin. */
static inline void easel_lay(Easel *easel, int32_t x, int32_t y, const Sprite *sprite) {
    if (sprite) {
        Image image = easel_variant(easel, x, y, sprite);
        image.origin = (Point){image.width / 2, image.height / 2};
        Canvas square =
            canvas_clipped(&easel->canvas, (Rect){x * TILE_ART, y * TILE_ART, TILE_ART, TILE_ART});
        canvas_blit(&square, image, square_middle(x, y), (Paint){0});
    }
}

static inline Rect square_rect(int32_t x, int32_t y) {
    return (Rect){x * TILE_ART, y * TILE_ART, TILE_ART, TILE_ART};
}

static inline int32_t plane_get(const Plane *plane, int32_t x, int32_t y) {
    return plane->bytes[y + PLANE_MARGIN][x + PLANE_MARGIN];
}

static inline void plane_set(Plane *plane, int32_t x, int32_t y, int32_t value) {
    plane->bytes[y + PLANE_MARGIN][x + PLANE_MARGIN] = (uint8_t)value;
}

void plane_clear(Plane *plane);
void plane_fill(Plane *plane, Rect rect, int32_t value); /* clipped */
