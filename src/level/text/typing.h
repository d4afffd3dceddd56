/* What word processors and other keyboards make of plain characters. */
#pragma once

#include <stdint.h>

/* The ASCII for a full-width form, a curly quote and the like. Any other character is its own. */
uint32_t typing_plain(uint32_t letter);

/* Makes a key, a value or a thing plain, in place, and drops its quotation marks. Returns it
 * trimmed. */
char *typing_make_plain(char *text);
