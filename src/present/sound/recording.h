/* An Ogg or WAV file in memory, which libsndfile decodes as it is read. */
#pragma once

#include "synth/patch.h"

enum {
    RECORDING_MAX_BYTES = 64 << 20,
    RECORDED_MUSIC_MAX_SECONDS = 15 * 60,
};

/* For one thread at a time. */
typedef struct Recording Recording;

/* Takes over the file's bytes, even if it fails. `path` names it in errors. */
Recording *recording_open(Buffer *file, int32_t max_seconds, const char *path, Error *error);
void recording_close(Recording *recording);

/* Decodes it whole, as an effect. */
bool recording_to_clip(Recording *recording, SoundClip *clip);

/* Measures it as music, so that it is played as loud as the scores are. */
void recording_balance(Recording *recording);

void recording_rewind(Recording *recording);

/* Makes the next block, round and round. */
void recording_render(Recording *recording, SoundBlock *out);
