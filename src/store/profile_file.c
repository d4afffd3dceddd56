#include "store/profile_file.h"

#include <string.h>

#include "base/platform/lock.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "store/format/chunk.h"
#include "store/format/table.h"

/* An older release would drop what it does not know, so anything added raises the version. */
static const ChunkType profile_chunk = {"PROF", 2};
static const ChunkType *const known[] = {&profile_chunk, NULL};

static const Field record_fields[] = {
    WORDS(1, LevelRecord, won, YES_OR_NO),
    WORDS(2, LevelRecord, medals, BITS(3)),
    WORDS(3, LevelRecord, best_score, 0, INT32_MAX),
    WORDS(4, LevelRecord, best_ticks, 0, INT32_MAX),
};
static const Schema record_schema = SCHEMA("level", LevelRecord, record_fields);

static const Field score_fields[] = {
    TEXT(1, HighScore, name),
    WORDS(2, HighScore, score, 0, INT32_MAX),
    WORDS(3, HighScore, depth, 0, INT32_MAX),
    WORDS(4, HighScore, ticks, 0, INT32_MAX),
    WORDS(5, HighScore, hero, ONE_OF(KIND_COUNT)),
    WORDS(6, HighScore, players, 0, MAX_PLAYERS),
    WORDS(7, HighScore, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(8, HighScore, assisted, YES_OR_NO),
    WORDS(9, HighScore, seed_low, ANY_VALUE),
    WORDS(10, HighScore, seed_high, ANY_VALUE),
    WORDS(11, HighScore, time, ANY_VALUE),
    WORDS(12, HighScore, run, ANY_VALUE),
};
static const Schema score_schema = SCHEMA("score", HighScore, score_fields);

static const Field table_fields[] = {
    WORDS(1, ScoreTable, count, 0, TABLE_ROWS),
    RECORDS(2, ScoreTable, rows, score_schema),
};
static const Schema table_schema = SCHEMA("scores", ScoreTable, table_fields);

static const Field profile_fields[] = {
    RECORDS(1, Profile, levels, record_schema),
    RECORDS(2, Profile, tables, table_schema),
    WORDS(3, Profile, met, YES_OR_NO),
};
static const Schema profile_schema = SCHEMA("profile", Profile, profile_fields);

/* Of equal scores, the earlier stands higher. */
static int32_t score_rank(const ScoreTable *table, const HighScore *score) {
    int32_t rank = 0;
    for (; rank < table->count; rank++) {
        const HighScore *row = &table->rows[rank];
        if (score->score > row->score || (score->score == row->score && score->time < row->time)) {
            break;
        }
    }
    return rank < TABLE_ROWS && score->score > 0 ? rank : -1;
}

int32_t score_find_run(const ScoreTable *table, Digest run) {
    for (int32_t row = 0; row < table->count && digest_value(run) != 0; row++) {
        if (digest_equals(table->rows[row].run, run)) {
            return row;
        }
    }
    return -1;
}

static bool replaces(const HighScore *score, const HighScore *row) {
    return score->score != row->score ? score->score > row->score : score->time > row->time;
}

bool score_enter(ScoreTable *table, const HighScore *score) {
    for (int32_t row = 0; row < table->count; row++) {
        if (memcmp(&table->rows[row], score, sizeof *score) == 0) {
            return false;
        }
    }
    const int32_t old = score_find_run(table, score->run);
    if (old >= 0 && !replaces(score, &table->rows[old])) {
        return false;
    }
    if (old >= 0) {
        table->count--;
        memmove(&table->rows[old], &table->rows[old + 1],
                (size_t)(table->count - old) * sizeof *score);
    }
    const int32_t rank = score_rank(table, score);
    if (rank >= 0) {
        table->count = int_min(table->count + 1, TABLE_ROWS);
        memmove(&table->rows[rank + 1], &table->rows[rank],
                (size_t)(table->count - 1 - rank) * sizeof *score);
        table->rows[rank] = *score;
    }
    return rank >= 0;
}

void level_record_merge(LevelRecord *record, const LevelRecord *other) {
    record->won |= other->won;
    record->medals |= other->medals;
    record->best_score = int_max(record->best_score, other->best_score);
    if (other->best_ticks > 0 &&
        (record->best_ticks == 0 || other->best_ticks < record->best_ticks)) {
        record->best_ticks = other->best_ticks;
    }
}

static void merge(Profile *profile, const Profile *other) {
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        level_record_merge(&profile->levels[level], &other->levels[level]);
    }
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int32_t row = 0; row < other->tables[mode].count; row++) {
            score_enter(&profile->tables[mode], &other->tables[mode].rows[row]);
        }
    }
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        profile->met[kind] |= other->met[kind];
    }
}

typedef enum Finding {
    FOUND_SOUND,
    FOUND_NOTHING,
    FOUND_DAMAGED,
    FOUND_UNTOUCHABLE, /* unreadable, or from a newer release */
} Finding;

static Finding merge_from(Profile *profile, const char *path, Error *error) {
    if (file_is_missing(path)) {
        return FOUND_NOTHING;
    }
    Source source = {.name = path, .error = error};
    Buffer file = {0};
    Buffer chunks = {0};
    Buffer room = {0};
    Reader contents;
    Profile found = {0};
    const bool is_read = file_read(path, FILE_MAX_BYTES, &file, error);
    const bool ok = is_read &&
                    chunks_read(&source, reader_of(&file), FILE_PROFILE, known, &chunks) &&
                    chunks_open(&source, &chunks, profile_chunk, &room, &contents) &&
                    table_read(&source, &contents, &profile_schema, &found, 1);
    buffer_free(&file);
    buffer_free(&chunks);
    buffer_free(&room);
    if (!ok) {
        return is_read && !source.is_newer ? FOUND_DAMAGED : FOUND_UNTOUCHABLE;
    }
    merge(profile, &found);
    return FOUND_SOUND;
}

/* Returns whether there was a sound backup to fall back on. */
static bool merge_backup(Profile *profile, const Path *path) {
    Path backup;
    return backup_path(&backup, path->text, NULL) &&
           merge_from(profile, backup.text, NULL) == FOUND_SOUND;
}

bool profile_file_load(Profile *profile, Error *error) {
    Path path;
    Error cause;
    if (!data_path(&path, "profile", error)) {
        return false;
    }
    const Finding finding = merge_from(profile, path.text, &cause);
    const bool has_backup = finding != FOUND_SOUND && merge_backup(profile, &path);
    return finding == FOUND_SOUND || finding == FOUND_NOTHING ||
           error_set(error, "%s%s", cause.message, has_backup ? "; its backup is in use" : "");
}

static bool write_profile(const Profile *profile, const Path *path, Error *error) {
    Buffer file = {0};
    Buffer contents = {0};
    magic_write(&file, FILE_PROFILE);
    table_write(&contents, &profile_schema, profile, 1);
    chunk_write(&file, profile_chunk, &contents);
    chunks_end(&file);
    const bool ok = safe_write(path->text, &file, WRITE_BACKUP, error);
    buffer_free(&file);
    buffer_free(&contents);
    return ok;
}

/* So that a damaged file is neither lost nor takes the place of the sound backup. */
static bool set_aside(const Path *path, Error *error) {
    Path aside;
    return path_format(&aside, error, "%s.damaged", path->text) &&
           file_rename(path->text, aside.text, error);
}

static bool merge_locked(const Profile *profile, const Path *path, Error *error) {
    Profile merged = *profile;
    const Finding finding = merge_from(&merged, path->text, error);
    if (finding == FOUND_UNTOUCHABLE || (finding == FOUND_DAMAGED && !set_aside(path, error))) {
        return false;
    }
    if (finding != FOUND_SOUND) {
        merge_backup(&merged, path);
    }
    return write_profile(&merged, path, error);
}

bool profile_file_merge(const Profile *profile, Error *error) {
    Path path;
    const int lock = data_path(&path, "profile", error) ? lock_take(path.text, true, error) : -1;
    if (lock < 0) {
        return false;
    }
    const bool ok = merge_locked(profile, &path, error);
    lock_release(lock);
    return ok;
}
