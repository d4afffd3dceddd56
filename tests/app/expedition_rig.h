/* Short cuts to the Expedition's screens. */
#pragma once

#include "app/rig.h"

enum {
    EXPEDITION_SEED = 5
};

void expedition_open(void);

/* Ends the raid in progress as won, with that reward and so much more money. */
void expedition_reach(OfferTopic reward, int32_t money);

/* Enters the game in progress in the history as a run that did everything. */
void expedition_note_every_feat(void);
