#include "present/cast.h"

static const char *const art_names[ART_COUNT] = {
    [ART_EXPLOSION_SMALL] = "fx.explosion_small",
    [ART_EXPLOSION_MEDIUM] = "fx.explosion_medium",
    [ART_EXPLOSION_LARGE] = "fx.explosion_large",
    [ART_BURST] = "fx.burst",
    [ART_HIT] = "fx.hit",
    [ART_DUST] = "fx.dust",
    [ART_SMOKE] = "fx.smoke",
    [ART_SPARKLE] = "fx.sparkle",
    [ART_SPLASH] = "fx.splash",
    [ART_PUNCH_SIDE] = "fx.punch.side",
    [ART_PUNCH_DOWN] = "fx.punch.down",
    [ART_PUNCH_UP] = "fx.punch.up",
    [ART_SWAT] = "fx.swat",
    [ART_GUARD] = "fx.guard",
    [ART_SHIELD] = "fx.shield",
    [ART_SCORCH] = "fx.scorch",
    [ART_STARS] = "fx.stars",
    [ART_ALERT] = "fx.alert",
    [ART_SUSPICIOUS] = "fx.suspicious",
    [ART_ASLEEP] = "fx.asleep",
    [ART_HEART] = "ui.heart",
    [ART_REWIND] = "ui.rewind",
    [ART_ALARM] = "ui.alarm",
    [ART_SAUCER] = "hud.saucer",
    [ART_CLOCK] = "hud.clock",
    [ART_POINTER_SIDE] = "hud.pointer.side",
    [ART_POINTER_DOWN] = "hud.pointer.down",
    [ART_MARKER] = "hud.marker",
    [ART_DIGITS] = "hud.digits",
};

static const char *const pose_names[POSE_COUNT] = {
    [POSE_IDLE] = "idle",     [POSE_MOVE] = "move",       [POSE_WARN] = "warn",
    [POSE_ATTACK] = "attack", [POSE_SPECIAL] = "special", [POSE_HURT] = "hurt",
    [POSE_DEATH] = "death",   [POSE_SLEEP] = "sleep",
};

static const char *const aspect_names[ASPECT_COUNT] = {"side", "down", "up"};

static const Sprite *either(const Sprite *first, const Sprite *second) {
    return first ? first : second;
}

void costume_init(Costume *costume, const Atlas *atlas, Kind kind) {
    const char *name = kind_name(kind);
    *costume = (Costume){.down = atlas_findf(atlas, "%s.down", name),
                         .diagonal = atlas_findf(atlas, "%s.diagonal", name),
                         .portrait = atlas_findf(atlas, "%s.portrait", name)};
    /* The idle pose comes first, so it is there for the others to fall back on. */
    for (Pose pose = POSE_IDLE; pose < POSE_COUNT; pose++) {
        const Sprite *one_way = atlas_findf(atlas, "%s.%s", name, pose_names[pose]);
        for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
            const Sprite *turned =
                atlas_findf(atlas, "%s.%s.%s", name, pose_names[pose], aspect_names[aspect]);
            costume->poses[pose][aspect] =
                either(either(turned, one_way), costume->poses[POSE_IDLE][aspect]);
        }
        costume->bare[pose] = either(atlas_findf(atlas, "%s.bare.%s", name, pose_names[pose]),
                                     costume->bare[POSE_IDLE]);
    }
    const Image idle = sprite_frame(costume->poses[POSE_IDLE][ASPECT_DOWN], 0);
    costume->top = idle.origin.y;
    costume->half_width = idle.width / 2;
}

void cast_init(Cast *cast, const Atlas *atlas) {
    *cast = (Cast){0};
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        costume_init(&cast->kinds[kind], atlas, kind);
    }
    for (TileId tile = TILE_NONE + 1; tile < TILE_COUNT; tile++) {
        cast->tiles[tile] = atlas_findf(atlas, "tile.%s", tile_id_name(tile));
    }
    for (Art art = ART_NONE + 1; art < ART_COUNT; art++) {
        cast->art[art] = atlas_find(atlas, art_names[art]);
    }
}

Aspect aspect_of(int32_t facing) {
    const Point step = direction_step(facing);
    if (step.x != 0) {
        return ASPECT_SIDE;
    }
    return step.y > 0 ? ASPECT_DOWN : ASPECT_UP;
}
