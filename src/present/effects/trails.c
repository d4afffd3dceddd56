#include "present/effects/trails.h"

#include "present/effects/spawn.h"

enum {
    MAX_TRAILS = 12, /* a tick: in a crowd they would push every other particle out */
    RUSHING = 5,     /* world pixels a tick */
};

static void leave_mote(Effects *effects, Point at, int32_t spread, int32_t rise, Colour colour) {
    const Point from = effects_scatter(effects, at, spread);
    spawn_mote(effects, from, effects_scatter(effects, (Point){0, -rise}, 3), colour);
}

static void leave_afterimage(Effects *effects, const SceneActor *actor, const Trace *trace,
                             Point at) {
    const Sprite *sprite =
        effects->sprites->kinds[actor->kind].poses[actor->pose][aspect_of(actor->facing)];
    Effect clip = effect_clip(sprite, at);
    clip.flip = trace->faces_left;
    Colour colour = actor->looks & LOOK_SWIFT ? COLOUR_LIME : COLOUR_PALE_SAND;
    colour = actor->pose == POSE_DASH ? COLOUR_CYAN : colour;
    spawn_afterimage(effects, clip, sprite ? actor->pose_ticks / sprite->frame_ticks : 0, colour);
}

static void leave_puff(Effects *effects, Layer layer, Art art, Point at, int32_t rise) {
    Effect puff = effect_clip(effects->sprites->art[art], at);
    puff.travel = effects_scatter(effects, (Point){0, -rise}, 2);
    effects_add(effects, layer, puff);
}

/* Returns whether it left anything. `beat` counts ticks, out of step from actor to actor. */
static bool leave_trail(Effects *effects, const KindInfo *kind, const SceneActor *actor,
                        const Trace *trace, uint32_t beat) {
    const Point at = map_pixel_of((Point){actor->at.x, actor->at.y - actor->height});
    const int32_t speed = point_steps(trace->was_at, actor->at);
    const Family family = kind->family;
    const bool is_rushing =
        family != FAMILY_HERO && family != FAMILY_PROP && speed >= RUSHING &&
        (actor->pose == POSE_SPECIAL || (actor->pose == POSE_HURT && family == FAMILY_MONSTER));
    const bool is_aloft = (actor->looks & LOOK_AIRBORNE) != 0;
    const int32_t half_width = effects->sprites->kinds[actor->kind].half_width;
    if (family == FAMILY_PROP && actor->player < 0 && actor->carried_kind != KIND_NONE) {
        leave_puff(effects, LAYER_AIR, beat % 2 == 0 ? ART_SMOKE : ART_EXPLOSION_SMALL,
                   effects_scatter(effects, at, 8), 6);
    } else if (kind->look.trail && beat % 2 == 0) {
        const int32_t fuse = speed == 0 ? effects->sprites->kinds[actor->kind].top - 2 : 0;
        leave_mote(effects, (Point){at.x, at.y - fuse}, 2, fuse / 2, kind->look.trail);
    } else if (actor->pose == POSE_DASH ||
               (speed > 0 && (is_rushing || actor->looks & LOOK_SWIFT) && beat % 4 == 0)) {
        leave_afterimage(effects, actor, trace, at);
    } else if (actor->looks & (LOOK_CHARGED | LOOK_ENRAGED) && beat % 4 == 1) {
        leave_mote(effects, at, half_width, 16,
                   actor->looks & LOOK_CHARGED ? COLOUR_CYAN : COLOUR_ORANGE);
    } else if (family == FAMILY_UFO && actor->health_percent <= 50 && beat % 12 == 0) {
        leave_puff(effects, LAYER_FLOOR, ART_SMOKE, effects_scatter(effects, at, half_width / 2),
                   12);
    } else if (actor->player >= 0 && (is_aloft || family != FAMILY_HERO) && beat % 3 == 0) {
        leave_mote(effects, (Point){at.x, at.y + 6}, 4, -10, COLOUR_FROST);
    } else if (family == FAMILY_HERO && !is_aloft && speed > 0 && beat % 14 == 0) {
        leave_puff(effects, LAYER_FLOOR, ART_DUST, (Point){at.x, at.y + 2}, 1);
    } else {
        return false;
    }
    return true;
}

void effects_leave_trails(Effects *effects, const LastScene *last) {
    int32_t left = 0;
    for (int32_t i = 0; i < last->scene.actor_count && left < MAX_TRAILS; i++) {
        const SceneActor *actor = &last->scene.actors[i];
        const uint32_t beat = (uint32_t)effects->clock + (uint32_t)actor->id;
        left += actor->kind != KIND_NONE &&
                leave_trail(effects, &last->scene.content->kinds[actor->kind], actor,
                            &ROWS(Trace, last->traces)[i], beat);
    }
}
