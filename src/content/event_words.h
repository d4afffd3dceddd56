/* Events in words, as the trace and the agent give them. */
#pragma once

#include "content/content.h"
#include "sim/event.h"

const char *event_name(EventType type); /* "locked_on" */

/* Appends the event's line of the trace. */
void event_describe(const Content *content, const Event *event, Buffer *out);
