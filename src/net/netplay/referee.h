/* The host's rules for who may do what: who holds each seat, and who answers an offer. Its players
 * are known by their peer's number, or as THE_HOST. */
#pragma once

#include "net/wire.h"
#include "sim/world.h"

enum {
    NOBODY = -1,
    THE_HOST = MOST_PEERS,
};

typedef struct Referee {
    int32_t holders[MAX_PLAYERS];
    Kind heroes[MAX_PLAYERS]; /* that each holder asked for */
    int32_t offer_ticks;
    int32_t choice; /* for the next tick; or 0 */
} Referee;

/* The host holds the seats whose bits are set, or else the first. */
Referee referee_create(const World *world, int32_t host_seats);

/* NOBODY holds the free ones. */
int32_t referee_seats_of(const Referee *referee, int32_t holder);

/* A hero who stands in the World with no player is taken over first. False if no seat is free. */
bool referee_sit(Referee *referee, const World *world, int32_t holder, Kind hero);

/* Only from their own seat, and not from their last. */
void referee_stand(Referee *referee, int32_t holder, int32_t seat);
void referee_dismiss(Referee *referee, int32_t holder);

void referee_choose(Referee *referee, const World *world, int32_t holder, int32_t row);

/* Adds to the next tick's buttons who joins, who leaves and what is chosen. Only the seats whose
 * bits are set are ready to join. */
void referee_rule(Referee *referee, const World *world, int32_t ready_seats, Input *input);
