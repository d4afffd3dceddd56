#include "present/stage/figure.h"

#include "present/light.h"
#include "present/rim.h"
#include "present/shapes.h"
#include "present/stage/ailments.h"
#include "present/stage/calls.h"
#include "present/widgets.h"

enum {
    UFO_ALTITUDE = 34, /* art pixels down to its shadow */
    MISSILE_ALTITUDE = 7,
    SOLES = 4,
    CHEST = 5,
    PACK_ASIDE = 11,
    MOAT = 14,
    TUMBLE_TICKS = 5,
};

/* A frame of a sprite, and which way round it goes. */
typedef struct FigureImage {
    Image image;
    Paint paint;
} FigureImage;

/* A prop that carries a kind and has no pilot is that kind's wreck. */
static bool is_wreck(const Frame *frame, const SceneActor *actor) {
    return frame_kind(frame, actor->kind)->family == FAMILY_PROP &&
           frame_kind(frame, actor->carried_kind)->family == FAMILY_UFO;
}

Figure figure_make(const Frame *frame, const SceneActor *actor, const Trace *trace) {
    Figure figure = {
        .actor = actor,
        .trace = trace,
        .sprites =
            &frame->sprites->kinds[is_wreck(frame, actor) ? actor->carried_kind : actor->kind],
        .look = &frame_kind(frame, actor->kind)->look,
        .family = frame_kind(frame, actor->kind)->family,
        .is_boss = frame_kind(frame, actor->kind)->is_boss};
    Point world = point_between(trace->was_at, actor->at, frame->fraction);
    if (actor->player >= 0 || figure.family == FAMILY_UFO) {
        /* These move with the view. Rounded as it is, they do not tremble against it. */
        world = point_sub(world, (Point){frame->view.x & 1, frame->view.y & 1});
    }
    const float rise = (float)(actor->height - trace->was_height) * frame->fraction;
    figure.foot = frame_locate(frame, world);
    figure.at =
        (Point){figure.foot.x, figure.foot.y - (trace->was_height + (int32_t)rise) / ART_PX};
    return figure;
}

Figure figure_of(const Frame *frame, int32_t index) {
    return figure_make(frame, &frame->scene->actors[index],
                       &ROWS(Trace, frame->last->traces)[index]);
}

static bool is_missile(const Figure *figure) {
    return figure->sprites->down != NULL;
}

bool figure_flies(const Figure *figure) {
    return figure_looks(figure, LOOK_AIRBORNE) || figure->family == FAMILY_UFO ||
           is_missile(figure);
}

static FigureImage missile_body(const Figure *figure, int32_t tick) {
    const SceneActor *actor = figure->actor;
    const Point step = direction_step(
        point_is_zero(actor->velocity) ? actor->facing : (int32_t)direction_of(actor->velocity));
    const Sprite *sprite = figure->sprites->diagonal;
    if (step.x == 0) {
        sprite = figure->sprites->down;
    } else if (step.y == 0) {
        sprite = figure->sprites->poses[POSE_IDLE][ASPECT_SIDE];
    }
    return (FigureImage){sprite_frame_at(sprite, tick),
                         {.flip_x = step.x < 0, .flip_y = step.y < 0}};
}

static FigureImage wreck_body(const Figure *figure, int32_t tick) {
    const int32_t turn = tick / TUMBLE_TICKS % 4;
    const Image image = sprite_frame_at(figure->sprites->poses[POSE_HURT][ASPECT_SIDE], tick);
    return (FigureImage){
        image, {.flip_x = turn == 1 || turn == 2, .flip_y = turn >= 2, .tint = COLOUR_SAND}};
}

/* Burrowing and flaring are no poses, for a swarmer goes on walking. They have its `special`. */
static Pose shown_pose(const Figure *figure) {
    const Pose pose = (Pose)figure->actor->pose;
    const bool is_changed =
        figure->sprites->is_small && figure_looks(figure, LOOK_BURIED | LOOK_ENRAGED);
    return is_changed && (pose == POSE_IDLE || pose == POSE_MOVE) ? POSE_SPECIAL : pose;
}

static FigureImage body_of(const Frame *frame, const Figure *figure) {
    const int32_t tick = frame->tick;
    if (is_wreck(frame, figure->actor)) {
        return wreck_body(figure, tick);
    }
    if (is_missile(figure)) {
        return missile_body(figure, tick);
    }
    const SceneActor *actor = figure->actor;
    const Aspect aspect = aspect_of(actor->facing);
    const Sprite *sprite = figure->sprites->poses[shown_pose(figure)][aspect];
    if (figure_looks(figure, LOOK_BARE) && figure->sprites->bare[actor->pose]) {
        sprite = figure->sprites->bare[actor->pose];
    }
    /* A crowd should not breathe as one, nor a field of flames flicker so. */
    const bool is_steady =
        actor->pose == POSE_IDLE || actor->pose == POSE_SLEEP || figure->family == FAMILY_PROP;
    const int32_t lag = is_steady && sprite && sprite->loops ? (actor->id & 7) * 9 : 0;
    /* A wind-up trembles ever faster, however long the tuning makes it. */
    const int32_t percent = actor->pose == POSE_WARN ? actor->mark.percent : 0;
    const int32_t haste = percent * percent / 400;
    const bool turns =
        figure->family == FAMILY_HERO ? aspect == ASPECT_SIDE : figure->family != FAMILY_PROP;
    FigureImage body = {sprite_frame_at(sprite, figure_minion_looks(figure, LOOK_ICED)
                                                    ? 0
                                                    : actor->pose_ticks + lag + haste),
                        {.flip_x = turns && figure->trace->faces_left}};
    if (body.paint.flip_x && body.image.width % 2 == 0) {
        /* Its middle is between two pixels, and must stay there when it turns. */
        body.image.origin.x--;
    }
    return body;
}

void figure_draw_shadow(const Frame *frame, const Figure *figure) {
    if (figure->look->body == BODY_VAPOUR || figure->actor->kind == KIND_STRIKE ||
        figure_looks(figure, LOOK_BURIED) ||
        (is_missile(figure) && figure->look->glow.radius > 0)) {
        return;
    }
    const int32_t height = figure->foot.y - figure->at.y;
    int32_t drop = SOLES + figure->sprites->half_width / 8;
    int32_t radius = int_max(figure->sprites->half_width * 2 / 3 - height / 16, 3);
    if (figure->family == FAMILY_UFO) {
        drop = UFO_ALTITUDE;
        radius = figure->sprites->half_width * 4 / 5;
    } else if (is_missile(figure)) {
        drop = MISSILE_ALTITUDE;
        radius = 3;
    }
    const Point centre = {figure->foot.x, figure->foot.y + drop - 1};
    const bool is_marked = figure->actor->player >= 0 && frame_player_count(frame) > 1;
    if (is_marked) {
        canvas_ellipse(frame->canvas, centre, (Point){radius + 2, (radius + 1) / 3 + 1},
                       widget_player_colour(figure->actor->player));
    }
    canvas_ellipse(frame->canvas, centre, (Point){radius, (radius + 1) / 3},
                   colour_with_alpha(COLOUR_INK, is_marked ? 170 : 88));
}

/* In a crowd, red is kept for those that are about to leap. */
static bool rages(const Figure *figure) {
    return figure_looks(figure, LOOK_ENRAGED) && !figure->sprites->is_small;
}

static Glow glow_of(const Figure *figure, int32_t tick) {
    const SceneActor *actor = figure->actor;
    if (figure_looks(figure, LOOK_CHARGED) || figure_looks(figure, LOOK_BECKONING)) {
        return (Glow){40 + shape_wave(tick, 60, 4), COLOUR_TEAL};
    }
    if (figure_minion_looks(figure, LOOK_CHAMPION)) {
        return (Glow){figure->sprites->half_width + 26, COLOUR_ORANGE};
    }
    if (rages(figure)) {
        return (Glow){figure->sprites->half_width + 24, COLOUR_WINE};
    }
    if (actor->player >= 0) {
        return (Glow){44, figure->family == FAMILY_HERO ? COLOUR_BARK : COLOUR_DEEP_TEAL};
    }
    if (actor->mark.shape == MARK_CALL) {
        return (Glow){20 + actor->mark.percent / 4, COLOUR_PURPLE};
    }
    if (figure->family == FAMILY_UFO && actor->mark.shape == MARK_RING) {
        return (Glow){16 + actor->mark.percent / 5, COLOUR_MAGENTA};
    }
    return figure->look->glow;
}

bool figure_draw_light(const Frame *frame, const Figure *figure) {
    const Glow glow = glow_of(figure, frame->tick);
    /* Players often stand together, and their lights add up. */
    const int32_t sharers = figure->actor->player >= 0 ? int_max(frame_player_count(frame), 1) : 1;
    light_glow(frame->canvas, figure->at, glow.radius,
               colour_with_alpha(glow.colour, 400 / (sharers + 1)));
    return glow.radius > 0;
}

static Paint with_looks(Paint paint, const Figure *figure, int32_t tick) {
    if (figure_looks(figure, LOOK_FLASH)) {
        /* A large body that is hit often would strobe. */
        paint.flash = colour_with_alpha(COLOUR_WHITE, figure->sprites->half_width > 20 ? 90 : 230);
    } else if (figure_looks(figure, LOOK_SAFE)) {
        /* It shimmers and does not blink out: this is when it most needs to be found. */
        paint.flash = colour_with_alpha(COLOUR_WHITE, 70 + shape_wave(tick, 12, 70));
    } else if (figure_looks(figure, LOOK_SHOCKED)) {
        paint.flash = colour_with_alpha(COLOUR_CREAM, 110 + shape_wave(tick, 24, 40));
    } else if (figure_looks(figure, LOOK_BURNING)) {
        paint.flash = colour_with_alpha(COLOUR_RED, 120);
    } else if (figure_looks(figure, LOOK_FROZEN | LOOK_ICED | LOOK_SLOWED)) {
        paint.flash = colour_with_alpha(COLOUR_ICE, 90);
    } else if (rages(figure)) {
        paint.flash = colour_with_alpha(COLOUR_RED, 28 + shape_wave(tick, 50, 28));
    }
    if (figure_looks(figure, LOOK_FAINT)) {
        paint.fade = 140;
    } else if (figure->look->body == BODY_GHOSTLY || figure->look->body == BODY_VAPOUR) {
        paint.fade = 50;
    }
    return paint;
}

/* 0 for none. */
static Colour halo_of(const Frame *frame, const Figure *figure) {
    const bool is_threat = figure->family == FAMILY_MONSTER || figure->family == FAMILY_UFO;
    if (figure_looks(figure, LOOK_CHARGED) || figure_looks(figure, LOOK_BECKONING)) {
        return colour_mix(COLOUR_CYAN, COLOUR_WHITE, 110 + shape_wave(frame->tick, 30, 110));
    }
    if (figure_looks(figure, LOOK_DOOMED | LOOK_OVERDUE)) {
        return frame->options->high_contrast ? COLOUR_PALE_MAGENTA
                                             : colour_mix(COLOUR_MAGENTA, COLOUR_PALE_MAGENTA, 110);
    }
    if (figure_minion_looks(figure, LOOK_CHAMPION)) {
        return colour_mix(COLOUR_GOLD, COLOUR_WHITE, 70 + shape_wave(frame->tick, 50, 70));
    }
    if (figure_minion_looks(figure, LOOK_SHIELDED)) {
        /* A warden may shield dozens, so each has a thin rim and no force field. */
        return COLOUR_ICE;
    }
    if (figure_looks(figure, LOOK_TAMED)) {
        return COLOUR_CYAN;
    }
    if (figure->sprites->is_small && frame->options->high_contrast) {
        return COLOUR_RUST; /* a crowd of bright rims would be one glare */
    }
    if (!frame->options->high_contrast || figure->look->body == BODY_VAPOUR) {
        return 0;
    }
    return is_threat ? COLOUR_ORANGE : COLOUR_WHITE;
}

static Image image_of_load(const Frame *frame, const SceneActor *actor) {
    if (actor->carried_tile != TILE_NONE) {
        return sprite_frame(frame->sprites->tiles[actor->carried_tile], 0);
    }
    const KindSprites *sprites = &frame->sprites->kinds[actor->carried_kind];
    return sprite_frame_at(sprites->poses[POSE_HURT][ASPECT_DOWN], frame->tick);
}

/* The square that is about to burn, glowing ever hotter. */
static void draw_kindling(const Frame *frame, const Figure *figure) {
    const Rect square = rect_grown((Rect){figure->at.x, figure->at.y, 0, 0}, TILE_ART / 2 - 1);
    canvas_fill(frame->canvas, square,
                colour_with_alpha(COLOUR_RED, 40 + figure->actor->charge_percent));
    canvas_frame(frame->canvas, square,
                 colour_with_alpha(COLOUR_GOLD, 130 + figure->actor->charge_percent));
}

/* What a jelly swallowed shows through it; an abductor's catch hangs below it; anything else is
 * held up. A lesson and a pilot are signs, and no load. */
static void draw_load(const Frame *frame, const Figure *figure) {
    const SceneActor *actor = figure->actor;
    Image image = image_of_load(frame, actor);
    image.origin = (Point){image.width / 2, image.height / 2};
    const int32_t sway = shape_wave(frame->tick, 48, 1);
    Point at = figure->at;
    Paint paint = {0};
    if (figure->look->body == BODY_JELLY) {
        at.y += sway - 2;
        paint = (Paint){.flash = colour_with_alpha(COLOUR_GRASS, 50), .fade = 50};
    } else if (figure->family == FAMILY_UFO) {
        at = (Point){at.x + sway, at.y + figure->sprites->top * 2 / 3 + image.height / 2};
    } else if (actor->carried_tile != TILE_NONE && figure->family == FAMILY_HERO) {
        /* On its back, since the queue of calls is overhead. */
        at.x += figure->trace->faces_left ? PACK_ASIDE : -PACK_ASIDE;
        at.y += sway - figure->sprites->top + CHEST;
    } else if (actor->carried_tile != TILE_NONE && figure->family != FAMILY_PROP) {
        at.y += sway - figure->sprites->top - 3;
    } else {
        return;
    }
    canvas_blit(frame->canvas, image, at, paint);
}

static void draw_force_field(const Frame *frame, const Figure *figure) {
    const int32_t half = figure->sprites->half_width + 5;
    const Point centre = {figure->at.x,
                          figure->at.y - (figure->family == FAMILY_MONSTER ? half / 2 : 0)};
    const Point radii = {half, int_min(half, figure->sprites->top + 12)};
    canvas_ellipse(frame->canvas, centre, radii, colour_with_alpha(COLOUR_CYAN, 36));
    for (int32_t percent = 0; percent < 100; percent++) {
        const Point from = shape_on_circle((Point){0, 0}, half, percent);
        const Point to = shape_on_circle((Point){0, 0}, half, percent + 1);
        const int32_t glint = 150 + shape_wave(percent * 3 + frame->tick % 100 * 2, 100, 100);
        canvas_line(frame->canvas, (Point){centre.x + from.x, centre.y + from.y * radii.y / half},
                    (Point){centre.x + to.x, centre.y + to.y * radii.y / half},
                    colour_with_alpha(COLOUR_FROST, glint));
    }
}

static void draw_orbiting(const Frame *frame, Point centre, Art art, int32_t percent) {
    const Point offset = shape_on_circle((Point){0, 0}, 15, percent);
    canvas_blit(frame->canvas, sprite_frame(frame->sprites->art[art], 0),
                (Point){centre.x + offset.x, centre.y + offset.y * 2 / 3}, (Paint){.fade = 40});
}

static void draw_surroundings(const Frame *frame, const Figure *figure) {
    const Point chest = {figure->at.x, figure->at.y - CHEST};
    if (figure_looks(figure, LOOK_SHIELDED) && figure->family == FAMILY_HERO) {
        frame_blit(frame, ART_SHIELD, frame->tick, chest, (Paint){0});
    } else if (figure_looks(figure, LOOK_SHIELDED) && !figure_minion_looks(figure, LOOK_SHIELDED)) {
        draw_force_field(frame, figure);
    }
    if (figure->actor->pose == POSE_SPECIAL) {
        canvas_blit(frame->canvas,
                    sprite_frame_at(figure->sprites->aura, figure->actor->pose_ticks), chest,
                    (Paint){0});
    }
    if (figure_looks(figure, LOOK_MIRRORED)) {
        draw_orbiting(frame, chest, ART_MIRROR, frame->tick);
    }
    if (figure_looks(figure, LOOK_MAGNETIC)) {
        const int32_t pull = frame->tick % 40;
        shape_ring(frame->canvas, (Ring){chest, 50 - pull, 1, .dashes = 12},
                   colour_with_alpha(COLOUR_GOLD, 4 * pull));
        draw_orbiting(frame, chest, ART_MAGNET, frame->tick + 50);
    }
}

void figure_draw(const Frame *frame, const Figure *figure) {
    if (figure->actor->kind == KIND_STRIKE) {
        calls_draw_shot(frame, figure);
        return;
    }
    if (actor_smoulders(frame->scene, figure->actor)) {
        draw_kindling(frame, figure);
    }
    const FigureImage body = body_of(frame, figure);
    const Paint paint = with_looks(body.paint, figure, frame->tick);
    const Colour halo = halo_of(frame, figure);
    if (halo != 0) {
        rim_draw(frame->canvas, body.image, figure->at, paint, 1, halo);
    }
    const bool is_load_behind = figure->family == FAMILY_UFO || figure->family == FAMILY_HERO;
    if (is_load_behind) {
        draw_load(frame, figure);
    }
    canvas_blit(frame->canvas, body.image, figure->at, paint);
    if (!is_load_behind) {
        draw_load(frame, figure);
    }
    ailments_draw(frame, figure);
    draw_surroundings(frame, figure);
}

void figure_draw_moat(const Frame *frame, const Figure *figure) {
    if (figure->trace->press >= BESET) {
        const Point chest = {figure->at.x, figure->at.y - CHEST};
        for (int32_t radius = MOAT; radius <= MOAT + 6; radius += 3) {
            canvas_ellipse(frame->canvas, chest, (Point){radius, radius},
                           colour_with_alpha(COLOUR_INK, 60 * figure->trace->press / FULL_PRESS));
        }
    }
}

void figure_draw_through(const Frame *frame, const Figure *figure) {
    if (figure->actor->player < 0 || figure_looks(figure, LOOK_FAINT)) {
        return;
    }
    const FigureImage body = body_of(frame, figure);
    Paint paint = with_looks(body.paint, figure, frame->tick);
    if (figure->trace->press >= BESET) {
        if (figure->family == FAMILY_HERO) {
            draw_load(frame, figure);
        }
        rim_draw(frame->canvas, body.image, figure->at, body.paint, 4, COLOUR_INK);
        /* Under a mark it must be wider than the mark's own rim. */
        rim_draw(frame->canvas, body.image, figure->at, body.paint, 3,
                 figure->trace->press > FULL_PRESS - BESET / 2 ? COLOUR_WHITE : COLOUR_INK);
        rim_draw(frame->canvas, body.image, figure->at, body.paint, 2, COLOUR_WHITE);
        /* Paled, it would melt into its rim. */
        paint.flash = colour_with_alpha(paint.flash, colour_alpha(paint.flash) / 2);
    } else {
        paint.fade = 110;
    }
    canvas_blit(frame->canvas, body.image, figure->at, paint);
}

void figure_draw_ghost(const Frame *frame, const Figure *figure) {
    FigureImage body = body_of(frame, figure);
    body.paint.flash = colour_with_alpha(COLOUR_ICE, 150);
    body.paint.fade = 130;
    canvas_blit(frame->canvas, body.image, figure->at, body.paint);
}
