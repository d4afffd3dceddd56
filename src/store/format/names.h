/* Files store names. In the rest of a file, a kind, tile or other thing is its place in the file's
 * own list of them, which readers turn into today's number for that name. */
#pragma once

#include "store/format/chunk.h"

extern const ChunkType names_chunk;

typedef struct StoredName {
    char name[ID_BYTES];
    char stand_in[ID_BYTES]; /* for a pack's own thing, one of the base's */
} StoredName;

struct Names {
    bool takes_stand_ins; /* the caller's to set, for a file that is only to be shown */
    bool is_from_1_0;
    bool are_todays; /* each has the same number now, and there are no others */
    int32_t counts[SORT_COUNT];
    StoredName stored[SORT_COUNT][MAX_NAMED];
    int32_t ids[SORT_COUNT][MAX_NAMED]; /* -1 for a thing that is gone */
};

void names_write(Buffer *out, const Content *content);

/* Fills in `names`, which is all zero but for `takes_stand_ins`, and the source's `names` and
 * `content`. Without stand-ins it fails if the file's pack is gone. */
bool names_read(Source *source, const Buffer *chunks, Names *names);

/* Turns a number in the file into today's. Fails if it names nothing, or a thing that is gone. */
bool names_translate(Source *source, Sort sort, int32_t *id);
