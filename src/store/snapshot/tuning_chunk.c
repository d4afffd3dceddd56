#include "store/snapshot/tuning_chunk.h"

#include <string.h>

#include "content/faults.h"
#include "content/keys.h"
#include "sim/entity.h"
#include "store/format/names.h"

enum {
    MOST_KEYS = 64
};

typedef struct Group {
    const Key *keys;
    Sort sort;
    size_t at, stride; /* of its rows in a Tuning */
} Group;

static const Group groups[] = {
    {game_keys, SORT_NUMBER, offsetof(Tuning, game), 0},
    {kind_keys, SORT_KIND, offsetof(Tuning, kinds), sizeof(KindTuning)},
    {tile_keys, SORT_TILE, offsetof(Tuning, tiles), sizeof(TileTuning)},
    {perk_keys, SORT_PERK, offsetof(Tuning, perks), sizeof(PerkTuning)},
    {element_keys, SORT_ELEMENT, offsetof(Tuning, elements), sizeof(ElementTuning)},
};

static int32_t row_count(const Tuning *tuning, Sort sort) {
    const int32_t counts[] = {[SORT_NUMBER] = 1,
                              [SORT_KIND] = tuning->kind_count,
                              [SORT_TILE] = tuning->tile_count,
                              [SORT_PERK] = tuning->perk_count,
                              [SORT_ELEMENT] = ELEMENT_COUNT};
    return counts[sort];
}

static size_t member_at(const Group *group, const Key *key, int32_t row) {
    return group->at + (size_t)row * group->stride + key->offset;
}

/* A key is its name, its width in words, and so many words for each row. */
static void write_key(Buffer *out, const Tuning *tuning, const Group *group, const Key *key) {
    write_varint(out, strlen(key->name));
    buffer_append(out, key->name, strlen(key->name));
    write_varint(out, key->size / sizeof(int32_t));
    for (int32_t row = 0; row < row_count(tuning, group->sort); row++) {
        for (size_t at = 0; at < key->size; at += sizeof(int32_t)) {
            uint32_t word = 0;
            memcpy(&word, (const char *)tuning + member_at(group, key, row) + at, sizeof word);
            write_varint(out, zigzag(word));
        }
    }
}

void tuning_chunk_write(Buffer *out, const Tuning *tuning) {
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        const size_t start = out->size;
        for (const Key *key = group->keys; key->name != NULL; key++) {
            write_key(out, tuning, group, key);
        }
        close_span(out, start);
    }
}

static bool read_member(Source *source, Reader *reader, const Key *key, size_t width,
                        char *member) {
    memset(member, 0, key->size);
    for (size_t i = 0; i < width; i++) {
        int32_t value = (int32_t)unzigzag((uint32_t)read_varint(reader));
        if (key->type == KEY_NAMES && !names_translate(source, key->sort, &value)) {
            return false;
        }
        memcpy(member + i * sizeof value, &value, sizeof value);
    }
    return true;
}

static bool read_key(Source *source, Reader *reader, const Group *group, Tuning *tuning) {
    char name[ID_BYTES] = "";
    const Reader text = read_span(reader);
    const uint64_t width = read_varint(reader);
    if (reader->failed || text.left >= sizeof name) {
        return source_damaged(source, "its tuning is malformed");
    }
    memcpy(name, text.at, text.left);
    const Key *key = key_find(group->keys, name);
    if (key == NULL || width > key->size / sizeof(int32_t)) {
        return source_newer(source);
    }
    const bool is_game = group->sort == SORT_NUMBER;
    for (int32_t row = 0; row < (is_game ? 1 : source->names->counts[group->sort]); row++) {
        const int32_t id = is_game ? 0 : source->names->ids[group->sort][row];
        /* The rows of "none" and of things that are gone are skipped. Whatever still names a thing
         * that is gone fails by itself. */
        if (is_game || id > 0) {
            if (!read_member(source, reader, key, (size_t)width,
                             (char *)tuning + member_at(group, key, id))) {
                return false;
            }
            continue;
        }
        for (uint64_t i = 0; i < width; i++) {
            read_varint(reader);
        }
    }
    return true;
}

bool tuning_chunk_read(Source *source, Reader *reader, Tuning *tuning) {
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        Reader keys = read_span(reader);
        for (int32_t i = 0; i < MOST_KEYS && reader_has_more(&keys); i++) {
            if (!read_key(source, &keys, group, tuning)) {
                return false;
            }
        }
        reader->failed |= keys.failed || keys.left > 0;
    }
    return !reader->failed || source_damaged(source, "its tuning is malformed");
}

static bool check_ranges(Source *source, const Tuning *tuning, const Group *group, int32_t row) {
    for (const Key *key = group->keys; key->name != NULL; key++) {
        for (size_t at = 0; at < key->size && key->type != KEY_NAMES; at += sizeof(int32_t)) {
            int32_t value = 0;
            memcpy(&value, (const char *)tuning + member_at(group, key, row) + at, sizeof value);
            if (value < key->low || value > key->high) {
                return source_impossible(source, "tuning.%s is %d, outside %d to %d", key->name,
                                         value, key->low, key->high);
            }
        }
    }
    return true;
}

/* Drawing and the generator use today's Content and not the saved tuning, so the two must agree on
 * what sort of thing each is. */
static bool is_alike(const Tuning *tuning, const Tuning *todays, Sort sort, int32_t id) {
    if (sort == SORT_KIND) {
        return kind_class(tuning, id)->family == kind_class(todays, id)->family &&
               kind_class(tuning, id)->is_boss == kind_class(todays, id)->is_boss;
    }
    const int32_t shape = TRAIT_GROUND | TRAIT_COLLIDES | TRAIT_LOOTABLE;
    return sort != SORT_TILE || ((tile_traits(tuning, id) ^ tile_traits(todays, id)) & shape) == 0;
}

static bool check_thing(Source *source, const Tuning *tuning, Sort sort, int32_t id) {
    const char *name = content_name(source->content, sort, id);
    const char *fault = tuning_fault(tuning, sort, id);
    if (fault != NULL) {
        return source_impossible(source, "the %s `%s`: %s", sort_nouns[sort], name, fault);
    }
    return is_alike(tuning, &source->content->tuning, sort, id) ||
           source_needs(source, "the %s `%s` has become another sort of thing", sort_nouns[sort],
                        name);
}

bool tuning_check(Source *source, const Tuning *tuning) {
    bool ok = true;
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        for (int32_t row = 0; ok && row < row_count(tuning, group->sort); row++) {
            ok = check_ranges(source, tuning, group, row);
        }
    }
    for (const Group *group = groups; group < groups + COUNT_OF(groups); group++) {
        for (int32_t id = 1; ok && id < row_count(tuning, group->sort); id++) {
            ok = check_thing(source, tuning, group->sort, id);
        }
    }
    const char *fault = ok ? tuning_fault(tuning, SORT_NUMBER, 0) : NULL;
    return ok && (fault == NULL || source_impossible(source, "%s", fault));
}
