#include "store/format/schema.h"

#include <string.h>

#include "base/text.h"

static bool check_words(Source *source, const Schema *schema, const Field *field, const char *at) {
    for (size_t i = 0; i < field->size; i += sizeof(int32_t)) {
        int32_t value = 0;
        memcpy(&value, at + i, sizeof value);
        if (value < field->low || value > field->high) {
            return source_impossible(source, "%s.%s is %d, outside %d to %d", schema->name,
                                     field->name, value, field->low, field->high);
        }
    }
    return true;
}

static bool check_field(Source *source, const Schema *schema, const Field *field, const char *at) {
    switch (field->type) {
    case FIELD_WORDS:
        return check_words(source, schema, field, at);
    case FIELD_TEXT:
        return text_is_printable(at) ||
               source_impossible(source, "%s.%s is not text", schema->name, field->name);
    default:
        return schema_check(source, field->schema, at, field->schema->size, field_length(field));
    }
}

bool schema_check(Source *source, const Schema *schema, const void *rows, size_t stride,
                  size_t count) {
    for (size_t row = 0; row < count; row++) {
        for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
            const char *at = (const char *)rows + row * stride + field->offset;
            if (!check_field(source, schema, field, at)) {
                return false;
            }
        }
    }
    return true;
}
