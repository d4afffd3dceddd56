/* Whether numbers make sense together. A pack's and a save's are held to the same rules. */
#pragma once

#include "sim/tuning.h"

/* What is wrong with a kind, tile or perk whose values are each in range; or null. With any other
 * sort, with the whole. */
const char *tuning_fault(const Tuning *tuning, Sort sort, int32_t id);
