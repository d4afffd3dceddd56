#include "store/format/names.h"

#include <string.h>

#include "base/text.h"
#include "run/mode.h"
#include "store/format/table.h"
#include "store/release_1_0.h"

const ChunkType names_chunk = {"NAME", 1};

static const Field name_fields[] = {TEXT(1, StoredName, name), TEXT(2, StoredName, stand_in)};
static const Schema name_schema = SCHEMA("name", StoredName, name_fields);

typedef struct PackName {
    char text[PACK_NAME_BYTES];
} PackName;

static const Field pack_fields[] = {TEXT(1, PackName, text)};
static const Schema pack_schema = SCHEMA("pack", PackName, pack_fields);

static int32_t count_of(const Content *content, Sort sort) {
    return sort == SORT_MODE ? mode_class_count : content_count(content, sort);
}

static int32_t id_of(const Content *content, Sort sort, const char *name) {
    return sort == SORT_MODE ? mode_find(name) : content_find(content, sort, name);
}

static StoredName name_of(const Content *content, Sort sort, int32_t id) {
    StoredName stored = {0};
    const Named *named = content_named(content, sort, id);
    text_copy(stored.name, ID_BYTES,
              sort == SORT_MODE ? mode_classes[id]->name : content_name(content, sort, id));
    if (named != NULL && named->stand_in != id) {
        text_copy(stored.stand_in, ID_BYTES, content_name(content, sort, named->stand_in));
    }
    return stored;
}

void names_write(Buffer *out, const Content *content) {
    PackName pack = {{0}};
    text_copy(pack.text, sizeof pack.text, content->pack_name);
    table_write(out, &pack_schema, &pack, 1);
    for (Sort sort = SORT_KIND; sort < SORT_COUNT; sort++) {
        StoredName rows[MAX_NAMED];
        for (int32_t id = 0; id < count_of(content, sort); id++) {
            rows[id] = name_of(content, sort, id);
        }
        table_write(out, &name_schema, rows, count_of(content, sort));
    }
}

/* A sort that the file is too old to have stays empty. */
static bool read_lists(Source *source, const Buffer *chunks, Names *names, PackName *pack) {
    Buffer room = {0};
    Buffer rows = {0};
    Reader contents;
    bool ok = chunks_open(source, chunks, names_chunk, &room, &contents) &&
              table_read(source, &contents, &pack_schema, pack, 1);
    for (Sort sort = SORT_KIND; ok && sort < SORT_COUNT && reader_has_more(&contents); sort++) {
        ok = table_read_rows(source, &contents, &name_schema, MAX_NAMED, &rows);
        names->counts[sort] = ok ? ROW_COUNT(StoredName, rows) : 0;
        memcpy(names->stored[sort], buffer_text(&rows),
               (size_t)names->counts[sort] * sizeof(StoredName));
    }
    buffer_free(&room);
    buffer_free(&rows);
    return ok;
}

static bool find_content(Source *source, const Names *names, const char *pack) {
    Error cause;
    if (source->content == NULL) {
        source->content = catalogue_find(source->catalogue, pack, &cause);
    }
    if (source->content == NULL && names->takes_stand_ins) {
        source->content = catalogue_base(source->catalogue);
    }
    return source->content != NULL || source_needs(source, "%s", cause.message);
}

static void match(Names *names, const Content *content, Sort sort) {
    names->are_todays &= names->counts[sort] == count_of(content, sort);
    for (int32_t i = 0; i < names->counts[sort]; i++) {
        const StoredName *stored = &names->stored[sort][i];
        const int32_t id = id_of(content, sort, stored->name);
        names->are_todays &= id == i;
        names->ids[sort][i] =
            id < 0 && names->takes_stand_ins ? id_of(content, sort, stored->stand_in) : id;
    }
}

bool names_read(Source *source, const Buffer *chunks, Names *names) {
    PackName pack = {{0}};
    if (names->is_from_1_0) {
        list_names_of_1_0(names);
    } else if (!read_lists(source, chunks, names, &pack)) {
        return false;
    }
    if (!find_content(source, names, pack.text)) {
        return false;
    }
    names->are_todays = strcmp(pack.text, source->content->pack_name) == 0;
    for (Sort sort = SORT_KIND; sort < SORT_COUNT; sort++) {
        match(names, source->content, sort);
    }
    source->names = names;
    /* A field that a file leaves out is read as 0, so its kind, tile and perk 0 must be "none". */
    for (Sort sort = SORT_KIND; sort <= SORT_PERK; sort++) {
        if (names->counts[sort] == 0 || names->ids[sort][0] != 0) {
            return source_impossible(source, "a list of names does not start with none");
        }
    }
    return true;
}

bool names_translate(Source *source, Sort sort, int32_t *id) {
    const Names *names = source->names;
    if (*id < 0 || *id >= (names != NULL ? names->counts[sort] : count_of(source->content, sort))) {
        return source_impossible(source, "it has no %s numbered %d", sort_nouns[sort], *id);
    }
    if (names != NULL && names->ids[sort][*id] < 0) {
        return source_needs(source, "it needs the %s `%s`, which is gone", sort_nouns[sort],
                            names->stored[sort][*id].name);
    }
    *id = names != NULL ? names->ids[sort][*id] : *id;
    return true;
}
