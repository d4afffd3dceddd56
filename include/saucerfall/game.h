/* Games: open a level or a mode, step it with an Input, and read its state. All else that a
 * player would see is in saucerfall/observation.h.
 *
 * There are 60 ticks to a second. Within a release, the same setup and inputs give the same game
 * on every machine. Places are world pixels, 32 to a square, with y growing downward. */
#ifndef SAUCERFALL_GAME_H
#define SAUCERFALL_GAME_H

#include "saucerfall/hero.h"

typedef struct SaucerfallSetup SaucerfallSetup;
typedef struct SaucerfallInput SaucerfallInput;
typedef struct SaucerfallGame SaucerfallGame;

enum {
    SAUCERFALL_SEATS = 4 /* numbered from 0 */
};

/* ---- What is chosen before play. */

typedef enum SaucerfallDifficulty {
    SAUCERFALL_EASY = 0,
    SAUCERFALL_NORMAL = 1,
    SAUCERFALL_HARD = 2,
} SaucerfallDifficulty;

/* A plain hero in seat 0, on normal, with seed 1. Null if memory runs out. */
SAUCERFALL_API SaucerfallSetup *saucerfall_setup_create(void);
SAUCERFALL_API void saucerfall_setup_destroy(SaucerfallSetup *setup); /* accepts null */

SAUCERFALL_API void saucerfall_setup_set_seed(SaucerfallSetup *setup, uint64_t seed);
SAUCERFALL_API bool saucerfall_setup_set_hero(SaucerfallSetup *setup, int32_t seat,
                                              SaucerfallHeroClass hero_class,
                                              SaucerfallError *error);
SAUCERFALL_API bool saucerfall_setup_set_difficulty(SaucerfallSetup *setup,
                                                    SaucerfallDifficulty difficulty,
                                                    SaucerfallError *error);

/* Plays a level in half-second turns, with no sky. */
SAUCERFALL_API void saucerfall_setup_set_dungeon_rules(SaucerfallSetup *setup, bool enabled);

/* For the Expedition alone: its heat, from 0 to 5, and its starting wing, by one of the names that
 * `saucerfall list` gives, or null for the hero's first. A wrong name fails when the game opens. */
SAUCERFALL_API bool saucerfall_setup_set_heat(SaucerfallSetup *setup, int32_t heat,
                                              SaucerfallError *error);
SAUCERFALL_API bool saucerfall_setup_set_wing(SaucerfallSetup *setup, const char *name,
                                              SaucerfallError *error);

/* ---- What the players do in a tick. An Input keeps what it is given until it is cleared.
 *      A seat, button, class or offer that does not exist is ignored. */

typedef enum SaucerfallButton {
    SAUCERFALL_UP = 1 << 0,
    SAUCERFALL_DOWN = 1 << 1,
    SAUCERFALL_LEFT = 1 << 2,
    SAUCERFALL_RIGHT = 1 << 3,
    SAUCERFALL_ATTACK = 1 << 4,
    SAUCERFALL_SPECIAL = 1 << 5, /* these four act when they go down, not while they are held */
    SAUCERFALL_USE_ITEM = 1 << 6,
    SAUCERFALL_NEXT_ITEM = 1 << 7,
    SAUCERFALL_DROP_ITEM = 1 << 8,
    SAUCERFALL_CALL = 1 << 9,  /* calls when it is let go */
    SAUCERFALL_DASH = 1 << 10, /* acts when it goes down */
} SaucerfallButton;

/* Null if memory runs out. */
SAUCERFALL_API SaucerfallInput *saucerfall_input_create(void);
SAUCERFALL_API void saucerfall_input_destroy(SaucerfallInput *input); /* accepts null */
SAUCERFALL_API void saucerfall_input_clear(SaucerfallInput *input);

/* All the buttons that a seat holds, as SaucerfallButton bits. */
SAUCERFALL_API void saucerfall_input_hold(SaucerfallInput *input, int32_t seat, uint32_t buttons);

/* Takes a seat if it is free; gives one up unless no other hero is standing. */
SAUCERFALL_API void saucerfall_input_join(SaucerfallInput *input, int32_t seat,
                                          SaucerfallHeroClass hero_class);
SAUCERFALL_API void saucerfall_input_leave(SaucerfallInput *input, int32_t seat);

/* Takes offer 0, 1 or 2 of saucerfall_game_perk_offer, and so begins the next level. */
SAUCERFALL_API void saucerfall_input_choose_perk(SaucerfallInput *input, int32_t offer);

/* Takes a row, from 0, of an observation's `offers`; one that is not `open` counts as no choice.
 * Only Endless's perks wait for an answer: at any other offer, a step with no choice takes the last
 * row, which costs nothing. */
SAUCERFALL_API void saucerfall_input_choose(SaucerfallInput *input, int32_t row);

/* ---- The game. */

/* `what` is a level id from "1-1" to "5-6" or "t-1" to "t-20", "PACK:LEVEL" for a level of an
 * installed pack, "expedition", "endless", "daily", "invasion", "dungeon", or the path of a level
 * file. A null setup is the default one. */
SAUCERFALL_API SaucerfallGame *saucerfall_game_open(const char *what, const SaucerfallSetup *setup,
                                                    SaucerfallError *error);
SAUCERFALL_API void saucerfall_game_close(SaucerfallGame *game); /* accepts null */

/* A copy that goes on just as the game would, and that may outlive it. It is not being recorded. */
SAUCERFALL_API SaucerfallGame *saucerfall_game_clone(const SaucerfallGame *game,
                                                     SaucerfallError *error);

/* One tick; with a null input nobody does anything. A finished game still steps, and keeps its
 * result. */
SAUCERFALL_API bool saucerfall_game_step(SaucerfallGame *game, const SaucerfallInput *input,
                                         SaucerfallError *error);

typedef enum SaucerfallState {
    SAUCERFALL_RUNNING = 0,
    SAUCERFALL_WON = 1,
    SAUCERFALL_LOST = 2,
    SAUCERFALL_CHOOSING_PERK = 3, /* between the levels of Endless */
} SaucerfallState;

SAUCERFALL_API SaucerfallState saucerfall_game_state(const SaucerfallGame *game);

typedef enum SaucerfallStat {
    SAUCERFALL_TICKS = 0,
    SAUCERFALL_SCORE = 1,
    SAUCERFALL_STEPS = 2,
    SAUCERFALL_KILLS = 3,
    SAUCERFALL_CROSSFIRE_KILLS = 4,
    SAUCERFALL_TREASURE_LEFT = 5,
    SAUCERFALL_DEPTH = 6,     /* the raid of a run, or wave of Invasion, from 1 */
    SAUCERFALL_MAP_WIDTH = 7, /* in squares; Invasion has no map, and gives 0 */
    SAUCERFALL_MAP_HEIGHT = 8,
    SAUCERFALL_CALLS = 9,
    SAUCERFALL_BIG_CALLS = 10, /* those that killed three or more */
    SAUCERFALL_BEST_CALL = 11, /* its kills */
    SAUCERFALL_OFFERS = 12,    /* the rows to choose among now, or 0 */
    SAUCERFALL_MONEY = 13,
    SAUCERFALL_GREED = 14,
    SAUCERFALL_HEAT = 15,
} SaucerfallStat;

/* -1 for a stat that this release does not know. */
SAUCERFALL_API int64_t saucerfall_game_stat(const SaucerfallGame *game, SaucerfallStat stat);

/* Of the whole state: what `saucerfall sim --json` prints as `hash`. */
SAUCERFALL_API uint64_t saucerfall_game_hash(const SaucerfallGame *game);

/* The name of the uppermost tile of a square, such as "wall" or "gold"; null off the map. Names of
 * tiles, kinds and perks are constants that are never freed. */
SAUCERFALL_API const char *saucerfall_game_tile(const SaucerfallGame *game, int32_t column,
                                                int32_t row);

/* The name of the perk in offer 0, 1 or 2; null if there is none. */
SAUCERFALL_API const char *saucerfall_game_perk_offer(const SaucerfallGame *game, int32_t offer);

/* Borrowed until the next step; null for a free seat. */
SAUCERFALL_API const SaucerfallHero *saucerfall_game_hero(const SaucerfallGame *game, int32_t seat);

/* The last tick's lines of the trace. The caller frees them with free(). Null if memory runs out.
 */
SAUCERFALL_API char *saucerfall_game_trace(const SaucerfallGame *game);

/* ---- Actors: heroes, monsters, UFOs, lasers and all else that moves. An actor keeps its id, which
 *      is never 0, for as long as it is in the level. */

/* The first actor when given 0, or else the one after `actor`; 0 after the last. Heroes come first,
 * by seat. */
SAUCERFALL_API int32_t saucerfall_game_next_actor(const SaucerfallGame *game, int32_t actor);

/* Such as "goblin"; null once the actor is gone. */
SAUCERFALL_API const char *saucerfall_game_actor_kind(const SaucerfallGame *game, int32_t actor);

/* Its centre. False once the actor is gone. */
SAUCERFALL_API bool saucerfall_game_actor_position(const SaucerfallGame *game, int32_t actor,
                                                   int32_t *x, int32_t *y);

/* Of a hero, monster or Defender; a UFO's is the hits that it can still take. 0 for anything else,
 * and once the actor is gone. */
SAUCERFALL_API int32_t saucerfall_game_actor_health(const SaucerfallGame *game, int32_t actor);

#endif
