#include "content/keys.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "content/ini.h"

const Key *key_find(const Key *keys, const char *name) {
    while (keys != NULL && keys->name != NULL && !text_same_name(keys->name, name)) {
        keys++;
    }
    return keys != NULL && keys->name != NULL ? keys : NULL;
}

char *key_next_item(char **rest) {
    while (**rest != '\0') {
        char *item = *rest;
        *rest += strcspn(item, ",\n");
        if (**rest != '\0') {
            *(*rest)++ = '\0';
        }
        item = text_trim(item);
        if (*item != '\0') {
            return item;
        }
    }
    return NULL;
}

bool key_read_choice(const char *word, const char *const *choices, int32_t *index, Error *cause) {
    Buffer list = {0};
    for (*index = 0; choices[*index] != NULL && !text_same_name(word, choices[*index]); ++*index) {
        buffer_printf(&list, "%s%s", *index > 0 ? ", " : "", choices[*index]);
    }
    const bool is_found = choices[*index] != NULL;
    if (!is_found) {
        *index = 0;
        error_set(cause, "`%s` is not one of: %s", word, buffer_text(&list));
    }
    buffer_free(&list);
    return is_found;
}

bool key_read_name(const Content *content, Sort sort, const char *word, int32_t *id, Error *cause) {
    const int32_t found = content_find(content, sort, word);
    *id = int_max(found, 0);
    if (found >= 0) {
        return true;
    }
    Nearest nearest = {.word = word};
    for (int32_t other = 0; other < content_count(content, sort); other++) {
        nearest_consider(&nearest, content_name(content, sort, other));
    }
    return nearest.name != NULL && nearest_is_typo(nearest)
               ? error_set(cause, "there is no %s `%s`; did you mean `%s`?", sort_nouns[sort], word,
                           nearest.name)
               : error_set(cause, "there is no %s `%s`", sort_nouns[sort], word);
}

static bool read_names(const Content *content, const Key *key, char *text, int32_t *ids,
                       Error *cause) {
    const size_t room = key->size / sizeof *ids;
    size_t count = 0;
    memset(ids, 0, key->size);
    for (const char *word; (word = key_next_item(&text)) != NULL; count++) {
        if (count == room) {
            return error_set(cause, "`%s` takes at most %zu", key->name, room);
        }
        if (!key_read_name(content, key->sort, word, &ids[count], cause)) {
            return false;
        }
    }
    return count > 0 || error_set(cause, "`%s` needs a name", key->name);
}

static bool read_bits(const Key *key, char *text, int32_t *bits, Error *cause) {
    *bits = 0;
    for (const char *word; (word = key_next_item(&text)) != NULL;) {
        int32_t bit = 0;
        if (text_same_name(word, "none")) {
            continue;
        }
        if (!key_read_choice(word, key->choices, &bit, cause)) {
            return false;
        }
        *bits |= 1 << bit;
    }
    return true;
}

static bool read_text(Content *content, const Key *key, const char *value, const char **text,
                      Error *cause) {
    if (strlen(value) < (size_t)key->low) {
        return error_set(cause, "`%s` is empty; give it a value, or leave it out", key->name);
    }
    Buffer prose = {0};
    ini_unwrap(value, &prose);
    const bool fits = prose.size <= (size_t)key->high;
    for (size_t at = 0; at < prose.size; at++) {
        prose.bytes[at] = prose.bytes[at] < ' ' && prose.bytes[at] != '\n' ? ' ' : prose.bytes[at];
    }
    *text = content_keep_text(content, fits ? buffer_text(&prose) : "");
    buffer_free(&prose);
    return fits ||
           error_set(cause, "`%s` is longer than the limit of %d bytes", key->name, key->high);
}

static bool read_flag(const Key *key, const char *value, int32_t *member, Error *cause) {
    bool flag = false;
    const bool ok = words_to_flag(value, &flag);
    *member = flag;
    return ok || error_set(cause, "`%s` must be yes or no, not `%s`", key->name, value);
}

static bool read_member(Content *content, const Key *key, char *text, void *member, Error *cause) {
    switch (key->type) {
    case KEY_NUMBER:
        return text_to_int(text, key->low, key->high, member) ||
               error_set(cause, "`%s` must be a whole number from %d to %d, not `%s`", key->name,
                         key->low, key->high, text);
    case KEY_FLAG:
        return read_flag(key, text, member, cause);
    case KEY_TEXT:
        return read_text(content, key, text, member, cause);
    case KEY_CHOICE:
        return key_read_choice(text, key->choices, member, cause);
    case KEY_BITS:
        return read_bits(key, text, member, cause);
    case KEY_NAMES:
        return read_names(content, key, text, member, cause);
    default:
        return key->read(content, text, member, cause);
    }
}

bool key_read(Content *content, const Key *key, const char *value, void *row, Error *cause) {
    Buffer text = {0};
    buffer_append(&text, value, strlen(value) + 1);
    const bool ok = text.failed ? error_set(cause, "out of memory")
                                : read_member(content, key, (char *)text.bytes,
                                              (char *)row + key->offset, cause);
    buffer_free(&text);
    return ok;
}
