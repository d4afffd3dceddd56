#include "present/sprite_table.h"

#include "present/likeness.h"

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
    [ART_MIRROR] = "fx.mirror",
    [ART_MAGNET] = "fx.magnet",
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
    [ART_GREED] = "hud.greed",
    [ART_STEPS] = "hud.steps",
    [ART_POINTER_SIDE] = "hud.pointer.side",
    [ART_POINTER_DOWN] = "hud.pointer.down",
    [ART_MARKER] = "hud.marker",
    [ART_DIGITS] = "hud.digits",
    [ART_BURNING] = "fx.burning",
    [ART_SHOCKED] = "fx.shocked",
    [ART_PLATE] = "hud.plate",
    [ART_CROWN] = "hud.crown",
    [ART_CLIMB] = "hud.climb",
};

static const char *const pose_names[POSE_COUNT] = {
    [POSE_IDLE] = "idle",     [POSE_MOVE] = "move",       [POSE_WARN] = "warn",
    [POSE_ATTACK] = "attack", [POSE_SPECIAL] = "special", [POSE_HURT] = "hurt",
    [POSE_DEATH] = "death",   [POSE_SLEEP] = "sleep",     [POSE_DASH] = "dash",
    [POSE_CALL] = "call",
};

/* What shows for a pose that was not drawn. Each comes before the pose that it stands in for. */
static const Pose nearest_poses[POSE_COUNT] = {[POSE_DASH] = POSE_MOVE, [POSE_CALL] = POSE_SPECIAL};

static const char *const aspect_names[ASPECT_COUNT] = {"side", "down", "up"};

static const Sprite *either(const Sprite *first, const Sprite *second) {
    return first ? first : second;
}

/* PREFIX, the name and SUFFIX, for the first in a thing's chain that has such a sprite. */
static const Sprite *find_like(const Atlas *atlas, const Content *content, Sort sort, int32_t id,
                               const char *prefix, const char *suffix) {
    const Sprite *sprite = NULL;
    for (; id > 0 && !sprite; id = next_likeness(content, sort, id)) {
        sprite = atlas_findf(atlas, "%s%s%s", prefix, content_name(content, sort, id), suffix);
    }
    return sprite;
}

static const Sprite *find_pose(const Atlas *atlas, const char *name, Pose pose, Aspect aspect) {
    const Sprite *turned =
        atlas_findf(atlas, "%s.%s.%s", name, pose_names[pose], aspect_names[aspect]);
    return turned ? turned : atlas_findf(atlas, "%s.%s", name, pose_names[pose]);
}

/* A kind's poses all come from one of its chain, or it would change its shape as it moved. */
static const char *name_of_drawn(const Atlas *atlas, const Content *content, Kind kind) {
    for (Kind like = kind; like > KIND_NONE; like = next_likeness(content, SORT_KIND, like)) {
        if (find_pose(atlas, content->kinds[like].named.name, POSE_IDLE, ASPECT_SIDE)) {
            return content->kinds[like].named.name;
        }
    }
    return "";
}

static KindSprites sprites_of_kind(const Atlas *atlas, const Content *content, Kind kind) {
    if (kind == KIND_NONE) {
        return (KindSprites){0};
    }
    const char *name = name_of_drawn(atlas, content, kind);
    KindSprites sprites = {.down = atlas_findf(atlas, "%s.down", name),
                           .aura = find_like(atlas, content, SORT_KIND, kind, "", ".aura")};
    sprites.diagonal = sprites.down ? atlas_findf(atlas, "%s.diagonal", name) : NULL;
    const Sprite *side =
        either(find_pose(atlas, name, POSE_IDLE, ASPECT_SIDE), atlas_stand_in(atlas));
    sprites.diagonal = either(sprites.diagonal, side);
    for (Pose pose = POSE_IDLE; pose < POSE_COUNT; pose++) {
        for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
            sprites.poses[pose][aspect] =
                either(find_pose(atlas, name, pose, aspect),
                       either(sprites.poses[nearest_poses[pose]][aspect], side));
        }
        sprites.bare[pose] = either(atlas_findf(atlas, "%s.bare.%s", name, pose_names[pose]),
                                    sprites.bare[POSE_IDLE]);
    }
    const Sprite *idle = sprites.poses[POSE_IDLE][ASPECT_DOWN];
    sprites.top = idle ? idle->first.origin.y : 0;
    sprites.half_width = idle ? idle->first.width / 2 : 0;
    sprites.is_small = content->kinds[kind].is_small;
    return sprites;
}

Image kind_image(const Atlas *atlas, const Content *content, Kind kind, Pose pose, Direction facing,
                 int32_t ticks) {
    const KindSprites sprites = sprites_of_kind(atlas, content, kind);
    return sprite_frame_at(sprites.poses[pose][aspect_of((int32_t)facing)], ticks);
}

const Sprite *kind_portrait(const Atlas *atlas, const Content *content, Kind kind) {
    const Sprite *portrait = find_like(atlas, content, SORT_KIND, kind, "", ".portrait");
    return portrait ? portrait
                    : sprites_of_kind(atlas, content, kind).poses[POSE_IDLE][ASPECT_DOWN];
}

const Sprite *tile_sprite(const Atlas *atlas, const Content *content, TileId tile) {
    return form_is_thing(tile_form(content, tile))
               ? either(find_like(atlas, content, SORT_TILE, tile, "tile.", ""),
                        atlas_stand_in(atlas))
               : NULL;
}

const Sprite *perk_sprite(const Atlas *atlas, const Content *content, Perk perk) {
    return either(find_like(atlas, content, SORT_PERK, perk, "perk.", ""), atlas_stand_in(atlas));
}

void sprite_table_init(SpriteTable *table, const Atlas *atlas, const Content *content) {
    *table = (SpriteTable){.weapons = weapon_art_find(atlas)};
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        table->kinds[kind] = sprites_of_kind(atlas, content, kind);
        table->portraits[kind] = kind_portrait(atlas, content, kind);
    }
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        table->tiles[tile] = tile_sprite(atlas, content, tile);
    }
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        table->perks[perk] = perk_sprite(atlas, content, perk);
    }
    for (Goal goal = 0; goal < content_count(content, SORT_GOAL); goal++) {
        table->goals[goal] =
            either(atlas_findf(atlas, "goal.%s", content_name(content, SORT_GOAL, goal)),
                   table->tiles[TILE_GOLD]);
    }
    for (Art art = ART_NONE + 1; art < ART_COUNT; art++) {
        table->art[art] = atlas_find(atlas, art_names[art]);
    }
}

Aspect aspect_of(int32_t facing) {
    const Point step = direction_step(facing);
    if (step.x != 0) {
        return ASPECT_SIDE;
    }
    return step.y > 0 ? ASPECT_DOWN : ASPECT_UP;
}
