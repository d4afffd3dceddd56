/* A patch is the recipe for an effect or an instrument; a bank is a set of them, by name. */
#pragma once

#include "base/buffer.h"
#include "synth/layer.h"

enum {
    PATCH_MAX_LAYERS = 6,
    PATCH_MAX_SECONDS = 4,
};

/* Which effect gives way to which in a crowd: the first gives way to all. */
typedef enum Rank {
    RANK_DETAIL,
    RANK_ACTION,
    RANK_REWARD,
    RANK_WARNING,
    RANK_NEWS, /* concerns everyone, so it has no place in the view */
    RANK_COUNT,
} Rank;

typedef struct SoundPatch {
    char name[SOURCE_NAME_BYTES];
    SoundLayer layers[PATCH_MAX_LAYERS];
    int32_t layer_count;
    /* The rest is for effects. */
    Rank rank;
    float decibels; /* above the usual loudness of its rank */
    float vary;     /* semitones either way, by chance */
    float gap;      /* seconds before it may start again */
    float gain;     /* what brings it to its loudness; 0 until it is first played */
} SoundPatch;

/* Starts as {0}. */
typedef struct Bank {
    Buffer patches;
} Bank;

/* Adds the patches of a file. */
bool bank_load(Bank *bank, const char *path, Error *error);
void bank_free(Bank *bank);

int32_t bank_count(const Bank *bank);
SoundPatch *bank_at(const Bank *bank, int32_t index);
SoundPatch *bank_find(const Bank *bank, const char *name); /* null if there is none */

/* When it falls silent, for a note that is held this long. */
float patch_seconds(const SoundPatch *patch, float held);
