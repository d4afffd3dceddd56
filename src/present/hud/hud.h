/* All that is laid over the world: the strip, banners, prompts and the minimap. */
#pragma once

#include "present/room.h"

enum {
    STRIP_HEIGHT = HUD_HEIGHT / ART_PX,
    HEADLINE_BYTES = 5 * NAME_BYTES, /* room for a level's id and name */
    TRAY_PLACES = 5,
};

typedef struct Banner {
    char title[HEADLINE_BYTES];
    const char *detail; /* or null */
    FontSize size;
    Colour colour;
    int32_t age, life;
} Banner;

typedef struct ActingPerk {
    Perk perk;
    int32_t ticks_left;
} ActingPerk;

/* What the HUD animates. All zero is a fresh start. */
typedef struct HudState {
    bool is_primed;
    int32_t score;                /* rolls up to the true one */
    int32_t drained[MAX_PLAYERS]; /* health in thousandths, which sinks slowly to the true one */
    int32_t boss_drained;         /* likewise */
    int32_t goal_pop, chain_pop;  /* ticks left of a hop */
    int32_t goal_done, chain;
    int32_t prompt_age; /* ticks since there was none */
    Banner banner;
    int32_t hush; /* ticks for which the banner waits, so as not to hide a boss's end */
    ActingPerk tray[TRAY_PLACES];
} HudState;

void hud_feed(HudState *state, const Scene *scene, Events events);

/* The part of a canvas that is left for the world. */
Rect hud_stage_area(const Scene *scene, Rect canvas);

/* The frame's clip is the whole canvas. */
void hud_draw(const HudState *state, const Frame *frame);

/* The part of that which lies over the world and takes room: banners, prompts, a boss's bar. */
void hud_draw_words(const HudState *state, const Frame *frame);

/* The parts. Those that take `stage` lie over the world. */
void strip_draw(const HudState *state, const Frame *frame, Rect strip);
void strip_draw_in_space(const HudState *state, const Frame *frame, Rect stage);

/* Whether the level's name is up. Any other banner waits for it to go. */
bool banner_is_opening(const Scene *scene);
void banner_react(Banner *banner, const Scene *scene, const Event *event);
void banner_draw(const Banner *banner, const Frame *frame, Rect stage);

/* Under a boss in the sky, the hint is at the foot of the stage. Returns the height it takes. */
int32_t banner_draw_low_hint(const Frame *frame, Rect stage);

void prompt_draw(const HudState *state, const Frame *frame, Rect stage);
void perk_tray_feed(ActingPerk tray[TRAY_PLACES], Events events);
void perk_tray_draw(const ActingPerk tray[TRAY_PLACES], const Frame *frame, Rect stage);
void minimap_draw(const Frame *frame, Rect stage);
void pointers_draw(const Frame *frame, Rect stage);
