#include "present/sound/channels.h"

#include "synth/loudness.h"

#define FADE_PER_BLOCK (BLOCK_SECONDS / 0.02F)
#define UNDER_A_WARNING 0.6F
#define UNCROWDED 3.0F /* more lesser effects than this share the loudness of so many */

static const float rank_lufs[RANK_COUNT] = {
    [RANK_DETAIL] = -26,  [RANK_ACTION] = -19, [RANK_REWARD] = -17,
    [RANK_WARNING] = -14, [RANK_NEWS] = -15,
};

static bool is_sounding(Channel *channel) {
    return SDL_AtomicGet(&channel->state) == CHANNEL_SOUNDING;
}

static void fade_out(Channel *channel) {
    SDL_AtomicCAS(&channel->state, CHANNEL_SOUNDING, CHANNEL_FADING);
}

int32_t channels_count(Channels *channels, Rank lowest, Rank highest) {
    int32_t count = 0;
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        Channel *channel = &channels->channels[i];
        count += is_sounding(channel) && channel->cue.patch->rank >= lowest &&
                 channel->cue.patch->rank <= highest;
    }
    return count;
}

/* Lesser effects make room for one another, and for warnings. */
static float level_for(Channels *all, Channel *channel) {
    if (!is_sounding(channel)) {
        return 0;
    }
    if (channel->cue.patch->rank >= RANK_WARNING) {
        return 1;
    }
    const float crowd = (float)channels_count(all, RANK_ACTION, RANK_REWARD);
    const bool warning = channels_count(all, RANK_WARNING, RANK_WARNING) > 0;
    return sqrtf(UNCROWDED / float_max(crowd, UNCROWDED)) * (warning ? UNDER_A_WARNING : 1);
}

static void synthesize(Channels *all, Channel *channel, SoundBlock *blocks, int32_t count) {
    const float target = level_for(all, channel);
    const float volume = (float)SDL_AtomicGet(&all->volume) / 1000;
    for (int32_t i = 0; i < count; i++) {
        const float from = channel->voice.age == 0 ? target : channel->level;
        SoundBlock block = {0};
        const bool alive = from > 0 && voice_render(&channel->voice, &block);
        channel->level = float_approach(from, target, FADE_PER_BLOCK);
        block_mix(&blocks[i], &block, from * volume, channel->level * volume);
        if (!alive) {
            SDL_AtomicSet(&channel->state, CHANNEL_FREE);
            return;
        }
    }
    SDL_AtomicSet(&channel->age, channel->voice.age);
}

void channels_render(Channels *channels, SoundBlock *out, int32_t count) {
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        if (SDL_AtomicGet(&channels->channels[i].state) != CHANNEL_FREE) {
            synthesize(channels, &channels->channels[i], out, count);
        }
    }
}

static bool gives_way_before(Channel *a, Channel *b) {
    if (a->cue.patch->rank != b->cue.patch->rank) {
        return a->cue.patch->rank < b->cue.patch->rank;
    }
    return SDL_AtomicGet(&a->age) > SDL_AtomicGet(&b->age);
}

/* The first to give way among what is sounding, or among the copies of one patch. */
static Channel *weakest(Channels *channels, const SoundPatch *only) {
    Channel *found = NULL;
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        Channel *channel = &channels->channels[i];
        if (is_sounding(channel) && (only == NULL || channel->cue.patch == only) &&
            (found == NULL || gives_way_before(channel, found))) {
            found = channel;
        }
    }
    return found;
}

static bool is_younger(Channel *channel, float seconds) {
    return (float)SDL_AtomicGet(&channel->age) * BLOCK_SECONDS < seconds;
}

/* Returns false if the cue should not be heard. */
static bool make_room(Channels *channels, const SoundCue *cue) {
    const SoundPatch *patch = cue->patch;
    int32_t copies = 0;
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        Channel *channel = &channels->channels[i];
        if (!is_sounding(channel) || channel->cue.patch != patch) {
            continue;
        }
        /* Twins would only be louder; but one that is nearer, or further up a chain, is news. */
        if (is_younger(channel, patch->gap) && cue->gain <= channel->cue.gain &&
            cue->semitones == channel->cue.semitones) {
            return false;
        }
        copies++;
    }
    const bool full = channels_count(channels, RANK_DETAIL, RANK_NEWS) >= MAX_SOUNDING ||
                      (patch->rank < RANK_WARNING &&
                       channels_count(channels, RANK_DETAIL, RANK_REWARD) >= MAX_LESSER);
    if (copies < MAX_COPIES && !full) {
        return true;
    }
    Channel *victim = weakest(channels, copies >= MAX_COPIES ? patch : NULL);
    if (victim != NULL && victim->cue.patch->rank > patch->rank) {
        return false;
    }
    if (victim != NULL) {
        fade_out(victim);
    }
    return true;
}

/* A free channel; or else the fading one that has been heard least, most likely not at all. */
static int32_t spare_channel(Channels *channels) {
    int32_t found = -1;
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        Channel *channel = &channels->channels[i];
        if (SDL_AtomicGet(&channel->state) == CHANNEL_FREE) {
            return i;
        }
        if (!is_sounding(channel) &&
            (found < 0 ||
             SDL_AtomicGet(&channel->age) < SDL_AtomicGet(&channels->channels[found].age))) {
            found = i;
        }
    }
    return found;
}

float effect_gain(SoundPatch *patch) {
    if (patch->gain == 0) {
        patch->gain =
            loudness_gain(patch, (VoiceStroke){0}, rank_lufs[patch->rank] + patch->decibels);
    }
    return patch->gain;
}

static VoiceStroke stroke_for(Channels *channels, const SoundCue *cue) {
    const float chance = (float)rng_between(&channels->rng, -100, 100) / 100;
    return (VoiceStroke){.semitones = cue->semitones + chance * cue->patch->vary,
                         .gain = effect_gain(cue->patch) * cue->gain,
                         .pan = cue->pan,
                         .seed = rng_next(&channels->rng)};
}

/* After this the audio thread has let go of the channel. */
static void stop_channel(Channels *channels, int32_t number) {
    SDL_LockAudioDevice(channels->device);
    SDL_AtomicSet(&channels->channels[number].state, CHANNEL_FREE);
    SDL_UnlockAudioDevice(channels->device);
}

void channels_stop_bank(Channels *channels, const Bank *bank) {
    for (int32_t number = 0; number < CHANNEL_COUNT; number++) {
        SoundCue *cue = &channels->channels[number].cue;
        if (cue->patch != NULL &&
            (bank == NULL || bank_find(bank, cue->patch->name) == cue->patch)) {
            stop_channel(channels, number);
            cue->patch = NULL;
        }
    }
}

void channels_play(Channels *channels, SoundCue cue, bool is_interface) {
    if (cue.patch == NULL || SDL_AtomicGet(&channels->volume) == 0 || !make_room(channels, &cue)) {
        return;
    }
    const int32_t number = spare_channel(channels);
    Channel *channel = &channels->channels[number];
    stop_channel(channels, number);
    SDL_AtomicSet(&channel->age, 0);
    channel->cue = cue;
    channel->is_interface = is_interface;
    voice_start(&channel->voice, cue.patch, stroke_for(channels, &cue));
    SDL_AtomicSet(&channel->state, CHANNEL_SOUNDING);
}

void channels_hush(Channels *channels) {
    for (int32_t i = 0; i < CHANNEL_COUNT; i++) {
        if (!channels->channels[i].is_interface) {
            fade_out(&channels->channels[i]);
        }
    }
}
