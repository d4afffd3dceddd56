/* Writes a piece of music or an effect as a WAV file, and prints its length, loudness and peak. */
#include <SDL_endian.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/catalogue.h"
#include "present/sound/channels.h"
#include "present/sound/library.h"
#include "synth/band.h"
#include "synth/loudness.h"
#include "synth/master.h"

enum {
    TAIL_BLOCKS = AUDIO_RATE / 2 / BLOCK_FRAMES
};

typedef struct Studio {
    SoundLibrary *library;
    Band band;
    Master master;
    Meter meter;
    Buffer samples;
} Studio;

static void append_word(Buffer *buffer, uint32_t word) {
    word = SDL_SwapLE32(word);
    buffer_append(buffer, &word, sizeof word);
}

static uint32_t sample_bits(float sample) {
    return (uint16_t)(int16_t)lrintf(sample * INT16_MAX);
}

static void record(Studio *studio, SoundBlock *block) {
    master_process(&studio->master, block);
    meter_add(&studio->meter, block);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const Stereo frame = block->frames[i];
        append_word(&studio->samples, sample_bits(frame.left) | sample_bits(frame.right) << 16);
    }
}

/* Once round and a bar more, so that the loop is heard. */
static void record_song(Studio *studio, Song *song, int32_t intensity) {
    song_balance(song);
    band_start(&studio->band, song, 0);
    const float seconds = (float)(song->steps + song->bar_steps) * song_step_seconds(song);
    for (int32_t i = 0; i < (int32_t)(seconds / BLOCK_SECONDS); i++) {
        SoundBlock block;
        band_render(&studio->band, intensity, &block);
        record(studio, &block);
    }
}

static void record_effect(Studio *studio, SoundPatch *patch) {
    Voice voice;
    voice_start(&voice, patch, (VoiceStroke){.gain = effect_gain(patch)});
    for (int32_t tail = TAIL_BLOCKS; tail > 0;) {
        SoundBlock block = {0};
        tail -= !voice_render(&voice, &block);
        record(studio, &block);
    }
}

static bool write_wav(const char *path, const Buffer *samples, Error *error) {
    Buffer wav = {0};
    buffer_printf(&wav, "RIFF");
    append_word(&wav, 36 + (uint32_t)samples->size);
    buffer_printf(&wav, "WAVEfmt ");
    append_word(&wav, 16);
    append_word(&wav, 1 | 2 << 16); /* whole numbers, two channels */
    append_word(&wav, AUDIO_RATE);
    append_word(&wav, AUDIO_RATE * 4);
    append_word(&wav, 4 | 16 << 16); /* bytes a frame, bits a sample */
    buffer_printf(&wav, "data");
    append_word(&wav, (uint32_t)samples->size);
    buffer_append(&wav, samples->bytes, samples->size);
    FILE *file = wav.failed || samples->failed ? NULL : fopen(path, "wb");
    bool ok = file != NULL && fwrite(wav.bytes, 1, wav.size, file) == wav.size;
    ok = file != NULL && fclose(file) == 0 && ok;
    buffer_free(&wav);
    return ok || error_at(error, path, 0, "cannot be written");
}

static bool audition(Studio *studio, const char *name, const char *path, int32_t alarm,
                     Error *error) {
    Catalogue *catalogue = catalogue_open(NULL, error);
    if (catalogue == NULL) {
        return false;
    }
    Problems problems = {0};
    studio->library = sound_library_load(NULL, catalogue_base(catalogue), &problems);
    problems_first(&problems, error);
    problems_free(&problems);
    catalogue_close(catalogue);
    if (studio->library == NULL) {
        return false;
    }
    MusicPiece *music = sound_library_find_music(studio->library, name);
    SoundPatch *effect = bank_find(&studio->library->effects, name);
    if (music != NULL) {
        record_song(studio, &music->song, alarm);
    } else if (effect != NULL) {
        record_effect(studio, effect);
    } else {
        return error_set(error, "there is no music or effect '%s'", name);
    }
    const Meter *meter = &studio->meter;
    printf("%s: %.1f s, %.1f LUFS, %.1f at its loudest, peak %.1f dB\n", name,
           (float)meter->blocks * BLOCK_SECONDS, meter_mean(meter), meter_loudest(meter),
           20 * log10f(meter->peak));
    return write_wav(path, &studio->samples, error);
}

int main(int count, char **arguments) {
    int32_t alarm = MAX_ALARM;
    if (count < 3 || count > 4 ||
        (count == 4 && !text_to_int(arguments[3], 0, MAX_ALARM, &alarm))) {
        fprintf(stderr, "usage: audition MUSIC|EFFECT OUT.wav [ALARM]\n");
        return 2;
    }
    static Studio studio;
    Error error;
    const bool ok = audition(&studio, arguments[1], arguments[2], alarm, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    sound_library_free(studio.library);
    buffer_free(&studio.samples);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
