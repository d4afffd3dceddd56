#include "present/presenter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "present/hud/hud.h"
#include "present/light.h"
#include "present/pack_atlas.h"
#include "present/rewind_look.h"
#include "present/shapes.h"
#include "present/stage/figure.h"
#include "present/stage/stage.h"

struct Presenter {
    Font *font;
    PackAtlas atlas;
    SpriteTable sprites;
    LastScene last;
    Effects effects;
    HudState hud;
    Stage stage;
    char art_source[SOURCE_BYTES]; /* of the stage's level art, whether or not that loaded */
    SceneActor ghost;              /* its kind is KIND_NONE while there is none */
    Trace ghost_trace;
};

PresentOptions present_default_options(void) {
    PresentOptions options = {.shake_percent = 100, .flashes = true, .hud = true};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options.keys[seat] = (KeyLabels){"WASD", "Space", "X", "F", "Q", "E", "C", "V"};
    }
    return options;
}

Presenter *presenter_create(const Atlas *atlas, Font *font, Error *error) {
    Presenter *presenter = calloc(1, sizeof *presenter);
    if (!presenter) {
        error_set(error, "out of memory for drawing");
        return NULL;
    }
    presenter->font = font;
    presenter->atlas.base = atlas;
    effects_init(&presenter->effects, &presenter->sprites);
    presenter->stage.landscape = landscape_create(error);
    if (!presenter->stage.landscape) {
        free(presenter);
        return NULL;
    }
    return presenter;
}

void presenter_free(Presenter *presenter) {
    if (presenter) {
        landscape_free(presenter->stage.landscape);
        level_art_free(presenter->stage.level_art);
        buffer_free(&presenter->stage.figures);
        buffer_free(&presenter->stage.drawables);
        last_scene_free(&presenter->last);
        pack_atlas_free(&presenter->atlas);
        free(presenter);
    }
}

void presenter_reset(Presenter *presenter) {
    last_scene_forget(&presenter->last);
    effects_reset(&presenter->effects);
    presenter->hud = (HudState){0};
    presenter->ghost = (SceneActor){0};
}

/* Art that cannot be loaded is no fault: ours stands in, and the level's checks warn of it. */
static void load_level_art(Presenter *presenter) {
    const Scene *scene = &presenter->last.scene;
    const char *source = scene->label.art_source;
    memcpy(presenter->art_source, source, SOURCE_BYTES);
    level_art_free(presenter->stage.level_art);
    presenter->stage.level_art = source[0] ? level_art_open(scene, NULL) : NULL;
}

void presenter_feed(Presenter *presenter, const Scene *scene, Events events) {
    const bool is_new_content = pack_atlas_use(&presenter->atlas, scene->content);
    if (is_new_content) {
        const Atlas *atlas = pack_atlas_get(&presenter->atlas);
        sprite_table_init(&presenter->sprites, atlas, scene->content);
        landscape_use(presenter->stage.landscape, atlas, scene->content);
    }
    if (is_new_content || last_scene_is_new_level(&presenter->last, scene)) {
        presenter_reset(presenter);
    }
    const bool keeps_ground = !is_new_content && last_scene_shares_past(&presenter->last, scene);
    scars_forget_after(&presenter->effects.scars, keeps_ground ? scene->tick : INT32_MIN);
    last_scene_store(&presenter->last, scene);
    if (is_new_content || strcmp(presenter->art_source, scene->label.art_source) != 0) {
        load_level_art(presenter);
    }
    effects_feed(&presenter->effects, &presenter->last, events);
    hud_feed(&presenter->hud, &presenter->last.scene, events);
}

void presenter_set_ghost(Presenter *presenter, const SceneActor *ghost) {
    const SceneActor next = ghost ? *ghost : (SceneActor){0};
    const SceneActor *before = presenter->ghost.kind != KIND_NONE ? &presenter->ghost : &next;
    presenter->ghost_trace = (Trace){.was_at = before->at,
                                     .was_height = before->height,
                                     .faces_left = direction_step(next.facing).x < 0};
    presenter->ghost = next;
}

static Frame frame_of(const Presenter *presenter, const PresentOptions *options, float fraction) {
    const Scene *scene = &presenter->last.scene;
    fraction = fminf(fmaxf(fraction, 0), 1);
    const Point view =
        point_between(presenter->last.was_view, (Point){scene->view.x, scene->view.y}, fraction);
    return (Frame){.font = presenter->font,
                   .sprites = &presenter->sprites,
                   .last = &presenter->last,
                   .scene = scene,
                   .options = options,
                   .view = view,
                   .camera = map_pixel_of(view),
                   .fraction = fraction,
                   .tick = scene->tick};
}

static void draw_world(Presenter *presenter, Frame frame) {
    const Effects *effects = &presenter->effects;
    frame.camera =
        point_add(frame.camera, effects_shake_offset(effects, frame.options->shake_percent));
    stage_draw(&presenter->stage, &frame, effects);
    if (presenter->ghost.kind != KIND_NONE) {
        const Figure ghost = figure_make(&frame, &presenter->ghost, &presenter->ghost_trace);
        figure_draw_ghost(&frame, &ghost);
    }
    if (frame.scene->hud.outcome == OUTCOME_LOST) {
        /* The colour drains from a lost level. */
        light_duotone(frame.canvas, COLOUR_INK, COLOUR_SILVER,
                      4 * int_min(frame.scene->hud.over_ticks, 45));
    }
    effects_draw_flash(effects, &frame);
    if (frame.options->rewinding) {
        rewind_look_apply(&frame);
    }
}

void presenter_draw(Presenter *presenter, Canvas *canvas, const PresentOptions *options,
                    float fraction) {
    if (!presenter->last.scene.content) {
        canvas_clear(canvas, COLOUR_INK);
        return;
    }
    Frame frame = frame_of(presenter, options, fraction);
    const Rect whole = canvas_bounds(canvas);
    Canvas stage =
        canvas_clipped(canvas, options->hud ? hud_stage_area(frame.scene, whole) : whole);
    const Room bare = room_of_frame(&frame);
    Room room = bare;
    frame.room = &room;
    if (options->hud) {
        /* The HUD's words go on top, but choose their places first, by drawing on nothing. */
        Canvas nothing = canvas_clipped(canvas, (Rect){0});
        frame.canvas = &nothing;
        hud_draw_words(&presenter->hud, &frame);
    }
    frame.canvas = &stage;
    draw_world(presenter, frame);
    if (options->hud) {
        room = bare;
        frame.canvas = canvas;
        hud_draw(&presenter->hud, &frame);
    }
}
