/* What must hold of any file at all that is offered as a level. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aborts unless a refusal has a printable cause, and a level that passes its check can be stocked,
 * passes again, and survives being written in every format. */
void require_level_laws(const uint8_t *data, size_t size, const char *path);
