/* The parts of the manual that copy the game's data are written from it. A page marks each so:
 *
 *     <!-- from the data: foe goblin -->
 *     ...
 *     <!-- end -->
 */
#pragma once

#include "content/content.h"

/* Those that have such parts, within docs/; and then null. */
extern const char *const manual_pages[];

/* Appends the page, with each marked part written anew. */
bool manual_refresh(const Content *content, const char *page, Buffer *out, Error *error);

/* Appends the part that has this name, as Markdown. False if there is none. */
bool manual_write_part(const Content *content, const char *name, Buffer *out);
