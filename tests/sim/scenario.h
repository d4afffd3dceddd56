/* A small game for a test to set up, play and watch. Each test begins with the shipped tuning,
 * the default options and no buttons held. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "content/event_words.h"
#include "named.h"
#include "run/run.h"
#include "sim/combat.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/alarm.h"
#include "sim/sky/call.h"
#include "sim/sky/defender.h"
#include "sim/sky/laser.h"
#include "sim/sky/ufo.h"
#include "sim/sky/weapon.h"
#include "sim/sky/wing.h"
#include "testing.h"

#define SCENARIO(name) cmocka_unit_test_setup_teardown(name, scenario_setup, scenario_teardown)

int scenario_setup(void **state);
int scenario_teardown(void **state);

extern World *world;
extern const Content *content; /* the game's own, until use_pack */
extern Tuning tuning;          /* for the next game that is opened */
extern RunOptions options;     /* likewise */
extern Input input;            /* given on every tick */

/* Loads a pack that has this for its data, for the games that follow. */
void use_pack(const char *data);

/* ---- Opening. Each closes the last game. */

/* Open floor, 21 x 11, with the hero in the middle, at 10,5. */
extern const char FIELD[];

/* A map and its list of things, under an empty sky. With no treasure, the game goes on anyway. */
void open_raid(const char *map, const char *things);
void open_dungeon(const char *map, const char *things);

void open_text(const char *level_text);
void open_named(const char *what); /* or a save */
void open_forage(int32_t width, int32_t height);

/* ---- Playing. */

enum {
    TURN = TICKS_PER_SECOND / 2,
    PATIENCE = 60 * TICKS_PER_SECOND,
};

void play(int32_t ticks);

/* Whether the event came within so many ticks. It stops in the tick that it does. */
bool play_until(EventType type, int32_t most_ticks);
#define await(type) assert_true(play_until(type, PATIENCE))

/* The first player's buttons. A tap is one tick down and one up. */
void hold(int32_t buttons, int32_t ticks);
void tap(int32_t buttons);

/* Under the dungeon's rules: presses, lets go, and plays to the end of the turn. */
void command(int32_t buttons);

/* Straight there, with no regard for what is in the way. */
void walk_to(int32_t column, int32_t row);

/* ---- Meddling. */

void place(Entity *entity, int32_t column, int32_t row);
void give(TileId item);
void use(TileId item);
void set_health(int32_t health);

/* Ends a level of Endless or the Expedition as won, with its offer. */
void win_level(void);

/* Takes a row of the offer, from 0, for the player whose turn it is. */
void choose(int32_t row);

/* Takes the last row of each offer, until the next level begins. */
void pass_offers(void);

/* From one square to the west of the target. */
void strike(Entity *target, HitType type, int32_t damage);

/* A laser into a ring on a square, from a new saucer five squares above. Returns the saucer, which
 * holds its fire from then on unless the alarm is raised. */
Entity *fire_laser_at(int32_t column, int32_t row);

/* A monster that neither moves nor attacks of its own will. */
Entity *stand(Kind kind, int32_t column, int32_t row);

/* A UFO over the middle of the view, ready to be called. */
Entity *charged_ufo(Kind hull);

/* The same of a simple saucer, refitted to the measure of the first hull that has this shape. */
Entity *saucer_with(Shape shape, Element element);

/* Taps Call and stays, unhurt, until the shot has landed. */
void call_down(void);

/* ---- Watching. */

/* Since the game was opened or forget_events was called. */
int32_t count(EventType type);
const Event *last(EventType type); /* fails if there has been none */
const char *trace(void);
Events latest_events(void); /* of the last tick alone */
void forget_events(void);

Entity *the(Kind kind); /* the first; fails if there is none */
int32_t population(Kind kind);
Entity *hero(void);
Player *player(void);
int32_t health(void);
TileId tile_at(int32_t column, int32_t row);
int32_t tiles_of(TileId tile);
const KindTuning *numbers(Kind kind);
const GameTuning *game(void);
const Tile *tile_of(TileId tile);

const Scene *scene(void);
const SceneActor *shown(const Entity *entity); /* fails if it is not in the scene */

#define assert_point(point, its_x, its_y)                                                          \
    do {                                                                                           \
        assert_int_equal((point).x, its_x);                                                        \
        assert_int_equal((point).y, its_y);                                                        \
    } while (0)
