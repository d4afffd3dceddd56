/* What a mode can offer between its levels. */
#pragma once

#include "sim/world.h"

/* Of the perks that are not yet held to their last stack. */
Offer offer_any_perks(const World *world);

/* Of the saucers in a wing that is overfull. */
Offer offer_release(const World *world);
