/* What a game in play writes to the player's files, and when. */
#include "app/files.h"
#include "app/game/game.h"
#include "store/origin.h"
#include "store/past_runs.h"
#include "store/replay_list.h"

enum {
    AUTOSAVE_TICKS = 30 * TICKS_PER_SECOND
};

/* The replay is written before the save, so after a crash it may be the later of the two. */
static void catch_up(Run *run, const Replay *replay) {
    Run later;
    if (replay_info(replay)->last_tick > run->world->run.tick &&
        replay_take_over(replay, replay_last_frame(replay), &later, NULL)) {
        run_close(run);
        *run = later;
    }
}

Recorder *game_resume_recording(App *app, Game *game, Error *error) {
    Run *run = &game->run;
    const bool has_slot = game->slot.path.text[0] != '\0';
    if (digest_value(run->world->origin.run) == 0) {
        origin_begin(run->world, false);
    }
    Replay *replay = replay_list_open_own(app->store, run->world);
    if (replay != NULL && has_slot) {
        catch_up(run, replay);
    }
    const bool goes_on = replay != NULL && replay_ends_at(replay, run->world) &&
                         (has_slot || slot_take(&game->slot, run->world, NULL));
    Recorder *recorder = goes_on ? recorder_resume(run, replay, NULL) : NULL;
    replay_free(replay);
    if (recorder != NULL) {
        return recorder;
    }
    origin_branch(run->world);
    return recorder_create(run, error);
}

void game_store(App *app) {
    Game *game = app->game;
    recorder_settle(game->recorder);
    if (!game_is_kept(game) || game->is_saved) {
        return;
    }
    if (game->has_begun) {
        replay_list_add(app->store, game->recorder);
    }
    if (game_is_over(game) || game->is_abandoned) {
        slot_clear(app->store, &game->slot);
    } else if (game->has_begun) {
        slot_save(app->store, &game->slot, game->run.content, game->run.world);
    }
}

bool game_save_now(App *app, Error *error) {
    Game *game = app->game;
    if (game == NULL || !game_is_kept(game) || game_is_over(game)) {
        return true;
    }
    /* Report earlier failures first, so that they are not taken for this save's. */
    files_flush(app);
    game_store(app);
    return store_flush(app->store, error);
}

void game_skip_saving(App *app) {
    if (app->game != NULL) {
        app->game->is_saved = true;
    }
}

/* A single level has to be won to get a score. */
static void store_result(App *app) {
    const Game *game = app->game;
    const bool is_won = game_is_won(game);
    if (!origin_counts(game->run.world)) {
        return;
    }
    if (game->scene->hud.outcome != OUTCOME_RUNNING) {
        past_runs_note(app->store, &game->run);
    }
    if (!game_is_over(game)) {
        return;
    }
    if (is_won) {
        profile_add_win(app->store, game->scene);
    }
    if (is_won || game_is_marathon(game)) {
        profile_add_score(app->store, game->scene, game->run.world->origin.run, app->player_name);
    }
}

void game_store_progress(App *app, Outcome before) {
    Game *game = app->game;
    const Hud *hud = &game->scene->hud;
    const bool has_turned = hud->outcome != (int32_t)before;
    const bool is_due = game->scene->tick % AUTOSAVE_TICKS == 0 && !game_is_over(game);
    if (!game_is_kept(game)) {
        return;
    }
    profile_observe(app->store, game->scene);
    if (has_turned) {
        store_result(app);
    }
    if (has_turned || is_due) {
        game_store(app);
    }
}
