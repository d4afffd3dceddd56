/* What every part of the presenter needs in order to draw one frame.
 * There are three systems of position: the simulation's world pixels; map pixels, which are art
 * pixels from the map's corner; and the canvas's. */
#pragma once

#include "present/last_scene.h"
#include "present/presenter.h"
#include "present/sprite_table.h"

typedef struct Room Room;

typedef struct Frame {
    Canvas *canvas;
    Font *font;
    const SpriteTable *sprites;
    const LastScene *last;
    const Scene *scene;
    const PresentOptions *options;
    Point view;     /* world pixels, between the last two ticks */
    Point camera;   /* the map pixel at the canvas's top left, shake included */
    float fraction; /* how far between the last two ticks */
    int32_t tick;
    Colour land_light; /* multiplies the land, and what stains it */
    Room *room;        /* what text must leave clear */
} Frame;

static inline Point map_pixel_of(Point world) {
    return (Point){int_floor_div(world.x, ART_PX), int_floor_div(world.y, ART_PX)};
}

/* From a world pixel to the canvas. */
static inline Point frame_locate(const Frame *frame, Point world) {
    return point_sub(map_pixel_of(world), frame->camera);
}

/* The map pixels that the frame shows. */
static inline Rect frame_area(const Frame *frame) {
    const Rect clip = frame->canvas->clip;
    return (Rect){clip.x + frame->camera.x, clip.y + frame->camera.y, clip.width, clip.height};
}

/* The squares that are in the frame or close to it, whether or not the map has them. */
static inline Rect frame_surroundings(const Frame *frame) {
    const Rect area = frame_area(frame);
    return (Rect){int_floor_div(area.x, TILE_ART) - 1, int_floor_div(area.y, TILE_ART) - 1,
                  area.width / TILE_ART + 3, area.height / TILE_ART + 4};
}

/* Those of them that it has. */
static inline Rect frame_squares(const Frame *frame) {
    const Terrain *terrain = &frame->scene->terrain;
    return rect_overlap(frame_surroundings(frame), (Rect){0, 0, terrain->width, terrain->height});
}

static inline const KindInfo *frame_kind(const Frame *frame, Kind kind) {
    return &frame->scene->content->kinds[kind];
}

static inline bool frame_tile_is(const Frame *frame, TileId tile, int32_t traits) {
    return content_tile_is(frame->scene->content, tile, traits);
}

static inline TileForm frame_form(const Frame *frame, TileId tile) {
    return tile_form(frame->scene->content, tile);
}

static inline bool frame_is_in_space(const Frame *frame) {
    return frame->scene->terrain.width == 0;
}

static inline int32_t frame_player_count(const Frame *frame) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        count += frame->scene->hud.players[seat].kind != KIND_NONE;
    }
    return count;
}

/* Draws a sprite that is of no kind or tile, as it is `ticks` into its animation. */
static inline void frame_blit(const Frame *frame, Art art, int32_t ticks, Point at, Paint paint) {
    canvas_blit(frame->canvas, sprite_frame_at(frame->sprites->art[art], ticks), at, paint);
}
