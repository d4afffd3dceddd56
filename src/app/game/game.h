/* The game in progress: a Run, and all that watches it. */
#pragma once

#include "app/context.h"
#include "app/game/plan.h"
#include "store/ghost.h"
#include "store/saved_games.h"

enum {
    READY_TICKS = 50,
    ALL_SEATS = (1 << MAX_PLAYERS) - 1,
};

struct Game {
    GamePlan plan;
    Run run;
    SaveSlot slot;
    Recorder *recorder;
    const Scene *scene; /* of the last tick; the recorder's */
    Ghost *ghost;       /* or null */
    Presenter *presenter;
    Bot *bot; /* null when people play */

    Input requests;         /* joins, leaves and perks, for the next tick */
    int32_t ready_ticks;    /* a restored game waits, so that the player can take it in */
    bool is_unclaimed;      /* started from the command line: the first device used is player 1's */
    bool has_begun;         /* it has had a tick */
    bool is_saved;          /* as it stands now */
    bool is_abandoned;      /* the player chose to start it again, so it leaves no save */
    bool was_interrupted;   /* by a menu or a rewind, since the last step */
    bool has_heard_choice;  /* an offer was answered, and its screen has yet to move on */
    int32_t answered_topic; /* of that choice */
    OnlineRole online_role;
    int32_t remote_seats; /* a bit for each that is played elsewhere; offline, their heroes leave */
    bool is_rewinding;
    int32_t rewind_ticks; /* for which it goes on even if no key is held */
};

/* Replaces the game in progress. On failure nothing changes. */
bool game_start(App *app, const GamePlan *plan, Error *error);

/* The same for a run that is under way. It takes the run and the slot, even on failure. With an
 * empty slot, the run is from a file that is not among the player's saved games. */
bool game_adopt(App *app, Run *run, SaveSlot *slot, Error *error);

/* As game_start, for a new try. Unless it is abandoned, the old one is left as a save. */
bool game_restart(App *app, GamePlan plan, bool abandons, Error *error);

/* Stores the game, if there is one, and waits until it is on the disk. */
bool game_save_now(App *app, Error *error);

/* game_close will store nothing more: the game is saved, or the player leaves without saving. */
void game_skip_saving(App *app);

/* Stores the game as it stands, and ends it. */
void game_close(App *app);

/* Call with a run that is under way. It is brought up to its replay, if that got further, and the
 * recorder goes on with that replay where it can. */
Recorder *game_resume_recording(App *app, Game *game, Error *error);

/* Writes the replay so far, and the save; or for a game that is over, removes the save. */
void game_store(App *app);

/* Call after each step: stores what has been achieved at once, and the rest every half minute. */
void game_store_progress(App *app, Outcome before);

/* False for a bot's game, which leaves the player's files alone. */
bool game_is_kept(const Game *game);

/* Takes a lost game back a couple of seconds, or further while the key is held. */
void game_undo_defeat(App *app);

/* One tick of play. An online game has online_tick in its place, which uses the parts below. */
void game_tick(App *app);

Input game_read_devices(App *app);
bool game_step(App *app, const Input *input, Error *error);   /* and store what comes of it */
void game_sound(App *app, const Scene *scene, Events events); /* to speakers and pads */
void game_arrange_seats(App *app);
void game_check_script(App *app); /* quits if the command line's game is done */

/* Any press in play: a device that nobody holds may be wanted by a seat that has none. */
void game_notice_device(App *app, int32_t device);

int32_t game_free_seat(const App *app); /* or -1 */
bool game_has_room(const App *app);
void game_join(App *app, int32_t device, Kind hero);
void game_tell_keys(App *app, int32_t seat); /* if it has just been given half a keyboard */

/* Of the last tick of the game in progress. */
const Hud *game_hud(const App *app);

bool game_is_over(const Game *game);
bool game_is_won(const Game *game);

/* Its rules have a sky to turn against the ground. */
bool game_is_raid(const Game *game);
/* It goes on until it is lost. */
bool game_is_marathon(const Game *game);

/* Its row in the high scores, or -1. */
int32_t game_rank(const App *app);

bool game_can_retry(const Game *game);
bool game_can_rewind(const Game *game);

/* Whether its levels are made from the seed, so that a friend could want it. */
bool game_shows_seed(const Game *game);

/* One line: the level, the difficulty and, where it matters, the seed. */
ShortText game_describe(const Game *game);

/* Writes the files and the report that the command line asked for. */
bool game_deliver(App *app, Error *error);
