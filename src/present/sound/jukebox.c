#include "present/sound/jukebox.h"

#define FADE_PER_BLOCK (BLOCK_SECONDS / 0.3F)

void jukebox_render(Jukebox *jukebox, SoundBlock *out, int32_t count) {
    const Music wanted = (Music)SDL_AtomicGet(&jukebox->wanted);
    const int32_t intensity = SDL_AtomicGet(&jukebox->intensity);
    const float volume = (float)SDL_AtomicGet(&jukebox->volume) / 1000;
    if (jukebox->playing != wanted && (jukebox->level == 0 || jukebox->playing == MUSIC_NONE)) {
        jukebox->playing = wanted;
        jukebox->level = volume; /* a piece starts on its first beat, not with a fade */
        if (wanted != MUSIC_NONE) {
            band_start(&jukebox->band, &jukebox->songs[wanted], 0);
        }
    }
    const float target = jukebox->playing == wanted ? volume : 0;
    for (int32_t i = 0; i < count; i++) {
        const float from = jukebox->level;
        if (jukebox->playing == MUSIC_NONE || (from == 0 && target == 0)) {
            return;
        }
        SoundBlock block;
        band_render(&jukebox->band, intensity, &block);
        jukebox->level = float_approach(from, target, FADE_PER_BLOCK);
        block_add(&out[i], &block, from, jukebox->level);
    }
}
