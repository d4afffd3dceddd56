#include "net/rollback/rollback.h"

#include <stdlib.h>
#include <string.h>

static int32_t hash_slot(int32_t tick) {
    return tick / HASH_GAP_TICKS % (HISTORY_TICKS / HASH_GAP_TICKS);
}

int32_t rollback_hash_tick(int32_t tick) {
    return tick - tick % HASH_GAP_TICKS;
}

uint32_t rollback_hash(const Rollback *rollback, int32_t tick) {
    return rollback->hashes[hash_slot(tick)];
}

/* The guess keeps its tick, so that rollback_correct knows how far to go. */
static bool move_guess_to_level(Rollback *rollback, int32_t present, Error *error) {
    World *guess = world_copy(rollback->run.world);
    if (guess == NULL) {
        return error_set(error, "out of memory");
    }
    free(rollback->guess);
    rollback->guess = guess;
    guess->run.tick = present;
    return true;
}

bool rollback_begin(Rollback *rollback, Run *run, Error *error) {
    run_close(&rollback->run);
    rollback->run = *run;
    *run = (Run){0};
    const int32_t tick = rollback_confirmed(rollback);
    rollback->inputs[tick % HISTORY_TICKS] = (Input){0};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        rollback->known[seat] = tick;
    }
    rollback->is_wrong = false;
    event_filter_free(&rollback->filter);
    return move_guess_to_level(rollback, tick, error);
}

void rollback_free(Rollback *rollback) {
    run_close(&rollback->run);
    free(rollback->guess);
    rollback->guess = NULL;
    buffer_free(&rollback->guess_events);
    event_filter_free(&rollback->filter);
}

static int32_t buttons_at(const Rollback *rollback, int32_t seat, int32_t tick) {
    const int32_t known = int_min(tick, rollback->known[seat]);
    return rollback->inputs[known % HISTORY_TICKS].players[seat].buttons;
}

void rollback_learn(Rollback *rollback, int32_t seat, int32_t tick, int32_t buttons) {
    const int32_t confirmed = rollback_confirmed(rollback);
    if (tick <= confirmed || tick > confirmed + 2 * MOST_TICKS_AHEAD) {
        return;
    }
    for (int32_t gap = rollback->known[seat] + 1; gap < tick; gap++) {
        rollback->inputs[gap % HISTORY_TICKS].players[seat].buttons =
            buttons_at(rollback, seat, gap);
    }
    rollback->inputs[tick % HISTORY_TICKS].players[seat].buttons = buttons;
    rollback->known[seat] = int_max(rollback->known[seat], tick);
}

Input rollback_input(const Rollback *rollback, int32_t tick) {
    const int32_t confirmed = rollback_confirmed(rollback);
    if (tick <= confirmed) {
        return rollback->inputs[tick % HISTORY_TICKS];
    }
    Input input = {.assists = rollback->inputs[confirmed % HISTORY_TICKS].assists};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        input.players[seat].buttons = buttons_at(rollback, seat, tick);
    }
    return input;
}

static bool was_guessed(const Rollback *rollback, int32_t tick, const Input *input) {
    return tick <= rollback_present(rollback) &&
           memcmp(input, &rollback->guessed[tick % MOST_TICKS_AHEAD], sizeof *input) == 0;
}

bool rollback_confirm(Rollback *rollback, const Input *input, Error *error) {
    Run *run = &rollback->run;
    const int32_t tick = rollback_confirmed(rollback) + 1;
    const int32_t depth = run->world->run.depth;
    const int32_t phase = run->world->level.phase;
    rollback->inputs[tick % HISTORY_TICKS] = *input;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        rollback->known[seat] = int_max(rollback->known[seat], tick);
    }
    if (!run_step(run, input, error)) {
        return false;
    }
    /* Only the Run makes offers, at a change of phase, so the guess has none. */
    rollback->is_wrong |= !was_guessed(rollback, tick, input) || run->world->level.phase != phase;
    event_filter_confirm(&rollback->filter, tick, run_events(run));
    if (tick == rollback_hash_tick(tick)) {
        rollback->hashes[hash_slot(tick)] = (uint32_t)world_hash(run->world);
    }
    return run->world->run.depth == depth ||
           move_guess_to_level(rollback, rollback_present(rollback), error);
}

void rollback_advance(Rollback *rollback) {
    const int32_t tick = rollback_present(rollback) + 1;
    Buffer *events = &rollback->guess_events;
    Input *input = &rollback->guessed[tick % MOST_TICKS_AHEAD];
    *input = rollback_input(rollback, tick);
    buffer_truncate(events, 0);
    world_step(rollback->guess, input, events);
    event_filter_guess(&rollback->filter,
                       (Events){ROWS(Event, *events), ROW_COUNT(Event, *events)});
}

static bool guess_holds(const Rollback *rollback) {
    bool holds = !rollback->is_wrong;
    for (int32_t tick = rollback_confirmed(rollback) + 1;
         holds && tick <= rollback_present(rollback); tick++) {
        const Input input = rollback_input(rollback, tick);
        holds = was_guessed(rollback, tick, &input);
    }
    return holds;
}

void rollback_correct(Rollback *rollback) {
    if (guess_holds(rollback)) {
        return;
    }
    const int32_t present = rollback_present(rollback);
    rollback->is_wrong = false;
    rollback->rollbacks++;
    world_restore(rollback->guess, rollback->run.world);
    event_filter_roll_back(&rollback->filter);
    while (rollback_present(rollback) < present) {
        rollback_advance(rollback);
        rollback->ticks_redone++;
    }
}
