/* The keys of each section of a pack's data: where each value goes, and what it may be. */
#pragma once

#include "content/content.h"

typedef enum KeyType {
    KEY_NUMBER,
    KEY_FLAG,
    KEY_TEXT,   /* to a `const char *`, of `low` to `high` bytes */
    KEY_CHOICE, /* one of `choices`, as its index */
    KEY_BITS,   /* any of `choices`, a bit for each */
    KEY_NAMES,  /* things of a sort, as many as the member has room for */
    KEY_CUSTOM,
} KeyType;

typedef struct Key {
    const char *name;
    size_t offset, size;
    KeyType type;
    int32_t low, high;
    Sort sort;
    const char *const *choices; /* ends with null */
    /* For KEY_CUSTOM. The text may be cut up. */
    bool (*read)(Content *content, char *text, void *member, Error *cause);
    bool is_own; /* `like` does not pass it on */
} Key;

#define KEY_AT(key, Type, member)                                                                  \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof(__typeof__(((Type *)0)->member))
#define NUMBER_KEY(Type, member, least, most)                                                      \
    { KEY_AT(#member, Type, member), .low = (least), .high = (most) }
#define FLAG_KEY(Type, member)                                                                     \
    { KEY_AT(#member, Type, member), .type = KEY_FLAG, .high = 1 }
#define TEXT_KEY(Type, member, bytes)                                                              \
    { KEY_AT(#member, Type, member), .type = KEY_TEXT, .high = (bytes) }
#define NAMES_KEY(Type, member, its_sort)                                                          \
    { KEY_AT(#member, Type, member), .type = KEY_NAMES, .sort = (its_sort) }

/* Each list ends with a null name. Saves store the first five by these names. */
extern const Key game_keys[], kind_keys[], tile_keys[], perk_keys[], element_keys[];
extern const Key kind_info_keys[], tile_info_keys[], perk_info_keys[], theme_info_keys[];
extern const Key feat_info_keys[], story_info_keys[], pack_info_keys[];
extern const Key kind_look_keys[], tile_look_keys[], theme_look_keys[];
extern const Key kind_placing_keys[], tile_placing_keys[], theme_placing_keys[];

/* Null if the list has none of that name. */
const Key *key_find(const Key *keys, const char *name);

/* Reads a value as typed into its member of `row`. */
bool key_read(Content *content, const Key *key, const char *value, void *row, Error *cause);

/* For a KEY_CUSTOM's reader. The first cuts the next item from a list with commas, and returns null
 * at its end. The others say what would have done. */
char *key_next_item(char **rest);
bool key_read_choice(const char *word, const char *const *choices, int32_t *index, Error *cause);
bool key_read_name(const Content *content, Sort sort, const char *word, int32_t *id, Error *cause);

/* A copy that lasts as long as the Content; empty if memory runs out, which fails the load. */
const char *content_keep_text(Content *content, const char *text);
