#include "compat/facts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#include "compat/as_1_0.h"
#include "named.h"
#include "run/mode.h"

/* Not the game's own generator, which may change. */
static uint64_t stir(uint64_t value) {
    value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
    value = (value ^ value >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return value ^ value >> 32;
}

FactSpot spot_within(FactSpot outer, int64_t index) {
    return stir(stir(outer) + (uint64_t)index + 1);
}

FactSpot spot_named(const char *name) {
    FactSpot spot = 0;
    for (; *name != '\0'; name++) {
        spot = spot_within(spot, (unsigned char)*name);
    }
    return spot;
}

static int32_t find(const Facts *facts, const char *name) {
    int32_t index = 0;
    while (index < facts->count && strcmp(facts->items[index].name, name) != 0) {
        index++;
    }
    return index;
}

static uint64_t *digest_of(Facts *facts, const char *name) {
    const int32_t index = find(facts, name);
    if (index == facts->count) {
        assert_true(index < MAX_FACTS && strlen(name) < FACT_NAME_BYTES);
        memcpy(facts->items[facts->count++].name, name, strlen(name) + 1);
    }
    return &facts->items[index].digest;
}

void facts_add_words(Facts *facts, const char *name, FactSpot spot, const void *words,
                     size_t size) {
    uint64_t *digest = digest_of(facts, name);
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        *digest += word == 0 ? 0 : spot_within(spot_within(spot, (int64_t)at), word);
    }
}

static int32_t lasting_number(const Facts *facts, Sort sort, int32_t id) {
    if (facts->are_of_1_0) {
        return number_in_1_0(sort, id);
    }
    const bool is_none = id == 0 && (sort == SORT_KIND || sort == SORT_TILE || sort == SORT_PERK);
    if (sort == SORT_NUMBER || is_none) {
        return id;
    }
    const char *name =
        sort == SORT_MODE ? mode_classes[id]->name : content_name(testing_content(), sort, id);
    return (int32_t)(spot_named(name) & INT32_MAX);
}

void facts_add_names(Facts *facts, const char *name, FactSpot spot, Sort sort, const void *words,
                     size_t size) {
    int32_t numbers[MAX_NAMED];
    assert_true(size <= sizeof numbers);
    memcpy(numbers, words, size);
    for (size_t i = 0; i < size / sizeof *numbers; i++) {
        numbers[i] = lasting_number(facts, sort, numbers[i]);
    }
    facts_add_words(facts, name, spot, numbers, size);
}

void facts_add_number(Facts *facts, const char *name, FactSpot spot, int32_t number) {
    facts_add_words(facts, name, spot, &number, sizeof number);
}

void facts_add_text(Facts *facts, const char *name, FactSpot spot, const char *text) {
    facts_add_number(facts, name, spot, (int32_t)(spot_named(text) & INT32_MAX));
}

void facts_add_cells(Facts *facts, const char *name, FactSpot spot, const Cell *cells,
                     int32_t count) {
    uint64_t *digest = digest_of(facts, name);
    for (int32_t i = 0; i < count; i++) {
        const int64_t cell = (int64_t)lasting_number(facts, SORT_TILE, cells[i].ground) ^
                             (int64_t)lasting_number(facts, SORT_TILE, cells[i].top) << 8 ^
                             cells[i].wear << 16;
        *digest += spot_within(spot_within(spot, i), cell);
    }
}

void facts_add_rows(Facts *facts, const char *name, FactSpot spot, const Schema *schema,
                    const void *rows, size_t count) {
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        char inner[FACT_NAME_BYTES];
        const int length = snprintf(inner, sizeof inner, "%s %d:%s", name, field->tag, field->name);
        assert_in_range(length, 1, sizeof inner - 1);
        for (size_t row = 0; row < count; row++) {
            const char *at = (const char *)rows + row * schema->size + field->offset;
            const FactSpot here = spot_within(spot, (int64_t)row);
            if (field->type == FIELD_RECORDS) {
                facts_add_rows(facts, inner, here, field->schema, at, field_length(field));
            } else if (field->type == FIELD_TEXT) {
                facts_add_text(facts, inner, here, at);
            } else {
                facts_add_names(facts, inner, here, field->sort, at, field->size);
            }
        }
    }
}

bool facts_write(const Facts *facts, FILE *file) {
    for (const Fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fprintf(file, "%08" PRIx32 " %s\n", (uint32_t)fact->digest, fact->name) < 0) {
            return false;
        }
    }
    return true;
}

void assert_facts(const Facts *facts, const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int32_t lines = 0;
    int32_t faults = 0;
    for (char line[2 * FACT_NAME_BYTES]; fgets(line, sizeof line, file) != NULL; lines++) {
        line[strcspn(line, "\n")] = '\0';
        char *name = NULL;
        const uint32_t digest = (uint32_t)strtoul(line, &name, 16);
        name += strspn(name, " ");
        const int32_t index = find(facts, name);
        if (index == facts->count || (uint32_t)facts->items[index].digest != digest) {
            print_error("%s:%d: `%s` is %s\n", path, lines + 1, name,
                        index == facts->count ? "no longer read" : "misread");
            faults++;
        }
    }
    assert_int_equal(fclose(file), 0);
    assert_true(lines > 0);
    assert_int_equal(faults, 0);
}
