#include "store/profile_file.h"

#include "base/platform/lock.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "store/format/chunk.h"
#include "store/format/table.h"
#include "store/release_1_0.h"

/* An older release would drop what it does not know, so anything added raises the version. */
static const ChunkType profile_chunk = {"PROF", 2};
static const ChunkType *const known[] = {&profile_chunk, NULL};

static const Field record_fields[] = {
    WORDS(1, LevelRecord, won, YES_OR_NO),
    WORDS(2, LevelRecord, medals, 0, MEDAL_ALL),
    WORDS(3, LevelRecord, best_score, 0, INT32_MAX),
    WORDS(4, LevelRecord, best_ticks, 0, INT32_MAX),
};
const Schema level_record_schema = SCHEMA("level", LevelRecord, record_fields);

static const Field score_fields[] = {
    TEXT(1, HighScore, name),
    WORDS(2, HighScore, score, 0, INT32_MAX),
    WORDS(3, HighScore, depth, 0, INT32_MAX),
    WORDS(4, HighScore, ticks, 0, INT32_MAX),
    WORDS(5, HighScore, hero, KIND_NONE, KIND_FLYING),
    WORDS(6, HighScore, players, 0, MAX_PLAYERS),
    WORDS(7, HighScore, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(8, HighScore, assisted, YES_OR_NO),
    WORDS(9, HighScore, seed_low, ANY_VALUE),
    WORDS(10, HighScore, seed_high, ANY_VALUE),
    WORDS(11, HighScore, time, ANY_VALUE),
    WORDS(12, HighScore, run, ANY_VALUE),
    TEXT(13, HighScore, level),
};
static const Schema score_schema = SCHEMA("score", HighScore, score_fields);

static const Field table_fields[] = {
    WORDS(1, ScoreTable, count, 0, TABLE_ROWS),
    RECORDS(2, ScoreTable, rows, score_schema),
};
const Schema score_table_schema = SCHEMA("scores", ScoreTable, table_fields);

static const Field level_row_fields[] = {TEXT(1, LevelRow, id),
                                         RECORDS(2, LevelRow, record, level_record_schema)};
static const Schema level_row_schema = SCHEMA("levels", LevelRow, level_row_fields);

static const Field table_row_fields[] = {TEXT(1, TableRow, pack), TEXT(2, TableRow, mode),
                                         RECORDS(3, TableRow, table, score_table_schema)};
static const Schema table_row_schema = SCHEMA("tables", TableRow, table_row_fields);

static const Field met_row_fields[] = {TEXT(1, MetRow, kind)};
static const Schema met_row_schema = SCHEMA("bestiary", MetRow, met_row_fields);

static const Field name_fields[] = {TEXT(1, PastName, text), WORDS(2, PastName, rank, 0, MAX_RANK)};
static const Schema name_schema = SCHEMA("name", PastName, name_fields);

static const Field run_fields[] = {
    WORDS(1, PastRun, run, ANY_VALUE),
    WORDS(2, PastRun, time, ANY_VALUE),
    TEXT(3, PastRun, pack),
    WORDS(4, PastRun, seed_low, ANY_VALUE),
    WORDS(5, PastRun, seed_high, ANY_VALUE),
    WORDS(6, PastRun, hero, KIND_PLAIN, KIND_FLYING),
    WORDS(7, PastRun, players, 1, MAX_PLAYERS),
    WORDS(8, PastRun, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(9, PastRun, heat, 0, MAX_HEAT),
    WORDS(10, PastRun, assisted, YES_OR_NO),
    WORDS(11, PastRun, outcome, ONE_OF(OUTCOME_COUNT)),
    WORDS(12, PastRun, depth, 1, ROUTE_DEPTH),
    WORDS(13, PastRun, ticks, 0, INT32_MAX),
    WORDS(14, PastRun, score, 0, MAX_SCORE),
    RECORDS(15, PastRun, killer, name_schema),
    RECORDS(16, PastRun, world, name_schema),
    RECORDS(17, PastRun, perks, name_schema),
    RECORDS(18, PastRun, wing, name_schema),
    WORDS(19, PastRun, measures, 0, MAX_SCORE),
};
const Schema past_run_schema = SCHEMA("expeditions", PastRun, run_fields);

static bool read_rows(Source *source, const Buffer *chunks, Profile *profile) {
    enum {
        MOST_ROWS = 1 << 17,
        MOST_TABLES = 1 << 14,
    };
    Buffer room = {0};
    Reader contents;
    bool ok = chunks_open(source, chunks, profile_chunk, &room, &contents);
    if (ok && chunks_find(chunks, profile_chunk)->version == PROFILE_OF_1_0) {
        ok = read_profile_of_1_0(source, &contents, profile);
    } else {
        ok = ok &&
             table_read_rows(source, &contents, &level_row_schema, MOST_ROWS, &profile->levels) &&
             table_read_rows(source, &contents, &table_row_schema, MOST_TABLES, &profile->tables) &&
             table_read_rows(source, &contents, &met_row_schema, MOST_ROWS, &profile->met) &&
             table_read_rows(source, &contents, &past_run_schema, MOST_PAST_RUNS, &profile->runs);
    }
    buffer_free(&room);
    return ok;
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
    Profile found = {0};
    const bool is_read = file_read(path, FILE_MAX_BYTES, &file, error);
    const bool ok = is_read &&
                    chunks_read(&source, reader_of(&file), FILE_PROFILE, known, &chunks) &&
                    read_rows(&source, &chunks, &found);
    if (ok) {
        profile_merge(profile, &found);
    }
    buffer_free(&file);
    buffer_free(&chunks);
    profile_free(&found);
    if (!ok) {
        return is_read && !source.is_intact ? FOUND_DAMAGED : FOUND_UNTOUCHABLE;
    }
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
           error_set(error, has_backup ? "%s; its backup is in use" : "%s", cause.message);
}

static bool write_profile(const Profile *profile, const Path *path, Error *error) {
    Buffer file = {0};
    Buffer contents = {0};
    magic_write(&file, FILE_PROFILE);
    table_write(&contents, &level_row_schema, profile->levels.bytes,
                ROW_COUNT(LevelRow, profile->levels));
    table_write(&contents, &table_row_schema, profile->tables.bytes,
                ROW_COUNT(TableRow, profile->tables));
    table_write(&contents, &met_row_schema, profile->met.bytes, ROW_COUNT(MetRow, profile->met));
    table_write(&contents, &past_run_schema, profile->runs.bytes,
                ROW_COUNT(PastRun, profile->runs));
    contents.failed |= profile_has_failed(profile);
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

static bool merge_locked(Profile *merged, const Path *path, Error *error) {
    const Finding finding = merge_from(merged, path->text, error);
    if (finding == FOUND_UNTOUCHABLE || (finding == FOUND_DAMAGED && !set_aside(path, error))) {
        return false;
    }
    if (finding != FOUND_SOUND) {
        merge_backup(merged, path);
    }
    return write_profile(merged, path, error);
}

bool profile_file_merge(const Profile *profile, Error *error) {
    Path path;
    const int lock = data_path(&path, "profile", error) ? lock_take(path.text, true, error) : -1;
    if (lock < 0) {
        return false;
    }
    Profile merged = {0};
    profile_merge(&merged, profile);
    const bool ok = merge_locked(&merged, &path, error);
    profile_free(&merged);
    lock_release(lock);
    return ok;
}
