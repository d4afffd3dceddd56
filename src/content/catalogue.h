/* The packs that a program can reach: assets/, one named on the command line, and those in the
 * player's `packs` folder. Each is loaded when it is first wanted. For one thread at a time. */
#pragma once

#include "content/content.h"

typedef struct Catalogue Catalogue;

/* Fails if assets/ or the named pack, which may be null, is unsound. No other is looked at. */
Catalogue *catalogue_open(const char *pack_path, Error *error);

/* Every Content that it gave goes with it. */
void catalogue_close(Catalogue *catalogue);

const Content *catalogue_base(const Catalogue *catalogue);

/* The named pack's, or else the base. */
const Content *catalogue_chosen(const Catalogue *catalogue);

/* Appends a Path for each pack but the base, the named one first. None is opened. */
bool catalogue_list(const Catalogue *catalogue, Buffer *paths, Error *error);

/* By a pack's name, which is compared with those there are and never used as a path. An empty one
 * is the base. A pack that has been saved since it was last wanted is loaded anew. */
const Content *catalogue_find(Catalogue *catalogue, const char *name, Error *error);

/* Frees each Content that a newer one has replaced, but for one that is still in use. */
void catalogue_drop_stale(Catalogue *catalogue, const Content *in_use);
