#include "store/profile_rows.h"

#include <string.h>

#include "base/text.h"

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

static bool score_enter(ScoreTable *table, const HighScore *score) {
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

static void level_record_merge(LevelRecord *record, const LevelRecord *other) {
    record->won |= other->won;
    record->medals |= other->medals;
    record->best_score = int_max(record->best_score, other->best_score);
    if (other->best_ticks > 0 &&
        (record->best_ticks == 0 || other->best_ticks < record->best_ticks)) {
        record->best_ticks = other->best_ticks;
    }
}

/* For rows whose first member is their name. */
static void *find_named_row(const Buffer *rows, size_t row_size, const char *name) {
    for (size_t at = 0; at < rows->size; at += row_size) {
        if (strcmp(buffer_text(rows) + at, name) == 0) {
            return rows->bytes + at;
        }
    }
    return NULL;
}

LevelRow *profile_find_level(const Profile *profile, const char *id) {
    return find_named_row(&profile->levels, sizeof(LevelRow), id);
}

TableRow *profile_find_table(const Profile *profile, const char *pack, const char *mode) {
    for (int32_t i = 0; i < ROW_COUNT(TableRow, profile->tables); i++) {
        TableRow *row = &ROWS(TableRow, profile->tables)[i];
        if (strcmp(row->pack, pack) == 0 && strcmp(row->mode, mode) == 0) {
            return row;
        }
    }
    return NULL;
}

MetRow *profile_find_met(const Profile *profile, const char *kind) {
    return find_named_row(&profile->met, sizeof(MetRow), kind);
}

void profile_enter_level(Profile *profile, const char *id, const LevelRecord *record) {
    LevelRow *row = profile_find_level(profile, id);
    if (row != NULL) {
        level_record_merge(&row->record, record);
        return;
    }
    LevelRow fresh = {.record = *record};
    text_copy(fresh.id, sizeof fresh.id, id);
    buffer_append(&profile->levels, &fresh, sizeof fresh);
}

bool profile_enter_score(Profile *profile, const char *pack, const char *mode,
                         const HighScore *score) {
    TableRow *row = profile_find_table(profile, pack, mode);
    if (row != NULL) {
        return score_enter(&row->table, score);
    }
    TableRow fresh = {0};
    text_copy(fresh.pack, sizeof fresh.pack, pack);
    text_copy(fresh.mode, sizeof fresh.mode, mode);
    const bool has_entered = score_enter(&fresh.table, score);
    buffer_append(&profile->tables, &fresh, has_entered ? sizeof fresh : 0);
    return has_entered;
}

bool profile_enter_met(Profile *profile, const char *kind) {
    if (profile_find_met(profile, kind) != NULL) {
        return false;
    }
    MetRow fresh = {{0}};
    text_copy(fresh.kind, sizeof fresh.kind, kind);
    buffer_append(&profile->met, &fresh, sizeof fresh);
    return !profile->met.failed;
}

static bool is_further(const PastRun *run, const PastRun *than) {
    if (run->depth != than->depth) {
        return run->depth > than->depth;
    }
    /* A raid that was lost, rewound and won may have ended sooner the second time. */
    const int32_t more_won = run->measures[MEASURE_RAIDS] - than->measures[MEASURE_RAIDS];
    return more_won != 0 ? more_won > 0 : run->ticks > than->ticks;
}

static void past_run_merge(PastRun *row, const PastRun *run) {
    PastRun merged = is_further(run, row) ? *run : *row;
    for (int32_t measure = 0; measure < MEASURE_COUNT; measure++) {
        merged.measures[measure] = int_max(row->measures[measure], run->measures[measure]);
    }
    merged.time = row->time; /* which keeps the rows in order */
    *row = merged;
}

/* A run is found by its name alone, since origin_branch changes its time. */
void profile_enter_run(Profile *profile, const PastRun *run) {
    const int32_t count = ROW_COUNT(PastRun, profile->runs);
    int32_t place = 0;
    for (int32_t i = 0; i < count; i++) {
        PastRun *row = &ROWS(PastRun, profile->runs)[i];
        if (digest_equals(row->run, run->run)) {
            past_run_merge(row, run);
            return;
        }
        place += row->time >= run->time;
    }
    buffer_append(&profile->runs, run, count < MOST_PAST_RUNS ? sizeof *run : 0);
    if (ROW_COUNT(PastRun, profile->runs) > count) {
        PastRun *rows = ROWS(PastRun, profile->runs);
        memmove(rows + place + 1, rows + place, (size_t)(count - place) * sizeof *run);
        rows[place] = *run;
    }
}

void profile_merge(Profile *profile, const Profile *other) {
    for (int32_t i = 0; i < ROW_COUNT(LevelRow, other->levels); i++) {
        const LevelRow *row = &ROWS(LevelRow, other->levels)[i];
        profile_enter_level(profile, row->id, &row->record);
    }
    for (int32_t i = 0; i < ROW_COUNT(TableRow, other->tables); i++) {
        const TableRow *row = &ROWS(TableRow, other->tables)[i];
        for (int32_t rank = 0; rank < row->table.count; rank++) {
            profile_enter_score(profile, row->pack, row->mode, &row->table.rows[rank]);
        }
    }
    for (int32_t i = 0; i < ROW_COUNT(MetRow, other->met); i++) {
        profile_enter_met(profile, ROWS(MetRow, other->met)[i].kind);
    }
    for (int32_t i = 0; i < ROW_COUNT(PastRun, other->runs); i++) {
        profile_enter_run(profile, &ROWS(PastRun, other->runs)[i]);
    }
    profile->levels.failed |= profile_has_failed(other);
}

bool profile_has_failed(const Profile *profile) {
    return profile->levels.failed || profile->tables.failed || profile->met.failed ||
           profile->runs.failed;
}

void profile_free(Profile *profile) {
    buffer_free(&profile->levels);
    buffer_free(&profile->tables);
    buffer_free(&profile->met);
    buffer_free(&profile->runs);
}
