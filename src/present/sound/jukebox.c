#include "present/sound/jukebox.h"

#define FADE_PER_BLOCK (BLOCK_SECONDS / 0.3F)

void jukebox_want(Jukebox *jukebox, MusicPiece *piece) {
    if (piece != NULL && piece->recording != NULL) {
        recording_balance(piece->recording);
    } else if (piece != NULL) {
        song_balance(&piece->song);
    }
    SDL_AtomicSetPtr(&jukebox->wanted, piece);
}

static void start_piece(Jukebox *jukebox, const MusicPiece *piece) {
    jukebox->playing = piece;
    if (piece != NULL && piece->recording != NULL) {
        recording_rewind(piece->recording);
    } else if (piece != NULL) {
        band_start(&jukebox->band, &piece->song, 0);
    }
}

void jukebox_render(Jukebox *jukebox, SoundBlock *out, int32_t count) {
    const MusicPiece *wanted = SDL_AtomicGetPtr(&jukebox->wanted);
    const int32_t intensity = SDL_AtomicGet(&jukebox->intensity);
    const float volume = (float)SDL_AtomicGet(&jukebox->volume) / 1000;
    if (jukebox->playing != wanted && (jukebox->level == 0 || jukebox->playing == NULL)) {
        start_piece(jukebox, wanted);
        jukebox->level = volume; /* a piece starts on its first beat, not with a fade */
    }
    const float target = jukebox->playing == wanted ? volume : 0;
    for (int32_t i = 0; i < count; i++) {
        const float from = jukebox->level;
        if (jukebox->playing == NULL || (from == 0 && target == 0)) {
            return;
        }
        SoundBlock block;
        if (jukebox->playing->recording != NULL) {
            recording_render(jukebox->playing->recording, &block);
        } else {
            band_render(&jukebox->band, intensity, &block);
        }
        jukebox->level = float_approach(from, target, FADE_PER_BLOCK);
        block_mix(&out[i], &block, from, jukebox->level);
    }
}
