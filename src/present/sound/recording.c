#include "present/sound/recording.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#include "synth/loudness.h"
#include "synth/resampler.h"

#define MUSIC_LUFS (-21.0F)
#define MOST_BOOST_DECIBELS 12.0F

enum {
    LEAST_RATE = 4000,
    MOST_RATE = 192000,
    AHEAD_FRAMES = 256,
    /* Music is measured at a few places, since decoding all of it would hold up the game. */
    MEASURED_PLACES = 8,
    MEASURED_BLOCKS = AUDIO_RATE / 2 / BLOCK_FRAMES,
};

struct Recording {
    Buffer file;
    sf_count_t offset; /* in the file */
    SNDFILE *decoder;
    SF_INFO info;
    float ahead[2 * AHEAD_FRAMES];
    int32_t ahead_count, ahead_next;
    Resampler resampler;
    float gain; /* 0 until it is balanced */
};

static sf_count_t file_length(void *user) {
    return (sf_count_t)((Recording *)user)->file.size;
}

static sf_count_t file_tell(void *user) {
    return ((Recording *)user)->offset;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *user) {
    const sf_count_t length = file_length(user);
    const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_END ? length : file_tell(user);
    if (offset < -from) {
        return -1;
    }
    return ((Recording *)user)->offset = offset > length - from ? length : from + offset;
}

static sf_count_t file_take(void *out, sf_count_t count, void *user) {
    Recording *recording = user;
    const sf_count_t start = recording->offset;
    count = count > 0 ? file_seek(count, SEEK_CUR, user) - start : 0;
    memcpy(out, recording->file.bytes + start, (size_t)count);
    return count;
}

static bool read_ahead(Recording *recording) {
    recording->ahead_next = 0;
    recording->ahead_count =
        (int32_t)sf_readf_float(recording->decoder, recording->ahead, AHEAD_FRAMES);
    return recording->ahead_count > 0;
}

/* A file of floats can hold anything, and one NaN would silence the mix for good. */
static float tamed(float sample) {
    return isnan(sample) ? 0 : float_max(-2, float_min(sample, 2));
}

static bool next_frame(Recording *recording, Stereo *frame) {
    if (recording->ahead_next >= recording->ahead_count && !read_ahead(recording)) {
        return false;
    }
    const int32_t channels = recording->info.channels;
    const int32_t at = recording->ahead_next++ * channels;
    *frame = (Stereo){tamed(recording->ahead[at]), tamed(recording->ahead[at + channels - 1])};
    return true;
}

static void move_to(Recording *recording, sf_count_t frame) {
    sf_seek(recording->decoder, frame, SEEK_SET);
    recording->ahead_count = 0;
}

static bool start_decoder(Recording *recording, int32_t max_seconds, const char *path,
                          Error *error) {
    SF_VIRTUAL_IO io = {
        .get_filelen = file_length, .seek = file_seek, .read = file_take, .tell = file_tell};
    /* libsndfile knows dozens of formats, and a stranger's file is shown to two. */
    const char *start = buffer_text(&recording->file);
    if (strncmp(start, "OggS", 4) != 0 && strncmp(start, "RIFF", 4) != 0) {
        return error_at(error, path, 0, "not an Ogg or WAV file");
    }
    const SF_INFO *info = &recording->info;
    recording->decoder = sf_open_virtual(&io, SFM_READ, &recording->info, recording);
    if (recording->decoder == NULL) {
        return error_at(error, path, 0, "cannot be played: %s", sf_strerror(NULL));
    }
    if (info->channels > 2) {
        return error_at(error, path, 0, "has %d channels; make it mono or stereo", info->channels);
    }
    if (info->samplerate < LEAST_RATE || info->samplerate > MOST_RATE) {
        return error_at(error, path, 0, "its rate is %d Hz, not from %d to %d", info->samplerate,
                        LEAST_RATE, MOST_RATE);
    }
    if (info->frames == SF_COUNT_MAX) {
        return error_at(error, path, 0, "damaged: it has no end");
    }
    if (info->frames > (sf_count_t)max_seconds * info->samplerate) {
        return error_at(error, path, 0, "lasts %.1f seconds; the limit is %d",
                        (double)info->frames / info->samplerate, max_seconds);
    }
    return read_ahead(recording) || error_at(error, path, 0, "holds no sound");
}

Recording *recording_open(Buffer *file, int32_t max_seconds, const char *path, Error *error) {
    Recording *recording = calloc(1, sizeof *recording);
    if (recording == NULL) {
        buffer_free(file);
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    recording->file = *file;
    *file = (Buffer){0};
    if (!start_decoder(recording, max_seconds, path, error)) {
        recording_close(recording);
        return NULL;
    }
    return recording;
}

void recording_close(Recording *recording) {
    if (recording != NULL) {
        if (recording->decoder != NULL) {
            sf_close(recording->decoder);
        }
        buffer_free(&recording->file);
        free(recording);
    }
}

bool recording_to_clip(Recording *recording, SoundClip *clip) {
    *clip = (SoundClip){calloc((size_t)recording->info.frames, sizeof(Stereo)), 0,
                        (float)recording->info.samplerate};
    while (clip->frames != NULL && clip->count < recording->info.frames &&
           next_frame(recording, &clip->frames[clip->count])) {
        clip->count++;
    }
    return clip->frames != NULL;
}

static Stereo next_in_loop(void *user) {
    Recording *recording = user;
    Stereo frame = {0};
    if (recording->info.frames > 0 && !next_frame(recording, &frame)) {
        move_to(recording, 0);
        /* A file that will not start again falls silent, and is not tried at every frame. */
        recording->info.frames *= next_frame(recording, &frame);
    }
    return (Stereo){frame.left * recording->gain, frame.right * recording->gain};
}

void recording_render(Recording *recording, SoundBlock *out) {
    resampler_render(&recording->resampler, (float)recording->info.samplerate / AUDIO_RATE,
                     next_in_loop, recording, out);
}

void recording_balance(Recording *recording) {
    if (recording->gain != 0) {
        return;
    }
    Meter meter = {0};
    recording->gain = 1;
    for (int32_t place = 0; place < MEASURED_PLACES; place++) {
        move_to(recording, recording->info.frames * (2 * place + 1) / MEASURED_PLACES / 2);
        for (int32_t i = 0; i < MEASURED_BLOCKS; i++) {
            SoundBlock block;
            recording_render(recording, &block);
            meter_add(&meter, &block);
        }
    }
    recording->gain =
        gain_of_decibels(float_min(MUSIC_LUFS - meter_mean(&meter), MOST_BOOST_DECIBELS));
}

void recording_rewind(Recording *recording) {
    move_to(recording, 0);
    recording->resampler = (Resampler){0};
}
