/* A patch is the recipe for an effect or an instrument; a bank is a set of them, by name. */
#pragma once

#include "base/buffer.h"
#include "synth/audio.h"
#include "synth/layer.h"

enum {
    PATCH_MAX_LAYERS = 6,
    PATCH_MAX_SECONDS = 4,
    CLIP_MAX_SECONDS = 10,
    BANK_MAX_PATCHES = 1024,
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

/* A recorded effect, decoded. */
typedef struct SoundClip {
    Stereo *frames;
    int32_t count;
    float rate;
} SoundClip;

typedef struct SoundPatch {
    char name[SOURCE_NAME_BYTES];
    int32_t line; /* where it is written */
    SoundLayer layers[PATCH_MAX_LAYERS];
    int32_t layer_count;
    /* The rest is for effects. */
    bool is_recorded; /* it has a clip in place of layers */
    SoundClip clip;
    bool has_play; /* it says how it is played */
    Rank rank;
    float decibels; /* above the usual loudness of its rank */
    float vary;     /* semitones either way, by chance */
    float gap;      /* seconds before it may start again */
    float gain;     /* what brings it to its loudness; 0 until it is first played */
} SoundPatch;

/* Starts as {0}. */
typedef struct Bank {
    const struct Bank *base; /* where bank_find looks next; may be null */
    Buffer patches;
} Bank;

/* Adds the patches of a decoded text, and reports every mistake. */
void bank_read(Bank *bank, const char *text, Problems *problems);

/* Adds an empty patch, which may move when the next is added. Null after a mistake. */
SoundPatch *bank_add(Bank *bank, const char *name, Error *cause);

void bank_free(Bank *bank);

int32_t bank_count(const Bank *bank);
SoundPatch *bank_at(const Bank *bank, int32_t index);
SoundPatch *bank_find(const Bank *bank, const char *name); /* null if there is none */
