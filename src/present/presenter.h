/* Scenes and events in, pixels out. Effects advance by the ticks that are fed and not by the
 * clock, so a paused game stands still and a replay looks the same each time. */
#pragma once

#include "present/font.h"
#include "present/sprite_table.h"
#include "sim/event.h"
#include "sim/scene.h"

typedef struct Presenter Presenter;

enum {
    KEY_LABEL_BYTES = 32
};

/* What is printed on one player's keys or pad: "WASD", "Space", "X". */
typedef struct KeyLabels {
    char move[KEY_LABEL_BYTES];
    char attack[KEY_LABEL_BYTES];
    char special[KEY_LABEL_BYTES];
    char use[KEY_LABEL_BYTES];
    char next[KEY_LABEL_BYTES];
    char drop[KEY_LABEL_BYTES];
    char call[KEY_LABEL_BYTES];
    char dash[KEY_LABEL_BYTES];
} KeyLabels;

typedef struct PresentOptions {
    int32_t shake_percent;
    bool flashes; /* of the whole screen */
    bool high_contrast;
    bool hud;       /* the strip, banners, prompts and minimap; without, the map fills the canvas */
    bool rewinding; /* the look of a tape that runs backward */
    int32_t covered_top; /* rows that the caller will draw over, which banners keep below */
    KeyLabels keys[MAX_PLAYERS];
} PresentOptions;

/* Full shake, flashes, the HUD, and the default keys. */
PresentOptions present_default_options(void);

/* Borrows the game's own atlas and the font, which several presenters can share. */
Presenter *presenter_create(const Atlas *atlas, Font *font, Error *error);
void presenter_free(Presenter *presenter);

/* Call once for each tick. It copies what it needs, cells included. A new level is noticed by
 * itself, and a level's own Tiled art (Label.art_source) is loaded then. So is a new Content,
 * with its pack's sprites; it must last until the next Scene is fed, if there is drawing to do. */
void presenter_feed(Presenter *presenter, const Scene *scene, Events events);

/* Call before feeding a Scene that does not follow the last: a seek, a rewind, a load or a retry.
 * Drops particles, decals and banners. Going back in a level keeps the scars that were there then.
 */
void presenter_reset(Presenter *presenter);

/* The hero of a best run, shown faintly. Set it after each feed; null for none. */
void presenter_set_ghost(Presenter *presenter, const SceneActor *ghost);

/* The canvas has the size that the last Scene asked for. `fraction` runs from 0, the tick before
 * the last, to 1, the last. */
void presenter_draw(Presenter *presenter, Canvas *canvas, const PresentOptions *options,
                    float fraction);
