/* What the players choose from between levels: perks, wares, a way on. Each is an Offer of rows,
 * and one seat answers it with its Input's `choice`. */
#pragma once

#include "sim/ids.h"

enum {
    OFFER_ROWS = 8,
    PERKS_OFFERED = 3, /* in PHASE_PERK */
};

/* Stored. The last row of any but a perk's and a route's leaves things as they are, or pays. */
typedef enum OfferTopic {
    OFFER_PERK,    /* Endless's three */
    OFFER_RELEASE, /* which saucer leaves a wing that has one too many; the last is the new one */
    OFFER_PRIZE,   /* a perk, or money in its place */
    OFFER_HANGAR,  /* a saucer, or money in its place */
    OFFER_SHOP,    /* it stays open until its last row is taken */
    OFFER_SHRINE,  /* a rare perk for health */
    OFFER_REST,    /* a stronger saucer, or health */
    OFFER_ROUTE,
    OFFER_TOPIC_COUNT,
} OfferTopic;

extern const char *const offer_topic_names[OFFER_TOPIC_COUNT];

/* A row gives and costs all that it has; what is 0 is no part of it. */
typedef struct OfferRow {
    Perk perk;
    Weapon weapon; /* as it will be in the wing; for OFFER_RELEASE, the one that goes */
    int32_t heal_percent, money;
    int32_t lane;       /* of the next stop on the route, from 1 */
    int32_t is_restock; /* it brings new wares */
    int32_t price, wound_percent;
    int32_t is_sold;
    int32_t is_closed; /* it is sold, costs more than the players have, or would do nothing */
} OfferRow;

typedef struct Offer {
    int32_t topic, count;
    int32_t seat; /* whose turn it is to choose */
    OfferRow rows[OFFER_ROWS];
} Offer;
