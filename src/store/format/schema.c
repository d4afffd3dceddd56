#include "store/format/schema.h"

#include <string.h>

#include "base/text.h"
#include "store/format/names.h"

static bool admit_words(Source *source, const Schema *schema, const Field *field, char *at) {
    for (size_t i = 0; i < field->size; i += sizeof(int32_t)) {
        int32_t value = 0;
        memcpy(&value, at + i, sizeof value);
        if (field->sort != SORT_NUMBER) {
            if (!names_translate(source, field->sort, &value)) {
                return false;
            }
            memcpy(at + i, &value, sizeof value);
        } else if (value < field->low || value > field->high) {
            return source_impossible(source, "%s.%s is %d, outside %d to %d", schema->name,
                                     field->name, value, field->low, field->high);
        }
    }
    return true;
}

static bool admit_field(Source *source, const Schema *schema, const Field *field, char *at) {
    switch (field->type) {
    case FIELD_WORDS:
        return admit_words(source, schema, field, at);
    case FIELD_TEXT:
        return text_is_printable(at) ||
               source_impossible(source, "%s.%s is not text", schema->name, field->name);
    default:
        return schema_admit(source, field->schema, at, field_length(field));
    }
}

bool schema_admit(Source *source, const Schema *schema, void *rows, size_t count) {
    for (size_t row = 0; row < count; row++) {
        for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
            char *at = (char *)rows + row * schema->size + field->offset;
            if (!admit_field(source, schema, field, at)) {
                return false;
            }
        }
    }
    return true;
}
