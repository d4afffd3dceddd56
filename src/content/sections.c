#include "content/sections.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "content/key_use.h"
#include "content/keys.h"
#include "sim/entity.h"

/* Each list of keys fills a struct of its own. */
enum {
    NUMBERS,
    INFO,
    LOOK,
    PLACING,
    PARTS,
};

typedef struct SectionPart {
    const Key *keys;   /* may be null */
    size_t at, stride; /* in a Content, of the first thing's struct; and from one to the next */
} SectionPart;

typedef struct SectionType {
    const char *word;
    Sort sort;
    size_t count_at; /* 0 for a section that has no name, as there is only one */
    SectionPart parts[PARTS];
} SectionType;

#define PART(keys, first, Row)                                                                     \
    { (keys), offsetof(Content, first), sizeof(Row) }

static const SectionType types[] = {
    {"kind",
     SORT_KIND,
     offsetof(Content, tuning.kind_count),
     {PART(kind_keys, tuning.kinds, KindTuning), PART(kind_info_keys, kinds, KindInfo),
      PART(kind_look_keys, kinds[0].look, KindInfo),
      PART(kind_placing_keys, kinds[0].placing, KindInfo)}},
    {"tile",
     SORT_TILE,
     offsetof(Content, tuning.tile_count),
     {PART(tile_keys, tuning.tiles, TileTuning), PART(tile_info_keys, tile_infos, TileInfo),
      PART(tile_look_keys, tile_infos[0].look, TileInfo),
      PART(tile_placing_keys, tile_infos[0].placing, TileInfo)}},
    {"perk",
     SORT_PERK,
     offsetof(Content, tuning.perk_count),
     {PART(perk_keys, tuning.perks, PerkTuning), PART(perk_info_keys, perks, PerkInfo)}},
    {"world",
     SORT_THEME,
     offsetof(Content, theme_count),
     {[INFO] = PART(theme_info_keys, themes, ThemeInfo),
      PART(theme_look_keys, themes[0].look, ThemeInfo),
      PART(theme_placing_keys, themes[0].placing, ThemeInfo)}},
    {"element",
     SORT_ELEMENT,
     offsetof(Content, element_count),
     {PART(element_keys, tuning.elements, ElementTuning), PART(NULL, elements, Named)}},
    {"story",
     SORT_NUMBER,
     offsetof(Content, story_count),
     {[INFO] = PART(story_info_keys, stories, StoryInfo)}},
    {"feat",
     SORT_NUMBER,
     offsetof(Content, feat_count),
     {[INFO] = PART(feat_info_keys, feats, FeatInfo)}},
    {"game", SORT_NUMBER, 0, {PART(game_keys, tuning.game, GameTuning), PART(NULL, game, Named)}},
    {"pack", SORT_NUMBER, 0, {[INFO] = PART(pack_info_keys, pack, PackInfo)}},
};

/* Goes through every key of a type. Starts as {type}; `bit` is the key's in a Named's `given`. */
typedef struct KeyWalk {
    const SectionType *type;
    const Key *key;
    int32_t part;
    uint64_t bit;
} KeyWalk;

static bool next_key(KeyWalk *walk) {
    walk->key = walk->bit == 0 ? walk->type->parts[0].keys : walk->key + 1;
    walk->bit = walk->bit == 0 ? 1 : walk->bit << 1;
    while ((walk->key == NULL || walk->key->name == NULL) && ++walk->part < PARTS) {
        walk->key = walk->type->parts[walk->part].keys;
    }
    return walk->part < PARTS;
}

/* A section, with the thing that it is about. */
typedef struct Definition {
    const DataSection *section;
    const SectionType *type; /* null if the section was refused */
    int32_t id;
    bool is_new, is_begun, is_done;
} Definition;

typedef struct Definer {
    const DataOutline *outline;
    Content *content;
    Problems *problems;
    Buffer definitions;
    bool is_full; /* a sort of thing has passed its limit, which is said once */
} Definer;

static void *row_of(Content *content, const SectionType *type, int32_t part, int32_t id) {
    return (char *)content + type->parts[part].at + (size_t)id * type->parts[part].stride;
}

static Named *named_of(Content *content, const SectionType *type, int32_t id) {
    return row_of(content, type, INFO, id);
}

static int32_t *count_of(Content *content, const SectionType *type) {
    return (int32_t *)(void *)((char *)content + type->count_at);
}

static void *member_of(Content *content, const KeyWalk *walk, int32_t id) {
    return (char *)row_of(content, walk->type, walk->part, id) + walk->key->offset;
}

static void begin_thing(Content *content, const SectionType *type, int32_t id, const char *name) {
    for (KeyWalk walk = {.type = type}; next_key(&walk);) {
        if (walk.key->type == KEY_TEXT) {
            *(const char **)member_of(content, &walk, id) = "";
        }
    }
    /* Until it is given a title, "web_spider" is "Web spider". */
    char title[ID_BYTES];
    text_copy(title, sizeof title, name);
    for (char *at = title; *at != '\0'; at++) {
        *at = (char)(*at == '_' ? ' ' : *at);
    }
    title[0] = (char)(title[0] >= 'a' && title[0] <= 'z' ? title[0] - 'a' + 'A' : title[0]);
    *named_of(content, type, id) = (Named){
        .name = name, .title = content_keep_text(content, title), .like = id, .stand_in = id};
    if (type->sort == SORT_PERK) {
        content->tuning.perks[id].stacks = id != PERK_NONE;
    }
}

static void add_things(Content *content, const SectionType *type, const char *const *names,
                       int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        begin_thing(content, type, (*count_of(content, type))++, names[i]);
    }
}

static const SectionType *type_of(Sort sort) {
    const SectionType *type = types;
    while (type->sort != sort) {
        type++;
    }
    return type;
}

void sections_add_built_ins(Content *content) {
    static const char *const tiles[BUILT_IN_TILES] = {"nothing",
                                                      "floor",
                                                      "grass",
                                                      "path",
                                                      "bridge",
                                                      "rubble",
                                                      "water",
                                                      "pit",
                                                      "ice",
                                                      "conveyor_east",
                                                      "conveyor_south",
                                                      "conveyor_west",
                                                      "conveyor_north",
                                                      "plate",
                                                      "pressed_plate",
                                                      "open_gate",
                                                      "web",
                                                      "wall",
                                                      "cracked_wall",
                                                      "tree",
                                                      "pillar",
                                                      "torch",
                                                      "statue",
                                                      "door",
                                                      "gate",
                                                      "crate",
                                                      "keg",
                                                      "mirror_rising",
                                                      "mirror_falling",
                                                      "gold",
                                                      "chest",
                                                      "health"};
    for (Kind kind = KIND_NONE; kind < BUILT_IN_KINDS; kind++) {
        add_things(content, type_of(SORT_KIND), &entity_classes[kind]->name, 1);
    }
    add_things(content, type_of(SORT_TILE), tiles, BUILT_IN_TILES);
    add_things(content, type_of(SORT_PERK), &entity_classes[KIND_NONE]->name, 1);
    add_things(content, type_of(SORT_ELEMENT), element_names, ELEMENT_COUNT);
}

static const SectionType *find_type(const DataSection *section, Problems *problems) {
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        if (text_same_name(section->word, types[i].word)) {
            return &types[i];
        }
    }
    problems_error(problems, section->line,
                   "unknown section [%s]; there are [pack], [game], and [kind NAME], [tile NAME], "
                   "[perk NAME], [world NAME], [element NAME], [feat NAME] and [story NAME]",
                   section->word);
    return NULL;
}

static bool is_good_name(const SectionType *type, const char *name) {
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    const bool is_taken =
        strcmp(name, "none") == 0 || strcmp(name, "nothing") == 0 || strcmp(name, "hero") == 0;
    return name[length] == '\0' && length < ID_BYTES && (length > 0) == (type->count_at != 0) &&
           !is_taken;
}

static Definition *find_definition(const Definer *definer, const SectionType *type, int32_t id) {
    for (int32_t i = 0; i < ROW_COUNT(Definition, definer->definitions); i++) {
        Definition *definition = &ROWS(Definition, definer->definitions)[i];
        if (definition->type == type && definition->id == id) {
            return definition;
        }
    }
    return NULL;
}

static int32_t find_thing(Content *content, const SectionType *type, const char *name) {
    const int32_t count = type->count_at != 0 ? *count_of(content, type) : 0;
    int32_t id = 0;
    while (id < count && !text_same_name(name, named_of(content, type, id)->name)) {
        id++;
    }
    return id;
}

/* All names are known before any value is read, so that the order of sections does not matter. */
static void declare(Definer *definer, const DataSection *section) {
    Content *content = definer->content;
    Problems *problems = definer->problems;
    problems->file = section->file;
    const SectionType *type = find_type(section, problems);
    if (type == NULL) {
        return;
    }
    const int32_t id = find_thing(content, type, section->name);
    const Definition *earlier = find_definition(definer, type, id);
    if (!is_good_name(type, section->name)) {
        problems_error(problems, section->line,
                       type->count_at == 0
                           ? "[%s] takes no name"
                           : "[%s NAME] needs a name of up to 31 small letters, digits and `_`",
                       type->word);
    } else if (earlier != NULL) {
        problems_error(problems, section->line, "this section is already at %s:%d",
                       earlier->section->file, earlier->section->line);
    } else if (type->sort == SORT_ELEMENT && (id == ELEMENT_PLAIN || id == ELEMENT_COUNT)) {
        problems_error(problems, section->line,
                       "the elements with a section are fire, frost and shock");
    } else if (id == MAX_NAMED) {
        if (!definer->is_full) {
            problems_error(problems, section->line,
                           "past the limit of %d of [%s], with the game's own", MAX_NAMED - 1,
                           type->word);
        }
        definer->is_full = true;
    } else {
        if (type->count_at != 0 && id == *count_of(content, type)) {
            add_things(content, type, &section->name, 1);
        } else if (named_of(content, type, id)->name == NULL) {
            begin_thing(content, type, id, content->pack_name);
        }
        const Definition definition = {section, type, id, named_of(content, type, id)->file == NULL,
                                       false,   false};
        buffer_append(&definer->definitions, &definition, sizeof definition);
    }
}

static const DataEntry *entries_of(const Definer *definer, const Definition *definition) {
    const DataSection *section = definition->section;
    return section->entry_count > 0
               ? ROWS(DataEntry, definer->outline->entries) + section->first_entry
               : NULL;
}

static void copy_from_model(Content *content, const SectionType *type, int32_t id, int32_t model) {
    Named *named = named_of(content, type, id);
    for (KeyWalk walk = {.type = type}; next_key(&walk);) {
        if (!walk.key->is_own) {
            memcpy(member_of(content, &walk, id), member_of(content, &walk, model), walk.key->size);
            named->given |= named_of(content, type, model)->given & walk.bit;
        }
    }
    named->like = model;
}

static void define(Definer *definer, Definition *definition);

static bool read_like(Definer *definer, const Definition *definition, const char *value,
                      Error *cause) {
    const SectionType *type = definition->type;
    int32_t model = 0;
    if (!definition->is_new) {
        return error_set(cause, "`like` is for a new thing, and the game has `%s` already",
                         definition->section->name);
    }
    if (!key_read_name(definer->content, type->sort, value, &model, cause)) {
        return false;
    }
    Definition *models = find_definition(definer, type, model);
    if (models != NULL && models->is_begun && !models->is_done) {
        return error_set(cause, "`like` goes round in a circle, by way of `%s`", value);
    }
    if (models != NULL) {
        define(definer, models);
    }
    copy_from_model(definer->content, type, definition->id, model);
    return true;
}

static bool is_like(const Definition *definition, const DataEntry *entry) {
    return definition->type->sort != SORT_NUMBER && text_same_name(entry->key, "like");
}

static bool refuse_key(const SectionType *type, const char *word, Error *cause) {
    Nearest nearest = {.word = word};
    nearest_consider(&nearest, "like");
    for (KeyWalk walk = {.type = type}; next_key(&walk);) {
        nearest_consider(&nearest, walk.key->name);
    }
    return nearest_is_typo(nearest) ? error_set(cause, "[%s] has no key `%s`; did you mean `%s`?",
                                                type->word, word, nearest.name)
                                    : error_set(cause, "[%s] has no key `%s`", type->word, word);
}

/* `typed` has a bit for each key that this section has set so far. */
static bool read_entry(Content *content, const Definition *definition, const DataEntry *entry,
                       uint64_t *typed, Error *cause) {
    const SectionType *type = definition->type;
    KeyWalk walk = {.type = type};
    while (next_key(&walk) && !text_same_name(walk.key->name, entry->key)) {
    }
    if (walk.part == PARTS) {
        return refuse_key(type, entry->key, cause);
    }
    if ((*typed & walk.bit) != 0) {
        return error_set(cause, "`%s` is set twice in this section", walk.key->name);
    }
    *typed |= walk.bit;
    named_of(content, type, definition->id)->given |= *typed;
    return key_read(content, walk.key, entry->value,
                    row_of(content, type, walk.part, definition->id), cause);
}

/* `like` comes first, wherever it stands. */
static void read_entries(Definer *definer, const Definition *definition, bool likes) {
    uint64_t typed = 0;
    const DataEntry *entries = entries_of(definer, definition);
    for (int32_t i = 0;
         i < definition->section->entry_count && !problems_are_full(&definer->problems->errors);
         i++) {
        Error cause = {"`like` is set twice in this section"};
        if (is_like(definition, &entries[i]) != likes) {
            continue;
        }
        const bool ok =
            likes ? typed++ == 0 && read_like(definer, definition, entries[i].value, &cause)
                  : read_entry(definer->content, definition, &entries[i], &typed, &cause);
        definer->problems->file = definition->section->file;
        if (!ok) {
            problems_error(definer->problems, entries[i].line, "%s", cause.message);
        }
    }
}

/* A number that nothing reads is a mistake, and so is one that is read and was never given. */
static void check_numbers(Definer *definer, const Definition *definition) {
    const SectionType *type = definition->type;
    const Tuning *tuning = &definer->content->tuning;
    const Named *named = named_of(definer->content, type, definition->id);
    const DataEntry *entries = entries_of(definer, definition);
    for (KeyWalk walk = {.type = type}; next_key(&walk) && walk.part == NUMBERS;) {
        const Key *key = walk.key;
        const KeyUse use = tuning_key_use(tuning, type->sort, definition->id, key->name);
        if (use.is_needed && (named->given & walk.bit) == 0) {
            problems_error(definer->problems, named->line, "this section lacks `%s`", key->name);
        }
        for (int32_t i = 0; i < definition->section->entry_count && use.why_idle != NULL; i++) {
            if (text_same_name(entries[i].key, key->name)) {
                problems_error(definer->problems, entries[i].line, "`%s` would do nothing here: %s",
                               key->name, use.why_idle);
            }
        }
    }
}

static void define(Definer *definer, Definition *definition) {
    if (definition->is_begun) {
        return;
    }
    definition->is_begun = true;
    read_entries(definer, definition, true);
    const int32_t errors = definer->problems->errors.count;
    read_entries(definer, definition, false);
    Named *named = named_of(definer->content, definition->type, definition->id);
    named->file = definition->section->file;
    named->line = definition->section->line;
    definer->problems->file = named->file;
    if (definer->problems->errors.count == errors) {
        check_numbers(definer, definition);
    }
    definition->is_done = true;
}

void sections_apply(const DataOutline *outline, Content *content, Problems *problems) {
    Definer definer = {.outline = outline, .content = content, .problems = problems};
    for (int32_t i = 0;
         i < ROW_COUNT(DataSection, outline->sections) && !problems_are_full(&problems->errors);
         i++) {
        declare(&definer, &ROWS(DataSection, outline->sections)[i]);
    }
    for (int32_t i = 0; i < ROW_COUNT(Definition, definer.definitions); i++) {
        define(&definer, &ROWS(Definition, definer.definitions)[i]);
    }
    if (definer.definitions.failed) {
        problems_error(problems, 0, "out of memory");
    }
    buffer_free(&definer.definitions);
}
