#include "store/format/table.h"

#include <string.h>

#include "store/format/column.h"

/* Where the rows lie in memory. A nested struct's rows keep the stride of the table's own. */
typedef struct RowLayout {
    size_t stride, count;
} RowLayout;

/* Each writer returns whether it wrote anything but zeros. */
static bool write_fields(Buffer *out, const Schema *schema, const char *first, RowLayout layout);

static bool write_texts(Buffer *out, const Field *field, const char *first, RowLayout layout) {
    bool any = false;
    for (size_t row = 0; row < layout.count; row++) {
        const char *text = first + row * layout.stride;
        const size_t length = strnlen(text, field->size - 1);
        write_varint(out, length);
        buffer_append(out, text, length);
        any |= length > 0;
    }
    return any;
}

/* The zeros at the end of an array are left off. */
static bool write_elements(Buffer *out, const Field *field, const char *first, RowLayout layout) {
    const size_t start = out->size;
    const size_t width = field->size / field_length(field);
    size_t end = start;
    for (const char *at = first; at < first + field->size; at += width) {
        const bool any = field->type == FIELD_WORDS
                             ? column_write(out, at, layout.stride, layout.count)
                             : write_fields(out, field->schema, at, layout);
        end = any ? out->size : end;
    }
    buffer_truncate(out, end);
    return end > start;
}

static bool write_fields(Buffer *out, const Schema *schema, const char *first, RowLayout layout) {
    const size_t start = out->size;
    for (int32_t i = 0; i < schema->count && layout.count > 0; i++) {
        const Field *field = &schema->fields[i];
        const size_t before = out->size;
        write_varint(out, (uint64_t)field->tag);
        const size_t contents = out->size;
        const bool any = field->type == FIELD_TEXT
                             ? write_texts(out, field, first + field->offset, layout)
                             : write_elements(out, field, first + field->offset, layout);
        close_span(out, contents);
        buffer_truncate(out, any ? out->size : before);
    }
    const bool any = out->size > start;
    close_span(out, start);
    return any;
}

void table_write(Buffer *out, const Schema *schema, const void *rows, int32_t count) {
    write_varint(out, (uint64_t)count);
    write_fields(out, schema, rows, (RowLayout){schema->size, (size_t)count});
}

static void read_fields(Reader *reader, const Schema *schema, char *first, RowLayout layout);

static void read_texts(Reader *reader, const Field *field, char *first, RowLayout layout) {
    for (size_t row = 0; row < layout.count && !reader->failed; row++) {
        const Reader text = read_span(reader);
        reader->failed |= text.left >= field->size;
        if (!reader->failed) {
            memcpy(first + row * layout.stride, text.at, text.left);
        }
    }
}

static void read_elements(Reader *reader, const Field *field, char *first, RowLayout layout) {
    const size_t width = field->size / field_length(field);
    for (char *at = first; at < first + field->size && reader_has_more(reader); at += width) {
        if (field->type == FIELD_WORDS) {
            column_read(reader, at, layout.stride, layout.count);
        } else {
            read_fields(reader, field->schema, at, layout);
        }
    }
}

static const Field *find_field(const Schema *schema, uint64_t tag) {
    for (int32_t i = 0; i < schema->count; i++) {
        if ((uint64_t)schema->fields[i].tag == tag) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

/* Tags must rise, so that no file can have one field read over and over. */
static void read_fields(Reader *reader, const Schema *schema, char *first, RowLayout layout) {
    Reader fields = read_span(reader);
    for (uint64_t last = 0; reader_has_more(&fields) && layout.count > 0;) {
        const uint64_t tag = read_varint(&fields);
        const Field *field = find_field(schema, tag);
        Reader contents = read_span(&fields);
        if (field != NULL && field->type == FIELD_TEXT) {
            read_texts(&contents, field, first + field->offset, layout);
        } else if (field != NULL) {
            read_elements(&contents, field, first + field->offset, layout);
        }
        fields.failed |= tag <= last || contents.failed || (field != NULL && contents.left > 0);
        last = tag;
    }
    reader->failed |= fields.failed;
}

static bool read_body(Source *source, Reader *reader, const Schema *schema, void *rows,
                      size_t count) {
    read_fields(reader, schema, rows, (RowLayout){schema->size, count});
    if (reader->failed) {
        return source_damaged(source, "its %s table is malformed", schema->name);
    }
    return schema_admit(source, schema, rows, count);
}

bool table_read(Source *source, Reader *reader, const Schema *schema, void *rows, int32_t count) {
    const uint64_t found = read_varint(reader);
    reader->failed |= found != (uint64_t)count;
    return read_body(source, reader, schema, rows, (size_t)count);
}

bool table_read_rows(Source *source, Reader *reader, const Schema *schema, int32_t most,
                     Buffer *rows) {
    const uint64_t count = read_varint(reader);
    buffer_truncate(rows, 0);
    if (count > (uint64_t)most) {
        return source_impossible(source, "its %s table has too many rows", schema->name);
    }
    if (buffer_extend(rows, (size_t)count * schema->size) == NULL) {
        return source_out_of_memory(source);
    }
    memset(rows->bytes, 0, rows->size);
    return read_body(source, reader, schema, rows->bytes, (size_t)count);
}
