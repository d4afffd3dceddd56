/* A seat at the game: the superhero who plays it, and all that is theirs. */
#pragma once

#include "sim/entity.h"
#include "sim/heroes/superhero.h"
#include "sim/items/inventory.h"

enum {
    HERO_HALF_WIDTH = 10, /* of the box that walls stop */
    ELBOW_ROOM = 20,      /* how near a hero can press to a large monster */
    TRAIL_SQUARES = 64,
};

/* What a beginner has shown that they know. */
typedef enum Lesson {
    LESSON_MOVE = 1 << 0,
    LESSON_PUNCH = 1 << 1,
    LESSON_SPECIAL = 1 << 2,
    LESSON_ITEM = 1 << 3,
    LESSON_FIRE = 1 << 4,
    LESSON_CALL = 1 << 5,
    LESSON_DASH = 1 << 6,
    LESSON_ALL = (1 << 7) - 1,
} Lesson;

typedef struct Player {
    Superhero hero;
    int32_t max_health;
    Inventory bag;
    int32_t held;  /* the buttons of the last tick */
    Point pending; /* under turn-based rules, the step that waits for the turn */

    /* Ticks that count down to 0. */
    int32_t attack_buffer, special_buffer; /* a press that came too soon is kept a moment */
    int32_t special_ticks, special_rest;
    int32_t safe, shield, boots, mirror, magnet;
    int32_t perk_rests[MOST_PERKS_HELD]; /* for each perk held; -1 for the rest of the level */
    int32_t notice_ticks;
    int32_t dash_buffer, dash_ticks, dash_rest;
    int32_t call_buffer; /* a release that found no saucer ready is kept a moment too */
    int32_t call_lock, slowed;

    int32_t notice;  /* a Prompt */
    int32_t stamina; /* ticks of flight */
    int32_t effort;  /* toward pushing a crate, leaving a blob or being revived */
    int32_t lessons;
    int32_t combo, combo_ticks; /* punches in a row, and how long the row stays open */
    Handle reserved;            /* the UFO for which they are holding Call */
    Handle vehicle, captor, dummy, smoke;
    int32_t trail_length;
    Point trail[TRAIL_SQUARES]; /* the hero's scent, the freshest first */
} Player;

static inline bool player_is_seated(const Player *player) {
    return superhero_kind(&player->hero) != KIND_NONE;
}

/* For a seat that is taken. */
static inline int32_t player_wound_percent(const Player *player) {
    return 100 - int_scale(superhero_health(&player->hero), 100, player->max_health);
}
