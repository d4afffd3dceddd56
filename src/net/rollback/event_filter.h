/* Which events to show and sound, when a tick may be stepped many times. Each is passed on once:
 * most as soon as they are guessed, but a kill, a score or a result only when it is confirmed. */
#pragma once

#include "sim/event.h"

/* Starts as {0}. */
typedef struct EventFilter {
    Buffer early; /* those that were passed on from a guess, and are not confirmed yet */
    Buffer passed;
} EventFilter;

/* Call with the events of each step of the guess, and of each confirmed tick. */
void event_filter_guess(EventFilter *filter, Events events);
void event_filter_confirm(EventFilter *filter, int32_t tick, Events events);

/* The guess is about to be made again. */
void event_filter_roll_back(EventFilter *filter);

/* All that were passed on since the last event_filter_clear. */
Events event_filter_passed(const EventFilter *filter);
void event_filter_clear(EventFilter *filter);

void event_filter_free(EventFilter *filter);
