/* Opening, cloning, stepping and closing a game. */
#include <stdlib.h>

#include "library/library.h"
#include "run/offers.h"

static bool intern_names(const char **names, const Content *content, Sort sort) {
    for (int32_t id = 0; id < content_count(content, sort); id++) {
        names[id] = library_intern(content_name(content, sort, id));
        if (names[id] == NULL) {
            return false;
        }
    }
    return true;
}

SaucerfallGame *library_wrap_run(Run *run, SharedCatalogue *packs, Error *cause) {
    SaucerfallGame *game = calloc(1, sizeof *game);
    if (game == NULL || !intern_names(game->kind_names, run->content, SORT_KIND) ||
        !intern_names(game->tile_names, run->content, SORT_TILE) ||
        !intern_names(game->perk_names, run->content, SORT_PERK)) {
        free(game);
        run_close(run);
        error_set(cause, "out of memory");
        return NULL;
    }
    atomic_fetch_add(&packs->holders, 1);
    game->packs = packs;
    game->run = *run;
    game->step_start = observation_step_start(run->world);
    return game;
}

SaucerfallGame *saucerfall_game_open(const char *what, const SaucerfallSetup *setup,
                                     SaucerfallError *error) {
    Error cause = {"no level or mode was named"};
    SharedCatalogue *packs = what != NULL && *what != '\0' ? library_open_packs(&cause) : NULL;
    RunOptions options = setup != NULL ? setup->options : run_default_options(NULL);
    options.catalogue = packs != NULL ? packs->catalogue : NULL;
    Run run;
    SaucerfallGame *game = packs != NULL && run_open(&run, what, &options, &cause)
                               ? library_wrap_run(&run, packs, &cause)
                               : NULL;
    library_release_packs(packs);
    if (game == NULL) {
        library_fail(error, &cause);
    }
    return game;
}

void saucerfall_game_close(SaucerfallGame *game) {
    if (game != NULL) {
        recorder_free(game->recorder);
        run_close(&game->run);
        library_release_packs(game->packs);
        free(game);
    }
}

SaucerfallGame *saucerfall_game_clone(const SaucerfallGame *game, SaucerfallError *error) {
    SaucerfallGame *clone = library_allocate(sizeof *clone, error);
    if (clone == NULL) {
        return NULL;
    }
    *clone = *game;
    clone->recorder = NULL;
    clone->run = (Run){.content = game->run.content, .world = world_copy(game->run.world)};
    buffer_append(&clone->run.events, game->run.events.bytes, game->run.events.size);
    atomic_fetch_add(&clone->packs->holders, 1);
    if (clone->run.world == NULL || clone->run.events.failed) {
        saucerfall_game_close(clone);
        library_fail(error, &(Error){"out of memory"});
        return NULL;
    }
    return clone;
}

/* An Input keeps its choice, so a row that has been sold must not hold the game in the shop. */
static Input input_for(const World *world, SaucerfallInput given) {
    const Offer *offer = &world->run.offer;
    const int32_t row = given.input.players[0].choice;
    const bool is_open = row > 0 && row <= offer->count && offer->rows[row - 1].is_closed == 0;
    const int32_t perk = world->level.phase == PHASE_PERK ? given.perk : 0;
    offer_answer_for_program(world, is_open ? row : perk, &given.input);
    return given.input;
}

bool saucerfall_game_step(SaucerfallGame *game, const SaucerfallInput *input,
                          SaucerfallError *error) {
    const Input given = input_for(game->run.world, input != NULL ? *input : (SaucerfallInput){0});
    game->has_stepped = true;
    game->step_start = observation_step_start(game->run.world);
    Error cause;
    const bool ok = game->recorder != NULL ? recorder_step(game->recorder, &given, &cause)
                                           : run_step(&game->run, &given, &cause);
    return ok || library_fail(error, &cause);
}
