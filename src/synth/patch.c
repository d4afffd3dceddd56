#include "synth/patch.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char *const rank_names[RANK_COUNT] = {"detail", "action", "reward", "warning", "news"};

typedef struct BankReader {
    Bank *bank;
    Problems *problems;
    int section_line;
    SoundPatch *patch; /* null if its name was refused */
    bool needs_layer;
} BankReader;

static SoundPatch *find_own(const Bank *bank, const char *name) {
    for (int32_t i = 0; i < bank_count(bank); i++) {
        if (text_same_name(bank_at(bank, i)->name, name)) {
            return bank_at(bank, i);
        }
    }
    return NULL;
}

SoundPatch *bank_add(Bank *bank, const char *name, Error *cause) {
    SoundPatch patch = {.rank = RANK_ACTION, .gap = 0.04F};
    if (*name == '\0' || !text_copy(patch.name, sizeof patch.name, name)) {
        error_set(cause, "a patch needs a short [name]");
    } else if (bank_count(bank) == BANK_MAX_PATCHES) {
        error_set(cause, "more than the limit of %d patches", BANK_MAX_PATCHES);
    } else if (find_own(bank, name) != NULL) {
        error_set(cause, "there is already a patch '%s'", name);
    } else {
        buffer_append(&bank->patches, &patch, sizeof patch);
        if (!bank->patches.failed) {
            return bank_at(bank, bank_count(bank) - 1);
        }
        error_set(cause, "out of memory");
    }
    return NULL;
}

static void end_section(BankReader *reader) {
    if (reader->needs_layer) {
        problems_error(reader->problems, reader->section_line, "'%s' has no layer and no recording",
                       reader->patch->name);
    }
    reader->needs_layer = false;
}

/* A section may be about a recorded effect, to say how it is played. */
static void start_section(BankReader *reader, const SourceEntry *entry) {
    end_section(reader);
    reader->section_line = entry->section_line;
    reader->patch = find_own(reader->bank, entry->section);
    if (reader->patch != NULL && reader->patch->is_recorded && !reader->patch->has_play) {
        return;
    }
    Error cause;
    reader->patch = bank_add(reader->bank, entry->section, &cause);
    if (reader->patch == NULL) {
        const int line = entry->section_line > 0 ? entry->section_line : entry->line;
        problems_error(reader->problems, line, "%s", cause.message);
        return;
    }
    reader->patch->line = entry->section_line;
    reader->needs_layer = true;
}

/* `play = warning db 2 vary 0.5 gap 0.1` */
static bool parse_play(SoundPatch *patch, SourceEntry *entry) {
    const char *word = entry_word(entry);
    const int32_t rank = text_find_name(word, rank_names, RANK_COUNT);
    if (rank < 0) {
        return ENTRY_FAIL(entry, "'%s' is not detail, action, reward, warning or news", word);
    }
    patch->rank = (Rank)rank;
    patch->has_play = true;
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

static bool add_layer(SoundPatch *patch, SourceEntry *entry) {
    if (patch->is_recorded) {
        return ENTRY_FAIL(entry, "'%s' is a recording, so it takes only `play`", patch->name);
    }
    if (patch->layer_count == PATCH_MAX_LAYERS) {
        return ENTRY_FAIL(entry, "a patch has at most %d layers", PATCH_MAX_LAYERS);
    }
    SoundLayer *layer = &patch->layers[patch->layer_count];
    if (!layer_parse(layer, entry)) {
        return false;
    }
    if (layer_seconds(layer, 0) > PATCH_MAX_SECONDS) {
        return ENTRY_FAIL(entry, "a patch lasts at most %d seconds", PATCH_MAX_SECONDS);
    }
    patch->layer_count++;
    return true;
}

static bool take_entry(void *user, SourceEntry *entry) {
    BankReader *reader = user;
    if (entry->section_line != reader->section_line) {
        start_section(reader, entry);
    }
    if (reader->patch == NULL) {
        entry->rest += strlen(entry->rest);
        return true;
    }
    if (entry_is(entry, "play")) {
        return parse_play(reader->patch, entry);
    }
    reader->needs_layer = false;
    return add_layer(reader->patch, entry);
}

void bank_read(Bank *bank, const char *text, Problems *problems) {
    BankReader reader = {.bank = bank, .problems = problems, .section_line = -1};
    source_read(text, take_entry, &reader, problems);
    end_section(&reader);
}

void bank_free(Bank *bank) {
    for (int32_t i = 0; i < bank_count(bank); i++) {
        free(bank_at(bank, i)->clip.frames);
    }
    buffer_free(&bank->patches);
}

int32_t bank_count(const Bank *bank) {
    return ROW_COUNT(SoundPatch, bank->patches);
}

SoundPatch *bank_at(const Bank *bank, int32_t index) {
    return &ROWS(SoundPatch, bank->patches)[index];
}

SoundPatch *bank_find(const Bank *bank, const char *name) {
    SoundPatch *own = find_own(bank, name);
    return own != NULL || bank->base == NULL ? own : bank_find(bank->base, name);
}
