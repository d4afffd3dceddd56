/* Finding the way on a map that is larger than the view. */
#include "present/hud/hud.h"
#include "present/shapes.h"
#include "present/widgets.h"
#include "sim/map/map.h"

enum {
    MOST_WIDTH = 84, /* squares, at a pixel each: a larger map shows the part round the view */
    MOST_HEIGHT = 54,
    MARGIN = 4,
    POINTER_INSET = 9,
};

_Static_assert(MOST_WIDTH <= VIEW_WIDTH / TILE_PX + LAST_SCENE_MARGIN &&
                   MOST_HEIGHT <= VIEW_HEIGHT / TILE_PX + LAST_SCENE_MARGIN,
               "the minimap would show stale cells");

static Colour colour_of(const Frame *frame, TileId tile) {
    const TileForm form = frame_form(frame, tile);
    if (!frame_tile_is(frame, tile, TRAIT_COLLIDES)) {
        return form == FORM_SHALLOWS ? COLOUR_DEEP_TEAL : COLOUR_SLATE;
    }
    if (form == FORM_WATER) {
        return COLOUR_NAVY;
    }
    if (form == FORM_DOORWAY) {
        return COLOUR_RUST;
    }
    return form == FORM_TREE || form == FORM_PIT ? COLOUR_NIGHT : COLOUR_MIST;
}

static Colour spot_of(const Frame *frame, TileId tile) {
    if (frame_tile_is(frame, tile, TRAIT_KEY)) {
        return COLOUR_FROST;
    }
    return frame_tile_is(frame, tile, TRAIT_GOAL | TRAIT_PRIZE) ? COLOUR_GOLD : 0;
}

/* The part of the map that is shown, and where. */
typedef struct Chart {
    Canvas canvas;
    Rect squares;
    Point corner; /* where square (0, 0) would be */
    int32_t alpha;
} Chart;

static void draw_squares(const Chart *chart, const Frame *frame) {
    Colour colours[MAX_NAMED];
    Colour spots[MAX_NAMED]; /* 0 for all but what the player is looking for */
    for (TileId tile = TILE_NONE; tile < frame->scene->content->tuning.tile_count; tile++) {
        colours[tile] = colour_with_alpha(colour_of(frame, tile), chart->alpha);
        spots[tile] = spot_of(frame, tile);
    }
    const Terrain *terrain = &frame->scene->terrain;
    const Rect squares = chart->squares;
    Canvas canvas = chart->canvas;
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        const Cell *cells = &terrain->cells[y * terrain->width + squares.x];
        const Point at = point_add(chart->corner, (Point){squares.x, y});
        Colour row[MOST_WIDTH];
        for (int32_t x = 0; x < squares.width; x++) {
            row[x] = colours[cells[x].top != TILE_NONE ? cells[x].top : cells[x].ground];
        }
        canvas_blit(&canvas, (Image){row, squares.width, 1, MOST_WIDTH, {0, 0}}, at, (Paint){0});
        for (int32_t x = 0; x < squares.width; x++) {
            if (spots[cells[x].top] != 0) {
                canvas_fill(&canvas, (Rect){at.x + x - 1, at.y - 1, 2, 2}, spots[cells[x].top]);
            }
        }
    }
}

static void draw_pointed(Chart *chart, const Frame *frame) {
    for (int32_t i = 0; i < frame->scene->pointer_count; i++) {
        const Point at = point_add(chart->corner, square_of(frame->scene->pointers[i]));
        canvas_fill(&chart->canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, COLOUR_ORANGE);
    }
}

static void draw_players(Chart *chart, const Frame *frame) {
    const Rect view = frame->scene->view;
    const Point corner = point_add(chart->corner, square_of((Point){view.x, view.y}));
    canvas_frame(&chart->canvas,
                 (Rect){corner.x, corner.y, view.width / TILE_PX + 1, view.height / TILE_PX + 1},
                 colour_with_alpha(COLOUR_WHITE, 90));
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const ScenePlayer *player = &frame->scene->hud.players[seat];
        if (player->kind != KIND_NONE) {
            const Point at = point_add(chart->corner, square_of(player->at));
            canvas_ellipse(&chart->canvas, at, (Point){2, 2}, widget_player_colour(seat));
            canvas_fill(&chart->canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, COLOUR_WHITE);
        }
    }
}

static bool hides_the_action(const Frame *frame, Rect box) {
    for (int32_t i = 0; i < frame->scene->actor_count; i++) {
        const SceneActor *actor = &frame->scene->actors[i];
        const Rect near = rect_grown(box, 8 + actor->mark.radius / ART_PX);
        if (rect_contains(rect_grown(box, 8), frame_locate(frame, actor->at)) ||
            (actor->mark.shape != MARK_NONE &&
             rect_contains(near, frame_locate(frame, actor->mark.at)))) {
            return true;
        }
    }
    return false;
}

void minimap_draw(const Frame *frame, Rect stage) {
    const Terrain *terrain = &frame->scene->terrain;
    const Rect view = frame->scene->view;
    if (terrain->width * TILE_PX <= view.width && terrain->height * TILE_PX <= view.height) {
        return;
    }
    const Point size = {int_min(terrain->width, MOST_WIDTH), int_min(terrain->height, MOST_HEIGHT)};
    const Point middle = square_of(rect_centre(view));
    const Rect squares = {int_clamp(middle.x - size.x / 2, 0, terrain->width - size.x),
                          int_clamp(middle.y - size.y / 2, 0, terrain->height - size.y), size.x,
                          size.y};
    const Rect box = {stage.x + stage.width - size.x - MARGIN,
                      stage.y + stage.height - size.y - MARGIN, size.x, size.y};
    Chart chart = {canvas_clipped(frame->canvas, box), squares,
                   (Point){box.x - squares.x, box.y - squares.y},
                   hides_the_action(frame, box) ? 100 : 235};
    canvas_frame(frame->canvas, rect_grown(box, 2), colour_with_alpha(COLOUR_INK, chart.alpha));
    canvas_frame(frame->canvas, rect_grown(box, 1), colour_with_alpha(COLOUR_MIST, chart.alpha));
    draw_squares(&chart, frame);
    draw_pointed(&chart, frame);
    draw_players(&chart, frame);
}

void pointers_draw(const Frame *frame, Rect stage) {
    const Rect inner = rect_grown(stage, -POINTER_INSET);
    const Hud *hud = &frame->scene->hud;
    /* Once the goal's count is full, the arrows lead to the Defender. */
    const bool is_to_goal = hud->phase == PHASE_LOOT && hud->goal_line.done < hud->goal_line.total;
    for (int32_t i = 0; i < frame->scene->pointer_count; i++) {
        const Point target = frame_locate(frame, frame->scene->pointers[i]);
        const Point at = rect_clamp(inner, target);
        const Point beyond = point_sub(target, at);
        const bool is_sideways = int_abs(beyond.x) > int_abs(beyond.y);
        const Point step =
            is_sideways ? (Point){int_sign(beyond.x), 0} : (Point){0, int_sign(beyond.y)};
        const Point tip = point_add(at, point_times(step, 5 + shape_wave(frame->tick, 40, 2)));
        frame_blit(frame, is_sideways ? ART_POINTER_SIDE : ART_POINTER_DOWN, 0, tip,
                   (Paint){.flip_x = step.x < 0, .flip_y = step.y < 0});
        if (is_to_goal) {
            widget_icon(frame->canvas, sprite_frame(frame->sprites->goals[hud->goal], 0),
                        point_sub(at, point_times(step, 9)), (Paint){.fade = 70});
        }
    }
}
