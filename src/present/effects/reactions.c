#include "present/effects/reactions.h"

#include "content/translations.h"
#include "present/effects/landing.h"
#include "present/effects/spawn.h"
#include "present/effects/words.h"
#include "sim/map/map.h"

enum {
    BODY_HEIGHT = 5, /* from a walker's position up to its chest */
    HEAD_ROOM = 18,
    OVER_HERO = 40, /* clear of the queue too */
    MAX_BLAST = 64,
    MAX_WAVE = 200,
    CORPSE_TICKS = 50,
    BEAM_TICKS = 44,
    BEAM_STEPS = 8, /* of a called shot's fall, that its beam traces back */
    GREAT_BLOW = 16,
    GREAT_CALL = 10, /* monsters */
};

/* An event, with what its handler needs. */
typedef struct Cue {
    Effects *effects;
    const LastScene *last;
    const Event *event;
    Point at; /* map pixels */
} Cue;

/* The common ingredients, each left out if it is 0, and a function for anything else. */
typedef struct Recipe {
    Colour colour;
    Art clip;
    int32_t sparks, motes, dust, smoke; /* how many */
    int32_t wave, glow;                 /* radii */
    int32_t shake;
    int32_t flash; /* alpha */
    const char *word;
    void (*more)(const Cue *cue);
} Recipe;

static Point above(Point at, int32_t height) {
    return (Point){at.x, at.y - height};
}

static const KindSprites *sprites_of(const Cue *cue, int32_t kind) {
    return &cue->effects->sprites->kinds[kind];
}

static const Content *content_of(const Cue *cue) {
    return cue->last->scene.content;
}

static const KindInfo *info_of(const Cue *cue, Kind kind) {
    return &content_of(cue)->kinds[kind];
}

static const Sprite *likeness_of(const Cue *cue, int32_t kind) {
    return sprites_of(cue, kind)->poses[POSE_IDLE][ASPECT_SIDE];
}

static int32_t radius_of(const Cue *cue, int32_t most) {
    return int_clamp(cue->event->amount / ART_PX, 6, most);
}

/* An event that has a victim is placed there. This is where its cause is. */
static Point source_of(const Cue *cue) {
    const int32_t index = last_scene_find(cue->last, cue->event->who_id);
    return index < 0 ? cue->at : map_pixel_of(cue->last->scene.actors[index].at);
}

/* The square where it happened; null off the map, and in space. */
static const Cell *cell_of(const Cue *cue) {
    const Terrain *terrain = &cue->last->scene.terrain;
    const Point square = square_of(cue->event->at);
    const bool is_on_map = rect_contains((Rect){0, 0, terrain->width, terrain->height}, square);
    return is_on_map ? &terrain->cells[square.y * terrain->width + square.x] : NULL;
}

static void mark_ground(const Cue *cue) {
    const Cell *cell = cell_of(cue);
    const TileForm ground = tile_form(content_of(cue), cell ? cell->ground : TILE_NONE);
    if (cell && (ground == FORM_WATER ||
                 content_of(cue)->tuning.tiles[cell->ground].substance == SUBSTANCE_WATER)) {
        spawn_puffs(cue->effects, ART_SPLASH, cue->at, 4, 10);
    } else if (cell && ground != FORM_PIT) {
        spawn_scorch(cue->effects, cue->at);
        spawn_debris(cue->effects, cue->at, 8, 26, NULL);
    }
}

static void punched(const Cue *cue) {
    static const Art arcs[ASPECT_COUNT] = {ART_PUNCH_SIDE, ART_PUNCH_DOWN, ART_PUNCH_UP};
    const Point step = direction_step(cue->event->amount);
    const Point reach = above(point_with_length(step, 13), BODY_HEIGHT - 1);
    Effect arc =
        effect_clip(cue->effects->sprites->art[arcs[aspect_of(cue->event->amount)]], reach);
    arc.anchor = cue->event->who_id;
    arc.travel = point_with_length(step, 5);
    arc.flip = step.x < 0;
    effects_add(cue->effects, LAYER_AIR, arc);
}

static void swung(const Cue *cue) {
    const int32_t index = last_scene_find(cue->last, cue->event->who_id);
    Effect arc = effect_clip(cue->effects->sprites->art[ART_SWAT], (Point){0, -BODY_HEIGHT});
    arc.anchor = cue->event->who_id;
    arc.flip = index >= 0 && ROWS(Trace, cue->last->traces)[index].faces_left;
    effects_add(cue->effects, LAYER_AIR, arc);
}

static void hit(const Cue *cue) {
    const int32_t top = sprites_of(cue, cue->event->whom)->top;
    spawn_debris(cue->effects, cue->at, 3, 14, likeness_of(cue, cue->event->whom));
    /* In a brawl the pips say enough, and only a hero's great blows get a number. */
    const bool is_great =
        cue->event->amount >= GREAT_BLOW && info_of(cue, cue->event->who)->family == FAMILY_HERO;
    if (is_great || cue->last->scene.hud.rules == RULES_DUNGEON) {
        spawn_number(cue->effects, above(cue->at, top), cue->event->amount, 0, COLOUR_WHITE);
    }
}

static void hurt(const Cue *cue) {
    spawn_debris(cue->effects, cue->at, 6, 18, likeness_of(cue, cue->event->whom));
    spawn_number(cue->effects, above(cue->at, OVER_HERO), cue->event->amount, -1,
                 colour_mix(COLOUR_RED, COLOUR_SKIN, 70));
}

/* It is said only of a hero's own blow: lasers and blasts would say it all the time. */
static void blocked(const Cue *cue) {
    if (info_of(cue, cue->event->who)->family == FAMILY_HERO) {
        spawn_word(cue->effects, above(cue->at, sprites_of(cue, cue->event->whom)->top),
                   _("NO EFFECT"), COLOUR_MIST);
    }
}

static void healed(const Cue *cue) {
    if (cue->event->amount > 0) {
        spawn_number(cue->effects, above(cue->at, OVER_HERO), cue->event->amount, 1, COLOUR_LIME);
    }
}

static void scored(const Cue *cue) {
    if (cue->event->amount > 0) {
        spawn_number(cue->effects, above(cue->at, OVER_HERO), cue->event->amount, 1, COLOUR_GOLD);
    }
}

static void play_death(const Cue *cue, int32_t kind, Layer layer, int32_t lingering) {
    Effect clip = effect_clip(sprites_of(cue, kind)->poses[POSE_DEATH][ASPECT_SIDE], cue->at);
    clip.life += lingering;
    clip.flip = layer == LAYER_FLOOR && direction_step(cue->event->amount).x < 0;
    effects_add(cue->effects, layer, clip);
}

static void killed(const Cue *cue) {
    play_death(cue, cue->event->whom, LAYER_FLOOR, CORPSE_TICKS);
    spawn_debris(cue->effects, cue->at, 12, 24, likeness_of(cue, cue->event->whom));
}

static void wreck(const Cue *cue, int32_t kind) {
    const int32_t size = int_min(sprites_of(cue, kind)->half_width, 40);
    play_death(cue, kind, LAYER_AIR, 8);
    spawn_explosion(cue->effects, cue->at, size + 9);
    spawn_debris(cue->effects, cue->at, 12 + size / 2, 24 + size, likeness_of(cue, kind));
}

static void downed(const Cue *cue) {
    wreck(cue, cue->event->whom);
}

static void wrecked(const Cue *cue) {
    wreck(cue, KIND_DEFENDER);
}

static void ufo_hit(const Cue *cue) {
    spawn_debris(cue->effects, cue->at, 4, 18, likeness_of(cue, cue->event->whom));
}

static void crossfire(const Cue *cue) {
    spawn_crossfire(cue->effects, above(cue->at, HEAD_ROOM + 12), cue->event->amount);
}

static void burst(const Cue *cue) {
    const int32_t radius = radius_of(cue, MAX_BLAST);
    const bool is_small = radius < 12;
    spawn_clip(cue->effects, is_small ? ART_EXPLOSION_SMALL : ART_BURST, cue->at);
    spawn_sparks(cue->effects, cue->at, radius, 2 * radius, COLOUR_PALE_MAGENTA);
    spawn_wave(cue->effects, cue->at, radius + 2, COLOUR_PALE_MAGENTA);
    spawn_glow(cue->effects, cue->at, 24 + 2 * radius, COLOUR_MAGENTA);
    if (!is_small) {
        effects_shake(cue->effects, 2);
        mark_ground(cue);
    }
}

static void exploded(const Cue *cue) {
    const int32_t radius = radius_of(cue, MAX_BLAST);
    const Colour shatter = info_of(cue, cue->event->who)->look.shatter;
    if (shatter != 0) {
        spawn_debris(cue->effects, cue->at, 16, radius + 8, likeness_of(cue, cue->event->who));
        spawn_wave(cue->effects, cue->at, radius, shatter);
        effects_shake(cue->effects, 2);
        return;
    }
    spawn_explosion(cue->effects, cue->at, radius);
    mark_ground(cue);
}

static void discharged(const Cue *cue) {
    const int32_t radius = radius_of(cue, MAX_BLAST);
    spawn_wave(cue->effects, cue->at, radius, COLOUR_FROST);
    spawn_wave(cue->effects, cue->at, radius * 2 / 3, COLOUR_CYAN);
    spawn_lightning(cue->effects, above(cue->at, BODY_HEIGHT), radius);
    spawn_sparks(cue->effects, cue->at, 16, radius * 3 / 2, COLOUR_CYAN);
}

static void attacked(const Cue *cue) {
    if (cue->event->amount > 0) {
        const int32_t radius = radius_of(cue, MAX_WAVE);
        spawn_wave(cue->effects, source_of(cue), radius, COLOUR_PALE_SAND);
        spawn_puffs(cue->effects, ART_DUST, source_of(cue), 4 + radius / 6, radius);
        effects_shake(cue->effects, info_of(cue, cue->event->who)->is_boss ? 5 : 0);
    }
}

static void howled(const Cue *cue) {
    const int32_t radius = radius_of(cue, MAX_WAVE);
    for (int32_t third = 1; third <= 3; third++) {
        spawn_wave(cue->effects, cue->at, radius * third / 3, COLOUR_LILAC);
    }
}

static void fired(const Cue *cue) {
    const Colour muzzle = info_of(cue, cue->event->whom)->look.muzzle;
    if (muzzle != 0) {
        spawn_sparks(cue->effects, above(cue->at, -6), 5, 12, muzzle);
    }
}

static void chipped(const Cue *cue) {
    spawn_debris(cue->effects, cue->at, 6, 16, cue->effects->sprites->tiles[cue->event->tile]);
}

static void broke(const Cue *cue) {
    spawn_debris(cue->effects, cue->at, 20, 26, cue->effects->sprites->tiles[cue->event->tile]);
    effects_shake(cue->effects, tile_form(content_of(cue), cue->event->tile) == FORM_FLAT ? 0 : 2);
}

static void pushed(const Cue *cue) {
    const Cell *cell = cell_of(cue);
    effects_slide(cue->effects, square_of(cue->event->at), cue->event->amount);
    if (cell && cell->top == TILE_NONE) {
        spawn_puffs(cue->effects, ART_SPLASH, cue->at, 4, 9);
    }
}

/* What was picked up hops into the air and fades. */
static void lift_tile(const Cue *cue) {
    Effect clip = effect_clip(cue->effects->sprites->tiles[cue->event->tile], above(cue->at, 6));
    clip.travel = (Point){0, -14};
    spawn_afterimage(cue->effects, clip, 0, COLOUR_CREAM);
}

static void took(const Cue *cue) {
    lift_tile(cue);
    spawn_word(cue->effects, above(cue->at, OVER_HERO),
               content_title(content_of(cue), SORT_TILE, cue->event->tile), COLOUR_FROST);
}

static void beamed_up(const Cue *cue) {
    const Sprite *tile = cue->effects->sprites->tiles[cue->event->tile];
    Effect clip = effect_clip(tile ? tile : likeness_of(cue, cue->event->whom), cue->at);
    clip.travel = point_sub(source_of(cue), cue->at);
    clip.colour = COLOUR_LIME;
    clip.life = BEAM_TICKS;
    effects_add(cue->effects, LAYER_AIR, clip);
}

static void boss_defeated(const Cue *cue) {
    for (int32_t i = 0; i < 16; i++) {
        const Art art = i % 3 == 0 ? ART_EXPLOSION_LARGE : ART_EXPLOSION_MEDIUM;
        const Point near = effects_scatter(cue->effects, cue->at, 44);
        Effect clip = effect_clip(cue->effects->sprites->art[art], near);
        clip.born = 4 * i;
        effects_add(cue->effects, LAYER_AIR, clip);
    }
}

/* The shot has left the Scene. One that a hero carried was never in it, but they had its preview.
 */
static Mark mark_of_landing(const Cue *cue, const Trace *shot) {
    Mark mark = shot ? shot->mark : mark_at(MARK_CALL, cue->event->at, TILE_PX, 100);
    for (int32_t i = 0; !shot && i < cue->last->scene.actor_count; i++) {
        const SceneActor *hero = &cue->last->scene.actors[i];
        const Trace *before = hero->player >= 0 && hero->player == cue->event->player
                                  ? last_scene_find_before(cue->last, hero->id)
                                  : NULL;
        mark = before && before->mark.shape == MARK_PREVIEW ? before->mark : mark;
    }
    mark.at = cue->event->at;
    return mark;
}

static void struck(const Cue *cue) {
    const Trace *shot = last_scene_find_before(cue->last, cue->event->who_id);
    const Mark mark = mark_of_landing(cue, shot);
    const int32_t hits = int_clamp(cue->event->amount, 0, 4 * GREAT_CALL);
    const Point fall = shot ? map_pixel_of(point_times(shot->step, BEAM_STEPS)) : (Point){0, 0};
    spawn_landing(cue->effects, &mark, point_sub(cue->at, fall));
    scars_add(&cue->effects->scars, mark, cue->last->scene.tick);
    effects_shake(cue->effects, 3 + hits / 4);
    if (hits >= GREAT_CALL) {
        const Colour pale = cue->effects->sprites->weapons.elements[mark.element].pale;
        effects_flash(cue->effects, colour_with_alpha(pale, 30 + hits));
        spawn_wave(cue->effects, cue->at, 70 + 2 * hits, pale);
    }
}

static void tallied(const Cue *cue) {
    spawn_flung(cue->effects, cue->at, sprites_of(cue, cue->event->whom));
    spawn_debris(cue->effects, cue->at, 4, 30, likeness_of(cue, cue->event->whom));
}

static void arced(const Cue *cue) {
    const Trace *source = last_scene_find_before(cue->last, cue->event->who_id);
    Point from = cue->at;
    if (source) {
        from = map_pixel_of(source->mark.shape == MARK_CALL ? source->mark.at : source->was_at);
    }
    spawn_arc(cue->effects, above(from, 2), above(cue->at, 2), 0, cue->effects->landing.element);
}

static int32_t element_of(const Cue *cue) {
    return content_of(cue)->tuning.kinds[cue->event->who].element;
}

static void zapped(const Cue *cue) {
    const Trace *arc = last_scene_find_before(cue->last, cue->event->who_id);
    const Point from = arc ? map_pixel_of(arc->was_at) : cue->at;
    spawn_arc(cue->effects, above(from, BODY_HEIGHT), above(cue->at, BODY_HEIGHT), 0,
              element_of(cue));
}

/* A plain one has the colour of its trail, or else of dust. */
static void blasted(const Cue *cue) {
    const int32_t radius = radius_of(cue, MAX_WAVE);
    const Colour trail = info_of(cue, cue->event->who)->look.trail;
    const bool has_fallen = last_scene_find_before(cue->last, cue->event->who_id) != NULL;
    if (element_of(cue) != ELEMENT_PLAIN) {
        spawn_nova(cue->effects, cue->at, radius, element_of(cue));
    } else {
        spawn_wave(cue->effects, cue->at, radius, trail != 0 ? trail : COLOUR_PALE_SAND);
        spawn_puffs(cue->effects, ART_DUST, cue->at, radius / 4, radius);
        spawn_sparks(cue->effects, cue->at, trail != 0 ? radius / 2 : 0, radius + 6, trail);
    }
    if (has_fallen && element_of(cue) == ELEMENT_SHOCK) {
        spawn_arc(cue->effects, (Point){cue->at.x, cue->effects->view.y}, cue->at, 0,
                  ELEMENT_SHOCK);
    } else if (has_fallen) {
        spawn_clip(cue->effects, ART_HIT, cue->at);
        spawn_debris(cue->effects, cue->at, 10, radius, likeness_of(cue, cue->event->who));
    }
    effects_shake(cue->effects, radius >= TILE_PX ? 2 : 0);
}

static void pulled(const Cue *cue) {
    spawn_inrush(cue->effects, cue->at, radius_of(cue, MAX_WAVE));
}

/* Water crackles for itself; a monster has its look. */
static void shocked(const Cue *cue) {
    if (cue->event->tile != TILE_NONE) {
        const Point from = effects_scatter(cue->effects, cue->at, 10);
        spawn_arc(cue->effects, from, point_sub(point_times(cue->at, 2), from),
                  rng_below(&cue->effects->rng, 8), ELEMENT_SHOCK);
    }
}

static void unplated(const Cue *cue) {
    spawn_debris(cue->effects, cue->at, 16, 36, cue->effects->sprites->art[ART_PLATE]);
}

static void dashed(const Cue *cue) {
    const Point way = direction_step(cue->event->amount);
    for (int32_t i = 0; i < 6; i++) {
        const Point from = effects_scatter(cue->effects, above(cue->at, BODY_HEIGHT), 7);
        spawn_streak(cue->effects, from, point_with_length(point_times(way, TILE_PX), 24 + 4 * i),
                     COLOUR_FROST);
    }
}

static const Recipe recipes[EVENT_COUNT] = {
    [EVENT_JOINED] = {COLOUR_FROST, .motes = 14, .wave = 20, .glow = 40},
    [EVENT_LEFT] = {.smoke = 4},
    [EVENT_BUMPED] = {.dust = 2},
    [EVENT_PUNCHED] = {.more = punched},
    [EVENT_HIT] = {COLOUR_CREAM, ART_HIT, .sparks = 5, .more = hit},
    [EVENT_HURT] = {COLOUR_RED, ART_HIT, .sparks = 10, .shake = 4, .flash = 56, .more = hurt},
    [EVENT_BLOCKED] = {COLOUR_SILVER, ART_SPARKLE, .sparks = 6, .more = blocked},
    [EVENT_KILLED] = {COLOUR_CREAM, .sparks = 8, .dust = 4, .wave = 14, .shake = 2, .more = killed},
    [EVENT_CROSSFIRE] = {COLOUR_GOLD, .sparks = 14, .shake = 3, .more = crossfire},
    [EVENT_DIED] = {COLOUR_RED, .sparks = 24, .dust = 6, .wave = 44, .shake = 6, .flash = 90},
    [EVENT_REVIVED] = {COLOUR_LIME, .motes = 18, .wave = 26, .glow = 48,
                       /* Translators: a fallen hero is on their feet again. */
                       .word = NC_("a cry over the field", "BACK UP!")},
    [EVENT_HEALED] = {COLOUR_LIME, .motes = 10, .glow = 30, .more = healed},
    [EVENT_SCORED] = {.more = scored},
    [EVENT_COLLECTED] = {COLOUR_GOLD, ART_SPARKLE, .sparks = 6, .glow = 26, .more = lift_tile},
    [EVENT_TOOK] = {COLOUR_FROST, ART_SPARKLE, .motes = 5, .more = took},
    [EVENT_PUT_DOWN] = {.dust = 2},
    [EVENT_USED] = {COLOUR_FROST, .motes = 8, .wave = 14},
    [EVENT_SWUNG] = {.more = swung},
    [EVENT_SWATTED] = {COLOUR_CYAN, ART_HIT, .sparks = 16, .wave = 22, .glow = 52, .shake = 3,
                       .word = NC_("a cry over the field", "SWAT!")},
    [EVENT_ABSORBED] = {COLOUR_CYAN, .motes = 14, .wave = 20, .glow = 52, .shake = 2,
                        .word = NC_("a cry over the field", "CHARGED!")},
    [EVENT_DISCHARGED] = {COLOUR_BLUE, .glow = 72, .shake = 4, .more = discharged},
    [EVENT_TOOK_OFF] = {.dust = 5},
    [EVENT_LANDED] = {.dust = 5},
    [EVENT_ATTACKED] = {.more = attacked},
    [EVENT_WEBBED] = {COLOUR_WHITE, .motes = 3},
    [EVENT_SNARED] = {COLOUR_WHITE, .sparks = 6},
    [EVENT_JUMPED] = {.dust = 3},
    [EVENT_SWALLOWED] = {COLOUR_GRASS, .sparks = 8, .word = NC_("a cry over the field", "GULP")},
    [EVENT_DIGESTED] = {COLOUR_LIME, .motes = 8, .word = NC_("a cry over the field", "BURP")},
    [EVENT_RELEASED] = {COLOUR_CREAM, ART_SPARKLE, .sparks = 8},
    [EVENT_HOWLED] = {.shake = 2, .more = howled},
    [EVENT_LEARNED] = {COLOUR_GOLD, ART_SPARKLE, .motes = 4},
    [EVENT_FELL] = {.dust = 4},
    [EVENT_ROSE] = {COLOUR_TEAL, .motes = 10, .dust = 4},
    [EVENT_STOLE] = {COLOUR_ORANGE, .sparks = 8, .word = NC_("a cry over the field", "THIEF!")},
    [EVENT_STASHED] = {.dust = 3},
    [EVENT_CRASHED] = {COLOUR_CREAM, ART_HIT, .sparks = 10, .dust = 6, .shake = 3, .more = chipped},
    [EVENT_FIRED] = {.more = fired},
    [EVENT_BURST] = {.more = burst},
    [EVENT_EXPLODED] = {.more = exploded},
    [EVENT_REFLECTED] = {COLOUR_FROST, ART_HIT, .sparks = 10, .glow = 36},
    [EVENT_UFO_HIT] = {COLOUR_GOLD, ART_EXPLOSION_SMALL, .sparks = 7, .glow = 32, .more = ufo_hit},
    [EVENT_UFO_DOWNED] = {.more = downed},
    [EVENT_BEAMED_UP] = {COLOUR_LIME, .motes = 14, .wave = 16, .more = beamed_up},
    [EVENT_CARRIED_OFF] = {COLOUR_ORANGE, .word = NC_("a cry over the field", "STOLEN!")},
    [EVENT_DROPPED] = {COLOUR_LILAC, .motes = 8, .dust = 6, .wave = 16},
    [EVENT_CHIPPED] = {.dust = 2, .more = chipped},
    [EVENT_BROKE] = {.dust = 6, .more = broke},
    [EVENT_PUSHED] = {.dust = 3, .more = pushed},
    [EVENT_UNLOCKED] = {COLOUR_GOLD, ART_SPARKLE, .sparks = 12, .dust = 4, .glow = 32},
    [EVENT_PLATE_PRESSED] = {COLOUR_GOLD, .dust = 3, .wave = 12},
    [EVENT_GATE_OPENED] = {COLOUR_GOLD, .sparks = 6, .dust = 5, .shake = 2},
    [EVENT_DEFENDER_READY] = {COLOUR_CYAN, .motes = 20, .wave = 70, .glow = 80, .flash = 40},
    [EVENT_BOARDED] = {COLOUR_CYAN, .sparks = 14, .dust = 8, .wave = 30, .shake = 2},
    [EVENT_DISMOUNTED] = {.dust = 6},
    [EVENT_WRECKED] = {COLOUR_CREAM, .shake = 6, .flash = 80, .more = wrecked},
    [EVENT_BOSS_APPEARED] = {.shake = 5},
    [EVENT_BOSS_ENRAGED] = {COLOUR_RED, .sparks = 30, .wave = 90, .shake = 6, .flash = 60},
    [EVENT_BOSS_DEFEATED] = {COLOUR_CREAM, .wave = 180, .shake = 6, .flash = 150,
                             .more = boss_defeated},
    [EVENT_CHARGED_UP] = {COLOUR_CREAM, .sparks = 6, .wave = 22},
    [EVENT_CALLED] = {COLOUR_CREAM, .motes = 8, .dust = 4},
    [EVENT_STRUCK] = {.more = struck},
    [EVENT_TALLIED] = {.more = tallied},
    [EVENT_WHIFFED] = {COLOUR_MIST, .word = NC_("a cry over the field", "MISSED")},
    [EVENT_DASHED] = {.dust = 3, .more = dashed},
    [EVENT_LAUNCHED] = {COLOUR_CREAM, .dust = 3, .wave = 12},
    [EVENT_BOWLED] = {COLOUR_CREAM, ART_HIT, .sparks = 4, .shake = 2},
    [EVENT_IGNITED] = {COLOUR_ORANGE, .motes = 3},
    [EVENT_DOUSED] = {.smoke = 2},
    [EVENT_FROZE] = {COLOUR_FROST, .motes = 3},
    [EVENT_MELTED] = {COLOUR_ICE, ART_SPLASH, .motes = 2},
    [EVENT_SHOCKED] = {COLOUR_LIME, .sparks = 2, .more = shocked},
    [EVENT_SLOWED] = {COLOUR_FROST, .motes = 6},
    [EVENT_ARCED] = {.more = arced},
    [EVENT_UNPLATED] = {COLOUR_SILVER, .sparks = 16, .wave = 26, .shake = 4,
                        /* Translators: a monster's armour has broken. */
                        .word = NC_("a cry over the field", "CRACKED!"), .more = unplated},
    [EVENT_UNSEALED] = {COLOUR_GOLD, ART_SPARKLE, .sparks = 14, .glow = 40, .more = broke},
    [EVENT_EMERGED] = {.dust = 2},
    [EVENT_SEIZED] = {COLOUR_GOLD, ART_SPARKLE, .sparks = 24, .wave = 60, .glow = 64, .shake = 4},
    [EVENT_DRAGGED] = {.dust = 3, .shake = 2},
    [EVENT_SPLIT] = {COLOUR_LIME, .motes = 3},
    [EVENT_DIVED] = {COLOUR_CREAM, .sparks = 8, .wave = 26},
    [EVENT_CAPTURED] = {COLOUR_CYAN, .sparks = 30, .wave = 90, .glow = 72},
    [EVENT_BLASTED] = {.more = blasted},
    [EVENT_ZAPPED] = {.more = zapped},
    [EVENT_PULLED] = {.more = pulled},
};

static void cook(const Cue *cue, const Recipe *recipe) {
    Effects *effects = cue->effects;
    const Point chest = above(cue->at, BODY_HEIGHT);
    spawn_sparks(effects, chest, recipe->sparks, 14 + recipe->sparks, recipe->colour);
    spawn_puffs(effects, ART_DUST, above(cue->at, -3), recipe->dust, 5 + 2 * recipe->dust);
    spawn_puffs(effects, ART_SMOKE, chest, recipe->smoke, 7);
    for (int32_t i = 0; i < recipe->motes; i++) {
        const Point at = effects_scatter(effects, cue->at, 10);
        spawn_mote(effects, at, (Point){0, -rng_between(&effects->rng, 8, 26)}, recipe->colour);
    }
    effects_shake(effects, recipe->shake);
    if (recipe->clip) {
        spawn_clip(effects, recipe->clip, chest);
    }
    if (recipe->wave) {
        spawn_wave(effects, cue->at, recipe->wave, recipe->colour);
    }
    if (recipe->glow) {
        spawn_glow(effects, cue->at, recipe->glow, recipe->colour);
    }
    if (recipe->flash) {
        effects_flash(effects, colour_with_alpha(recipe->colour, recipe->flash));
    }
    if (recipe->word) {
        spawn_word(effects, above(cue->at, OVER_HERO), _(recipe->word), recipe->colour);
    }
    if (recipe->more) {
        recipe->more(cue);
    }
}

bool effects_react(Effects *effects, const LastScene *last, const Event *event) {
    if (!rect_contains(rect_grown(last->scene.view, 3 * TILE_PX), event->at)) {
        return false;
    }
    cook(&(Cue){effects, last, event, map_pixel_of(event->at)}, &recipes[event->type]);
    return true;
}
