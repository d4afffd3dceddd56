/* The part of the balance report that is about whole Expeditions. */
#pragma once

#include "bot/match.h"

void expedition_print(const Entry *entry, const Match *matches, int32_t count);
