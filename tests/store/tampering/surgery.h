/* Changing a file's chunks and giving it right checksums again. All abort if memory runs out. */
#pragma once

#include "store/format/chunk.h"

enum {
    MOST_ORGANS = 64
};

/* A chunk, unpacked. */
typedef struct Organ {
    Chunk head;
    Buffer contents;
} Organ;

typedef struct Patient {
    FileKind kind;
    int32_t count;
    Organ organs[MOST_ORGANS]; /* without the END chunk */
} Patient;

/* The file must be sound. */
void surgery_open(Patient *patient, const Buffer *file);

/* The first chunk with that id, which must be there. */
Organ *surgery_find(Patient *patient, const char *id);

/* Reads a few bytes of the script, which choose an edit to a chunk's bytes, head or place. */
void surgery_cut(Patient *patient, Reader *script);

/* Frees the patient, and returns its file. */
Buffer surgery_close(Patient *patient);
