/* What every mode's offers share: drawing perks, saying what can be taken, and taking it. */
#pragma once

#include "sim/world.h"

/* Which perks a row may have. */
typedef struct PerkWish {
    Perk family;   /* PERK_NONE for any */
    int32_t least; /* a Rarity */
    int32_t luck;  /* 0 to 3: how far the odds lean toward rare ones */
} PerkWish;

/* From the seed and the place in the run alone, so that all who play one seed are offered alike. */
Rng offer_rng(const World *world, OfferTopic topic);

/* One that the players could take, and that the offer has not yet. If none meets the wish, any
 * will do; PERK_NONE if there is none at all. */
Perk offer_draw_perk(const World *world, const Offer *offer, PerkWish wish, Rng *rng);

/* Endless's three. Rows that no perk is left for are empty. */
Offer offer_any_perks(const World *world);

/* For a wing that has one too many. */
Offer offer_release(const World *world);

/* Puts it before the player whose turn it is, and has the run wait for their choice. */
void offer_present(World *world, Offer offer);

/* Pays for a row of the World's offer, and gives what it has. Returns whether the next offer is
 * due, which in a shop it is not until the players leave or ask for new wares. */
bool offer_take(World *world, int32_t row);

/* A program answers for all seats, with a row from 1 or with 0. One that knows only of perks must
 * not be stuck at any other offer, so silence there takes the last row. */
void offer_answer_for_program(const World *world, int32_t choice, Input *input);
