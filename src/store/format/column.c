#include "store/format/column.h"

#include <string.h>

enum {
    REPEAT = 0, /* followed by how many more times the last step is taken */
    SHORTEST_REPEAT = 3,
};

static uint8_t *put_step(uint8_t *room, uint32_t step) {
    return put_varint(room, (uint64_t)zigzag(step) + 1);
}

static uint8_t *put_repeats(uint8_t *room, uint32_t step, size_t repeats) {
    if (repeats >= SHORTEST_REPEAT) {
        return put_varint(put_varint(room, REPEAT), repeats);
    }
    for (size_t i = 0; i < repeats; i++) {
        room = put_step(room, step);
    }
    return room;
}

bool column_write(Buffer *out, const char *first, size_t stride, size_t count) {
    uint8_t *room = buffer_extend(out, count * VARINT_MAX_BYTES);
    if (room == NULL) {
        return false;
    }
    uint32_t last = 0;
    uint32_t step = 0;
    size_t repeats = 0;
    for (size_t row = 0; row < count; row++) {
        uint32_t word = 0;
        memcpy(&word, first + row * stride, sizeof word);
        if (word - last == step) {
            repeats++;
        } else {
            room = put_step(put_repeats(room, step, repeats), word - last);
            step = word - last;
            repeats = 0;
        }
        last = word;
    }
    buffer_truncate(out, (size_t)(put_repeats(room, step, repeats) - out->bytes));
    return repeats < count;
}

void column_read(Reader *reader, char *first, size_t stride, size_t count) {
    uint32_t word = 0;
    uint32_t step = 0;
    for (size_t row = 0; row < count && !reader->failed;) {
        const uint64_t code = read_varint(reader);
        uint64_t times = code == REPEAT ? read_varint(reader) : 1;
        step = code == REPEAT ? step : unzigzag((uint32_t)(code - 1));
        reader->failed |= times == 0 || times > count - row;
        for (; times > 0 && !reader->failed; times--) {
            word += step;
            memcpy(first + row++ * stride, &word, sizeof word);
        }
    }
}
