#include "store/snapshot/tuning_chunk.h"

#include <string.h>

#include "level/load.h"

static uint64_t count_fields(const TuningField *fields) {
    uint64_t count = 0;
    while (fields[count].name != NULL) {
        count++;
    }
    return count;
}

static void write_group(Buffer *out, const TuningField *fields, const void *group) {
    for (const TuningField *field = fields; field->name != NULL; field++) {
        uint32_t word = 0;
        memcpy(&word, (const char *)group + field->offset, sizeof word);
        write_varint(out, zigzag(word));
    }
}

void tuning_chunk_write(Buffer *out, const Tuning *tuning) {
    write_varint(out, count_fields(game_tuning_fields));
    write_varint(out, count_fields(kind_tuning_fields));
    write_varint(out, KIND_COUNT);
    write_group(out, game_tuning_fields, &tuning->game);
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        write_group(out, kind_tuning_fields, &tuning->kinds[kind]);
    }
}

static bool read_group(Source *source, Reader *reader, const TuningField *fields, uint64_t count,
                       void *group) {
    for (const TuningField *field = fields; field < fields + count; field++) {
        const int32_t value = (int32_t)unzigzag((uint32_t)read_varint(reader));
        if (reader->failed) {
            break;
        }
        if (value < field->low || value > field->high) {
            return source_impossible(source, "tuning.%s is %d, outside %d to %d", field->name,
                                     value, field->low, field->high);
        }
        memcpy((char *)group + field->offset, &value, sizeof value);
    }
    return true;
}

bool tuning_chunk_read(Source *source, Reader *reader, Tuning *tuning) {
    const uint64_t game_fields = read_varint(reader);
    const uint64_t kind_fields = read_varint(reader);
    const uint64_t kinds = read_varint(reader);
    const uint64_t all_game_fields = count_fields(game_tuning_fields);
    const uint64_t all_kind_fields = count_fields(kind_tuning_fields);
    if (game_fields > all_game_fields || kind_fields > all_kind_fields || kinds > KIND_COUNT) {
        return source_newer(source);
    }
    const bool is_whole =
        game_fields == all_game_fields && kind_fields == all_kind_fields && kinds == KIND_COUNT;
    bool ok = (is_whole || tuning_load(tuning, NULL, source->error)) &&
              read_group(source, reader, game_tuning_fields, game_fields, &tuning->game);
    for (uint64_t kind = 0; ok && kind < kinds; kind++) {
        ok = read_group(source, reader, kind_tuning_fields, kind_fields, &tuning->kinds[kind]);
    }
    return ok && (!reader->failed || source_damaged(source, "its tuning is malformed"));
}
