#include "synth/score.h"

#include "base/text.h"

enum {
    BAR_MAX_CHORDS = 4,
    DEFAULT_LOWEST = 55,
};

static int32_t find_part(const Song *song, const char *name) {
    for (int32_t i = 0; i < song->part_count; i++) {
        if (text_same_name(song->parts[i].name, name)) {
            return i;
        }
    }
    return -1;
}

int32_t score_find_section(const Score *score, const char *name) {
    for (int32_t i = 0; i < score->section_count; i++) {
        if (text_same_name(score->sections[i].name, name)) {
            return i;
        }
    }
    return -1;
}

static bool read_form(Score *score, SourceEntry *entry) {
    score->form_line = entry->line;
    for (const char *word = entry_word(entry); *word != '\0'; word = entry_word(entry)) {
        if (score->form_count == SCORE_MAX_FORM) {
            return ENTRY_FAIL(entry, "a form has at most %d sections", SCORE_MAX_FORM);
        }
        text_copy(score->form[score->form_count++], SOURCE_NAME_BYTES, word);
    }
    return true;
}

static bool read_song_entry(Score *score, SourceEntry *entry) {
    Song *song = score->song;
    if (score->section_count > 0) {
        return ENTRY_FAIL(entry, "[song] must come before the music");
    }
    if (entry_is(entry, "tempo")) {
        return entry_number(entry, "tempo", 40, 240, &song->tempo);
    }
    if (entry_is(entry, "swing")) {
        return entry_number(entry, "swing", 0, 0.5F, &song->swing);
    }
    if (entry_is(entry, "db")) {
        return entry_number(entry, "db", -20, 20, &song->decibels);
    }
    if (entry_is(entry, "bar")) {
        return entry_integer(entry, "bar", 4, BAR_MAX_STEPS, &song->bar_steps);
    }
    if (entry_is(entry, "key")) {
        const char *tonic = entry_word(entry);
        return scale_parse(tonic, entry_word(entry), &song->key) ||
               ENTRY_FAIL(entry, "expected a key such as 'F# minor'");
    }
    if (entry_is(entry, "form")) {
        return read_form(score, entry);
    }
    return ENTRY_FAIL(entry, "unknown key '%s'", entry->key);
}

static bool read_part_setting(const Song *song, SongPart *part, SourceEntry *entry,
                              const char *word) {
    if (text_same_name(word, "db")) {
        return entry_number(entry, word, -40, 12, &part->decibels);
    }
    if (text_same_name(word, "pan")) {
        return entry_number(entry, word, -1, 1, &part->pan);
    }
    if (text_same_name(word, "echo")) {
        return entry_number(entry, word, 0, 1, &part->echo);
    }
    if (text_same_name(word, "from")) {
        return entry_integer(entry, word, 0, SONG_MAX_INTENSITY, &part->from);
    }
    if (text_same_name(word, "transpose")) {
        return entry_integer(entry, word, -3 * OCTAVE, 3 * OCTAVE, &part->transpose);
    }
    if (text_same_name(word, "lowest")) {
        return pitch_parse(entry_word(entry), &part->lowest) ||
               ENTRY_FAIL(entry, "lowest must be a note such as 'e2'");
    }
    if (text_same_name(word, "doubles")) {
        part->doubles = find_part(song, entry_word(entry));
        return part->doubles >= 0 || ENTRY_FAIL(entry, "doubles must name an earlier part");
    }
    return ENTRY_FAIL(entry, "unknown setting '%s'", word);
}

static bool read_part(Score *score, SourceEntry *entry) {
    Song *song = score->song;
    if (song->part_count == SONG_MAX_PARTS) {
        return ENTRY_FAIL(entry, "a song has at most %d parts", SONG_MAX_PARTS);
    }
    if (find_part(song, entry->key) >= 0) {
        return ENTRY_FAIL(entry, "there is already a part '%s'", entry->key);
    }
    const char *word = entry_word(entry);
    SongPart part = {
        .instrument = bank_find(score->instruments, word), .lowest = DEFAULT_LOWEST, .doubles = -1};
    text_copy(part.name, sizeof part.name, entry->key);
    bool ok = part.instrument != NULL || ENTRY_FAIL(entry, "there is no instrument '%s'", word);
    for (word = entry_word(entry); ok && *word != '\0'; word = entry_word(entry)) {
        ok = read_part_setting(song, &part, entry, word);
    }
    /* A part with a mistake is added too, or each line of its music would be another error. */
    song->parts[song->part_count++] = part;
    return ok;
}

/* The chords of a bar share it equally. */
static bool read_bar_of_chords(ScoreSection *section, int32_t bar_steps, SourceEntry *entry) {
    Chord chords[BAR_MAX_CHORDS];
    int32_t count = 0;
    for (const char *word = entry_word(entry); *word != '\0' && *word != '|';
         word = entry_word(entry)) {
        if (count == BAR_MAX_CHORDS) {
            return ENTRY_FAIL(entry, "a bar has at most %d chords", BAR_MAX_CHORDS);
        }
        if (!chord_parse(word, &chords[count++])) {
            return ENTRY_FAIL(entry, "'%s' is not a chord", word);
        }
    }
    if (count == 0 || section->steps == SECTION_MAX_BARS * bar_steps) {
        return ENTRY_FAIL(entry, "expected 1 to %d bars, each with a chord", SECTION_MAX_BARS);
    }
    for (int32_t step = 0; step < bar_steps; step++) {
        section->chords[section->steps++] = chords[step * count / bar_steps];
    }
    return true;
}

static bool read_section_entry(Score *score, int32_t index, SourceEntry *entry) {
    ScoreSection *section = &score->sections[index];
    if (entry_is(entry, "like")) {
        section->like = score_find_section(score, entry_word(entry));
        return (section->like >= 0 && section->like < index) ||
               ENTRY_FAIL(entry, "like must name an earlier section");
    }
    if (entry_is(entry, "chords")) {
        bool ok = true;
        do {
            ok = read_bar_of_chords(section, score->song->bar_steps, entry);
        } while (ok && *entry->rest != '\0');
        return ok;
    }
    const int32_t part = find_part(score->song, entry->key);
    if (part < 0) {
        return ENTRY_FAIL(entry, "there is no part '%s'", entry->key);
    }
    return phrase_parse(&section->phrases[part], score->song->bar_steps, entry);
}

static bool take_entry(void *user, SourceEntry *entry) {
    Score *score = user;
    if (text_same_name(entry->section, "song")) {
        return read_song_entry(score, entry);
    }
    if (text_same_name(entry->section, "parts")) {
        return read_part(score, entry);
    }
    int32_t index = score_find_section(score, entry->section);
    if (index < 0) {
        if (score->section_count == SCORE_MAX_SECTIONS) {
            return ENTRY_FAIL(entry, "a song has at most %d sections", SCORE_MAX_SECTIONS);
        }
        index = score->section_count++;
        score->sections[index].like = -1;
        score->sections[index].line = entry->section_line;
        text_copy(score->sections[index].name, SOURCE_NAME_BYTES, entry->section);
    }
    return read_section_entry(score, index, entry);
}

void score_read(Score *score, const char *text, Problems *problems) {
    source_read(text, take_entry, score, problems);
}
