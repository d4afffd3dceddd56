#include "net/netplay/referee.h"

#include "net/netplay/netplay.h"

Referee referee_create(const World *world, int32_t host_seats) {
    Referee referee = {0};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Player *player = &world->players[seat];
        const bool is_hosts = (host_seats >> seat & 1) != 0 && player_is_seated(player);
        referee.holders[seat] = is_hosts ? THE_HOST : NOBODY;
        referee.heroes[seat] = superhero_kind(&player->hero);
    }
    if (referee_seats_of(&referee, THE_HOST) == 0) {
        referee_sit(&referee, world, THE_HOST, KIND_PLAIN);
    }
    return referee;
}

int32_t referee_seats_of(const Referee *referee, int32_t holder) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        count += referee->holders[seat] == holder;
    }
    return count;
}

static int32_t free_seat(const Referee *referee, const World *world, bool must_have_hero) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (referee->holders[seat] == NOBODY &&
            (!must_have_hero || player_is_seated(&world->players[seat]))) {
            return seat;
        }
    }
    return -1;
}

bool referee_sit(Referee *referee, const World *world, int32_t holder, Kind hero) {
    const int32_t orphan = free_seat(referee, world, true);
    const int32_t seat = orphan >= 0 ? orphan : free_seat(referee, world, false);
    if (seat >= 0) {
        referee->holders[seat] = holder;
        referee->heroes[seat] = orphan >= 0 ? superhero_kind(&world->players[seat].hero) : hero;
    }
    return seat >= 0;
}

void referee_stand(Referee *referee, int32_t holder, int32_t seat) {
    if (referee->holders[seat] == holder && referee_seats_of(referee, holder) > 1) {
        referee->holders[seat] = NOBODY;
    }
}

void referee_dismiss(Referee *referee, int32_t holder) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (referee->holders[seat] == holder) {
            referee->holders[seat] = NOBODY;
        }
    }
}

/* A closed row is refused here, or to ask for it again and again would hold the offer for ever. */
void referee_choose(Referee *referee, const World *world, int32_t holder, int32_t row) {
    const Offer *offer = &world->run.offer;
    const int32_t chooser = referee->holders[offer->seat];
    const bool is_open = phase_awaits_choice(world->level.phase) && row >= 1 &&
                         row <= offer->count && offer->rows[row - 1].is_closed == 0;
    if (is_open && referee->choice == 0 &&
        (chooser == holder || chooser == NOBODY || referee->offer_ticks >= CHOOSER_TICKS)) {
        referee->choice = row;
    }
}

/* The last hero who is up cannot leave. If that one's player has gone, a fallen player takes over,
 * or all would have to watch it stand there. */
static void pass_on_last_hero(Referee *referee, const World *world) {
    int32_t standing = -1;
    int32_t fallen = -1;
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        const bool is_held = referee->holders[seat] != NOBODY;
        const bool is_up = entity_is_alive(world, &world->entities[seat]);
        if (is_held && (is_up || !player_is_seated(&world->players[seat]))) {
            return;
        }
        standing = is_up ? seat : standing;
        fallen = is_held ? seat : fallen;
    }
    if (standing >= 0 && fallen >= 0) {
        referee->holders[standing] = referee->holders[fallen];
        referee->holders[fallen] = NOBODY;
    }
}

/* The World refuses a change of seats between levels, so it is asked for until it has been made. */
void referee_rule(Referee *referee, const World *world, int32_t ready_seats, Input *input) {
    for (int32_t seat = 0; seat < MAX_PLAYERS && world_is_running(world); seat++) {
        const bool has_hero = player_is_seated(&world->players[seat]);
        const bool is_ready = (ready_seats >> seat & 1) != 0;
        input->players[seat].join = is_ready && !has_hero ? referee->heroes[seat] : KIND_NONE;
        input->players[seat].leave = has_hero && referee->holders[seat] == NOBODY;
    }
    if (world_is_running(world)) {
        pass_on_last_hero(referee, world);
    }
    input->players[world->run.offer.seat].choice = referee->choice;
    const bool goes_on_waiting = phase_awaits_choice(world->level.phase) && referee->choice == 0;
    referee->offer_ticks = goes_on_waiting ? int_min(referee->offer_ticks + 1, CHOOSER_TICKS) : 0;
    referee->choice = 0;
}
