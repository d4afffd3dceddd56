#include "synth/layer.h"

#include <stddef.h>

#include "base/geometry.h"
#include "base/text.h"
#include "synth/audio.h"

static const char *const wave_names[WAVE_COUNT] = {"sine", "saw", "square", "noise", "crunch"};
static const char *const filter_names[FILTER_COUNT] = {NULL, "low", "band", "high"};

/* The words that take one number. */
static const struct {
    const char *name;
    size_t offset;
    float low, high;
} numbers[] = {
    {"at", offsetof(SoundLayer, start), 0, 4},
    {"attack", offsetof(SoundLayer, attack), 0.001F, 4},
    {"hold", offsetof(SoundLayer, hold), 0, 4},
    {"decay", offsetof(SoundLayer, decay), 0.005F, 8},
    {"sustain", offsetof(SoundLayer, sustain), 0, 1},
    {"release", offsetof(SoundLayer, release), 0.01F, 4},
    {"glide", offsetof(SoundLayer, glide), 0.005F, 8},
    {"width", offsetof(SoundLayer, width), 0.05F, 0.95F},
    {"q", offsetof(SoundLayer, resonance), 0.5F, 30},
    {"drive", offsetof(SoundLayer, drive), 0, 20},
    {"db", offsetof(SoundLayer, decibels), -60, 20},
    {"pan", offsetof(SoundLayer, pan), -1, 1},
    {"every", offsetof(SoundLayer, every), 0.01F, 2},
    {"fade", offsetof(SoundLayer, fade), -12, 24},
};

static bool parse_list(SourceEntry *entry, const char *what, char separator, float low, float high,
                       float *values, int32_t capacity, int32_t *count) {
    *count = 0;
    for (char *word = entry_word(entry); word != NULL;) {
        char *next = word_split(word, separator);
        if (*count == capacity) {
            return ENTRY_FAIL(entry, "%s takes at most %d values", what, capacity);
        }
        if (!entry_parse(entry, word, what, low, high, &values[(*count)++])) {
            return false;
        }
        word = next;
    }
    return true;
}

static bool parse_curve(SourceEntry *entry, const char *what, float low, float high, Curve *curve) {
    return parse_list(entry, what, '>', low, high, curve->points, CURVE_MAX_POINTS, &curve->count);
}

static bool parse_hertz(SourceEntry *entry, const char *what, Curve *curve) {
    if (!parse_curve(entry, what, 10, 16000, curve)) {
        return false;
    }
    for (int32_t i = 0; i < curve->count; i++) {
        curve->points[i] = log2f(curve->points[i]);
    }
    return true;
}

static bool parse_setting(SoundLayer *layer, SourceEntry *entry, const char *word) {
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        if (text_same_name(word, numbers[i].name)) {
            float *field = (float *)((char *)layer + numbers[i].offset);
            return entry_number(entry, word, numbers[i].low, numbers[i].high, field);
        }
    }
    const int32_t filter = text_find_name(word, filter_names, FILTER_COUNT);
    if (filter >= 0) {
        layer->filter = (Filter)filter;
        return parse_hertz(entry, word, &layer->cutoff);
    }
    if (text_same_name(word, "formant")) {
        return parse_hertz(entry, word, &layer->formant);
    }
    if (text_same_name(word, "fm")) {
        return entry_number(entry, "fm ratio", 0.01F, 32, &layer->fm_ratio) &&
               parse_curve(entry, "fm depth", 0, 20, &layer->fm_depth);
    }
    if (text_same_name(word, "vibrato")) {
        return entry_number(entry, "vibrato rate", 0.1F, 100, &layer->vibrato_hertz) &&
               entry_number(entry, "vibrato depth", 0, 24, &layer->vibrato_semitones);
    }
    if (text_same_name(word, "tremolo")) {
        return entry_number(entry, "tremolo rate", 0.1F, 100, &layer->tremolo_hertz) &&
               entry_number(entry, "tremolo depth", 0, 1, &layer->tremolo_depth);
    }
    if (text_same_name(word, "repeat")) {
        return entry_integer(entry, word, 1, LAYER_MAX_STRIKES, &layer->strikes);
    }
    if (text_same_name(word, "notes")) {
        return parse_list(entry, word, ',', -48, 48, layer->notes, LAYER_MAX_STRIKES,
                          &layer->strikes);
    }
    return ENTRY_FAIL(entry, "unknown setting '%s'", word);
}

/* Fills in what follows from the rest, and refuses what would be ignored. */
static bool finish(SoundLayer *layer, SourceEntry *entry) {
    if (layer->glide == 0) {
        layer->glide = layer->attack + layer->hold + layer->decay;
    }
    if (layer->sustain > 0 && layer->release == 0) {
        return ENTRY_FAIL(entry, "sustain needs a release");
    }
    if (layer->fm_depth.count > 0 && layer->wave != WAVE_SINE) {
        return ENTRY_FAIL(entry, "only a sine takes fm");
    }
    return true;
}

bool layer_parse(SoundLayer *layer, SourceEntry *entry) {
    const int32_t wave = text_find_name(entry->key, wave_names, WAVE_COUNT);
    if (wave < 0) {
        return ENTRY_FAIL(entry, "unknown key '%s'", entry->key);
    }
    *layer = (SoundLayer){.wave = (Waveform)wave,
                          .width = 0.5F,
                          .resonance = 0.7F,
                          .attack = 0.002F,
                          .decay = 0.2F,
                          .strikes = 1,
                          .every = 0.08F};
    if (wave != WAVE_NOISE && !parse_hertz(entry, "pitch", &layer->pitch)) {
        return false;
    }
    for (const char *word = entry_word(entry); *word != '\0'; word = entry_word(entry)) {
        if (!parse_setting(layer, entry, word)) {
            return false;
        }
    }
    return finish(layer, entry);
}

float layer_seconds(const SoundLayer *layer, float held) {
    const float last_strike = layer->start + layer->every * (float)(layer->strikes - 1);
    const float decayed = last_strike + layer->attack + layer->hold + layer->decay;
    if (layer->release == 0) {
        return decayed;
    }
    const float released = held + layer->release;
    return layer->sustain > 0 ? released : float_min(decayed, released);
}

float curve_at(const Curve *curve, float position) {
    if (curve->count == 0) {
        return 0;
    }
    const float place = position * (float)(curve->count - 1);
    const int32_t index = (int32_t)place;
    if (index >= curve->count - 1) {
        return curve->points[curve->count - 1];
    }
    const float from = curve->points[index];
    return from + (curve->points[index + 1] - from) * (place - (float)index);
}
