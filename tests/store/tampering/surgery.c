#include "store/tampering/surgery.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

void surgery_open(Patient *patient, const Buffer *file) {
    Source source = {.name = "patient"};
    Reader rest = reader_of(file);
    Buffer room = {0};
    *patient = (Patient){.kind = magic_kind(rest)};
    require(magic_read(&source, &rest, patient->kind));
    while (rest.left > CHUNK_HEAD_BYTES + CHUNK_TAIL_BYTES) {
        require(patient->count < MOST_ORGANS);
        Organ *organ = &patient->organs[patient->count++];
        Reader contents;
        require(chunk_read(&source, &rest, &organ->head) &&
                chunk_open(&source, &organ->head, &room, &contents));
        organ->head.is_packed = false;
        buffer_append(&organ->contents, contents.at, contents.left);
    }
    buffer_free(&room);
}

Organ *surgery_find(Patient *patient, const char *id) {
    Organ *organ = patient->organs;
    while (strcmp(organ->head.id, id) != 0) {
        require(++organ < patient->organs + patient->count);
    }
    return organ;
}

static void splice(Buffer *contents, size_t at, size_t removed, Reader inserted) {
    const char *bytes = buffer_text(contents);
    const size_t end = at + removed < contents->size ? at + removed : contents->size;
    Buffer spliced = {0};
    buffer_append(&spliced, bytes, at);
    buffer_append(&spliced, inserted.at, inserted.left);
    buffer_append(&spliced, bytes + end, contents->size - end);
    require(!spliced.failed);
    buffer_free(contents);
    *contents = spliced;
}

void surgery_cut(Patient *patient, Reader *script) {
    const uint64_t way = read_fixed(script, 1) % 16;
    Organ *organ = &patient->organs[read_fixed(script, 1) % (uint64_t)patient->count];
    const size_t number = (size_t)read_fixed(script, 2);
    const size_t at = number % (organ->contents.size + 1);
    Organ *other = &patient->organs[number % (size_t)patient->count];
    if (way == 0) {
        const Organ moved = *organ;
        *organ = *other;
        *other = moved;
    } else if (way == 1) {
        organ->head = other->head;
    } else if (way == 2) {
        organ->head.is_packed = number % 2 != 0;
        organ->head.version = (int32_t)(number / 2 % 3);
    } else if (way == 3) {
        buffer_truncate(&organ->contents, at);
    } else if (way < 6) {
        splice(&organ->contents, at, way - 4, read_bytes(script, 5 - way));
    } else {
        const size_t length = way < 12 ? 1 : way - 10;
        splice(&organ->contents, at, length, read_bytes(script, length));
    }
}

Buffer surgery_close(Patient *patient) {
    Buffer file = {0};
    magic_write(&file, patient->kind);
    for (Organ *organ = patient->organs; organ < patient->organs + patient->count; organ++) {
        organ->head.stored = reader_of(&organ->contents);
        chunk_write_stored(&file, &organ->head);
        buffer_free(&organ->contents);
    }
    chunks_end(&file);
    require(!file.failed);
    return file;
}
