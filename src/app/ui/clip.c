#include "app/ui/clip.h"

#include "app/game/game.h"
#include "present/widgets.h"

enum {
    LEAD_TICKS = 100,
    TAIL_TICKS = 80,
    FADE_TICKS = 10,
};

static bool show(Clip *clip, int32_t frame, Error *error) {
    if (!replay_seek(clip->replay, frame, error)) {
        return false;
    }
    if (frame == clip->first) {
        presenter_reset(clip->presenter);
    }
    clip->frame = frame;
    presenter_feed(clip->presenter, replay_scene(clip->replay), replay_events(clip->replay));
    return true;
}

/* Where the last call landed before the frame of the last kill. */
static bool find_focus(Clip *clip, int32_t kill, Error *error) {
    for (int32_t frame = clip->first; frame <= kill; frame++) {
        if (!replay_seek(clip->replay, frame, error)) {
            return false;
        }
        const Events events = replay_events(clip->replay);
        if (frame == clip->first) {
            clip->focus = rect_centre(replay_scene(clip->replay)->view);
        }
        for (int32_t i = 0; i < events.count; i++) {
            clip->focus = events.items[i].type == EVENT_STRUCK ? events.items[i].at : clip->focus;
        }
    }
    return true;
}

static Replay *replay_so_far(App *app, Error *error) {
    Buffer bytes = {0};
    Replay *replay =
        recorder_encode(app->game->recorder, &bytes, error)
            ? replay_decode(app_catalogue(app), bytes.bytes, bytes.size, "this game", error)
            : NULL;
    buffer_free(&bytes);
    return replay;
}

bool clip_open(Clip *clip, App *app, Error *error) {
    const RunState *run = &app->game->run.world->run;
    if (run->best_call == 0) {
        return true;
    }
    clip->replay = replay_so_far(app, error);
    if (clip->replay == NULL) {
        return false;
    }
    const int32_t kill = run->best_call_tick - replay_info(clip->replay)->first_tick;
    const Point size = app->game->scene->canvas;
    clip->first = int_max(0, kill - LEAD_TICKS);
    clip->last = int_min(kill + TAIL_TICKS, replay_last_frame(clip->replay));
    clip->presenter = presenter_create(app->atlas, app->font, error);
    const bool ok = clip->presenter != NULL && canvas_init(&clip->picture, size.x, size.y, error) &&
                    find_focus(clip, kill, error) && show(clip, clip->first, error);
    if (!ok || kill <= 0) {
        clip_free(clip);
    }
    return ok;
}

bool clip_advance(Clip *clip, Error *error) {
    return clip->replay == NULL ||
           show(clip, clip->frame < clip->last ? clip->frame + 1 : clip->first, error);
}

void clip_draw(Clip *clip, App *app, Canvas *canvas, Rect window) {
    const Rect view = replay_scene(clip->replay)->view;
    const Point focus = {(clip->focus.x - view.x) / ART_PX, (clip->focus.y - view.y) / ART_PX};
    const Rect part = {
        int_clamp(focus.x - window.width / 2, 0, clip->picture.width - window.width),
        int_clamp(focus.y - window.height / 2, 0, clip->picture.height - window.height),
        window.width, window.height};
    PresentOptions options = app_present_options(app);
    options.hud = false;
    options.flashes = false;
    presenter_draw(clip->presenter, &clip->picture, &options, 1);
    canvas_copy(canvas, canvas_image(&clip->picture, part), (Point){window.x, window.y});
    const int32_t from_end = int_min(clip->frame - clip->first, clip->last - clip->frame);
    const int32_t dark = OPAQUE * int_max(0, FADE_TICKS - from_end) / FADE_TICKS;
    canvas_fill(canvas, window, colour_with_alpha(COLOUR_INK, dark));
}

void clip_free(Clip *clip) {
    replay_free(clip->replay);
    presenter_free(clip->presenter);
    canvas_free(&clip->picture);
    *clip = (Clip){0};
}
