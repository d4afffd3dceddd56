/* A schema says how a struct is stored: a tag for each member, and the values that it may have.
 * A tag is for ever. A new member takes a new one, and is 0 in files from before. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "sim/ids.h"
#include "store/format/source.h"

typedef enum FieldType {
    FIELD_WORDS,   /* one or more 32-bit words, each from `low` to `high` */
    FIELD_TEXT,    /* printable UTF-8 */
    FIELD_RECORDS, /* one or more structs, with a schema of their own */
} FieldType;

typedef struct Schema Schema;

typedef struct Field {
    int32_t tag;
    FieldType type;
    const char *name;
    size_t offset, size;
    int32_t low, high;
    const Schema *schema;
    Sort sort; /* of the things that its words name, in place of a range */
} Field;

struct Schema {
    const char *name;
    size_t size;
    const Field *fields;
    int32_t count;
};

#define MEMBER_SIZE(Type, member) sizeof(__typeof__(((Type *)0)->member))
#define MEMBER(Type, member) #member, offsetof(Type, member), MEMBER_SIZE(Type, member)
#define WORDS(tag, Type, member, ...)                                                              \
    { tag, FIELD_WORDS, MEMBER(Type, member), __VA_ARGS__, NULL, SORT_NUMBER }
#define NAMES(tag, Type, member, sort)                                                             \
    { tag, FIELD_WORDS, MEMBER(Type, member), 0, 0, NULL, sort }
#define TEXT(tag, Type, member)                                                                    \
    { tag, FIELD_TEXT, MEMBER(Type, member), 0, 0, NULL, SORT_NUMBER }
#define RECORDS(tag, Type, member, schema)                                                         \
    { tag, FIELD_RECORDS, MEMBER(Type, member), 0, 0, &(schema), SORT_NUMBER }
#define SCHEMA(name, Type, fields)                                                                 \
    { name, sizeof(Type), fields, COUNT_OF(fields) }

/* Ranges. Those that are not lists are far wider than play can reach, yet narrow enough that no
 * sum or product of them overflows. */
#define ANY_VALUE INT32_MIN, INT32_MAX
#define ONE_OF(count) 0, ((count)-1)
#define BITS(count) 0, ((1 << (count)) - 1)
#define YES_OR_NO 0, 1
#define A_SEAT -1, (MAX_PLAYERS - 1)
#define A_HANDLE 0, INT32_MAX
#define A_CLOCK 0, (1 << 30) /* half a year of ticks */
#define A_TIMER 0, (1 << 20)
#define A_TALLY 0, (1 << 24)
#define A_BALANCE -(1 << 24), (1 << 24)
#define A_PIXEL -(1 << 16), (1 << 16)
#define A_SQUARE -(1 << 11), (1 << 11)
#define A_VELOCITY -(1 << 15), (1 << 15)

/* How many words or records a field holds. */
static inline size_t field_length(const Field *field) {
    return field->size / (field->type == FIELD_RECORDS ? field->schema->size : sizeof(int32_t));
}

/* Checks that every value of so many structs, as read, is in its range, and gives the things that
 * they name today's numbers. */
bool schema_admit(Source *source, const Schema *schema, void *rows, size_t count);
