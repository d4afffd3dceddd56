#include "synth/band.h"

#include <string.h>

#include "base/geometry.h"

#define LEGATO 0.9F /* how much of its length a note is held for */
#define ECHO_STEPS 3
#define ECHO_FEEDBACK 0.5F

void band_start(Band *band, const Song *song, int32_t step) {
    memset(band, 0, sizeof *band);
    band->song = song;
    band->step = step;
    while (band->note < song_note_count(song) && song_note(song, band->note)->step < step) {
        band->note++;
    }
    const float echo_seconds = ECHO_STEPS * song_step_seconds(song);
    band->echo_blocks = int_clamp((int32_t)(echo_seconds / BLOCK_SECONDS), 1, ECHO_MAX_BLOCKS);
}

/* With every voice busy the note is left out, since cutting one short would click. */
static void play_note(Band *band, const Note *note) {
    const SongPart *part = &band->song->parts[note->part];
    const VoiceStroke stroke = {.semitones = (float)(note->pitch - PITCH_A4),
                                .gain = part->gain * note->force,
                                .pan = part->pan,
                                .held = LEGATO * (float)note->steps * song_step_seconds(band->song),
                                .seed = band->notes_played++};
    for (int32_t i = 0; i < BAND_VOICES; i++) {
        if (band->voices[i].patch == NULL) {
            voice_start(&band->voices[i], part->instrument, stroke);
            band->voice_parts[i] = note->part;
            return;
        }
    }
}

static void play_step(Band *band, int32_t intensity) {
    const Song *song = band->song;
    if (2 * band->step % song->bar_steps == 0) {
        band->intensity = intensity;
    }
    for (; band->note < song_note_count(song); band->note++) {
        const Note *note = song_note(song, band->note);
        if (note->step != band->step) {
            break;
        }
        if (song->parts[note->part].from <= band->intensity) {
            play_note(band, note);
        }
    }
    band->wait +=
        song_step_seconds(song) * (1 + (band->step % 2 == 0 ? 1.0F : -1.0F) * song->swing);
    if (++band->step == song->steps) {
        band->step = 0;
        band->note = 0;
    }
}

/* Each repeat is duller than the last, and on the other side. */
static void add_echo(Band *band, const SoundBlock *send, SoundBlock *out) {
    SoundBlock *echo = &band->echo[band->echo_place];
    float tone = band->echo_tone;
    block_mix(out, echo, 1, 1);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const Stereo heard = echo->frames[i];
        const float in = 0.6F * (send->frames[i].left + send->frames[i].right) +
                         ECHO_FEEDBACK * heard.right + NEVER_QUITE_ZERO;
        tone = 0.6F * tone + 0.4F * in;
        echo->frames[i] = (Stereo){tone, 0.7F * heard.left};
    }
    band->echo_tone = tone;
    band->echo_place = (band->echo_place + 1) % band->echo_blocks;
}

void band_render(Band *band, int32_t intensity, SoundBlock *out) {
    if (band->wait <= 0) {
        play_step(band, intensity);
    }
    band->wait -= BLOCK_SECONDS;
    SoundBlock send = {0};
    *out = (SoundBlock){0};
    for (int32_t i = 0; i < BAND_VOICES; i++) {
        if (band->voices[i].patch == NULL) {
            continue;
        }
        const float echo = band->song->parts[band->voice_parts[i]].echo;
        if (echo == 0) {
            voice_render(&band->voices[i], out);
            continue;
        }
        SoundBlock note = {0};
        voice_render(&band->voices[i], &note);
        block_mix(out, &note, 1, 1);
        block_mix(&send, &note, echo, echo);
    }
    add_echo(band, &send, out);
}
