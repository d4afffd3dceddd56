/* Reading a pack that may have mistakes, to find the rest of them. */
#pragma once

#include "content/content.h"

/* As content_load, but null only if the pack cannot be opened or lacks a whole section. If it adds
 * an error, levels, art and sound may be checked against the result, but nothing may be played. */
Content *content_read(const Content *base, const char *path, Problems *problems);
