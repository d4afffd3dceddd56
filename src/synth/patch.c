#include "synth/patch.h"

#include <string.h>

#include "base/text.h"
#include "synth/audio.h"

static const char *const rank_names[RANK_COUNT] = {"detail", "action", "reward", "warning", "news"};

static SoundPatch *patch_of_section(Bank *bank, SourceEntry *entry) {
    const int32_t count = bank_count(bank);
    if (count > 0 && strcmp(bank_at(bank, count - 1)->name, entry->section) == 0) {
        return bank_at(bank, count - 1);
    }
    SoundPatch patch = {.rank = RANK_ACTION, .gap = 0.04F};
    if (*entry->section == '\0' || !text_copy(patch.name, sizeof patch.name, entry->section)) {
        ENTRY_FAIL(entry, "a patch needs a short [name]");
        return NULL;
    }
    if (bank_find(bank, patch.name) != NULL) {
        ENTRY_FAIL(entry, "there is already a patch '%s'", patch.name);
        return NULL;
    }
    buffer_append(&bank->patches, &patch, sizeof patch);
    if (bank->patches.failed) {
        ENTRY_FAIL(entry, "out of memory");
        return NULL;
    }
    return bank_at(bank, count);
}

/* `play = warning db 2 vary 0.5 gap 0.1` */
static bool parse_play(SoundPatch *patch, SourceEntry *entry) {
    const char *word = entry_word(entry);
    const int32_t rank = text_find_name(word, rank_names, RANK_COUNT);
    if (rank < 0) {
        return ENTRY_FAIL(entry, "'%s' is not detail, action, reward, warning or news", word);
    }
    patch->rank = (Rank)rank;
    bool ok = true;
    for (word = entry_word(entry); ok && *word != '\0'; word = entry_word(entry)) {
        if (text_same_name(word, "db")) {
            ok = entry_number(entry, word, -30, 12, &patch->decibels);
        } else if (text_same_name(word, "vary")) {
            ok = entry_number(entry, word, 0, 12, &patch->vary);
        } else if (text_same_name(word, "gap")) {
            ok = entry_number(entry, word, 0.01F, PATCH_MAX_SECONDS, &patch->gap);
        } else {
            ok = ENTRY_FAIL(entry, "unknown setting '%s'", word);
        }
    }
    return ok;
}

static bool take_entry(void *bank, SourceEntry *entry) {
    SoundPatch *patch = patch_of_section(bank, entry);
    if (patch == NULL) {
        return false;
    }
    if (entry_is(entry, "play")) {
        return parse_play(patch, entry);
    }
    if (patch->layer_count == PATCH_MAX_LAYERS) {
        return ENTRY_FAIL(entry, "a patch has at most %d layers", PATCH_MAX_LAYERS);
    }
    if (!layer_parse(&patch->layers[patch->layer_count++], entry)) {
        return false;
    }
    return patch_seconds(patch, 0) <= PATCH_MAX_SECONDS ||
           ENTRY_FAIL(entry, "a patch lasts at most %d seconds", PATCH_MAX_SECONDS);
}

bool bank_load(Bank *bank, const char *path, Error *error) {
    return source_read(path, take_entry, bank, error);
}

void bank_free(Bank *bank) {
    buffer_free(&bank->patches);
}

int32_t bank_count(const Bank *bank) {
    return (int32_t)(bank->patches.size / sizeof(SoundPatch));
}

SoundPatch *bank_at(const Bank *bank, int32_t index) {
    return (SoundPatch *)bank->patches.bytes + index;
}

SoundPatch *bank_find(const Bank *bank, const char *name) {
    for (int32_t i = 0; i < bank_count(bank); i++) {
        if (text_same_name(bank_at(bank, i)->name, name)) {
            return bank_at(bank, i);
        }
    }
    return NULL;
}

float patch_seconds(const SoundPatch *patch, float held) {
    float seconds = 0;
    for (int32_t i = 0; i < patch->layer_count; i++) {
        seconds = float_max(seconds, layer_seconds(&patch->layers[i], held));
    }
    return seconds;
}
