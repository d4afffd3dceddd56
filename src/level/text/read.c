#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "base/words.h"
#include "level/keys/header.h"
#include "level/text/grid.h"
#include "level/text/text_level.h"
#include "level/text/typing.h"

typedef enum TextSection {
    SECTION_HEADER,
    SECTION_MAP,
    SECTION_THINGS,
    SECTION_UNKNOWN,
} TextSection;

static const char *const section_names[] = {"level", "map", "things"};

enum {
    /* Every square may have a tile from the list, besides the things proper. */
    MAX_THING_LINES = LEVEL_MAX_THINGS + MAP_MAX_SIDE * MAP_MAX_SIDE,
    MAX_TITLE_LINES = 10,
};

typedef struct NumberedLine {
    char *text;
    int32_t number;
} NumberedLine;

/* The lines of a file, sorted by what they are. They can be read once the map's size is known. */
typedef struct TextOutline {
    Draft *draft;
    Problems *problems;
    TextSection section;
    bool has_map_heading, has_keys;
    NumberedLine titles[MAX_TITLE_LINES];
    int32_t title_count;
    NumberedLine header[HEADER_COUNT]; /* the values */
    TextGrid grid;
    int32_t blank_line;   /* the first since the last row, or 0 */
    bool has_blank_cells; /* that line is an empty row of a spreadsheet */
    Buffer things;        /* of NumberedLine */
} TextOutline;

/* Spaces, tabs and the two bytes of a no-break space. */
static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\xc2\xa0");
}

static bool is_map_heading(const char *line) {
    const char *bracket = skip_blanks(line);
    /* A spreadsheet may have left empty cells and a quote before it, and then has some after. */
    const size_t length = strcspn(line, "\n");
    bracket += strspn(bracket, length > 0 && line[length - 1] == ';' ? ";\"" : ",\"");
    if (*bracket != '[') {
        return false;
    }
    const char *name = skip_blanks(bracket + 1);
    return strspn(name, "MAPmap") == 3 && *skip_blanks(name + 3) == ']';
}

const char *text_level_find_heading(const char *text) {
    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        if (is_map_heading(line)) {
            return line;
        }
        line += strcspn(line, "\n");
    }
    return NULL;
}

static void sort_heading(TextOutline *outline, NumberedLine line) {
    char *end = strchr(line.text, ']');
    const char *after = end == NULL ? "" : end + 1 + strspn(end + 1, " \t");
    if (end == NULL || strchr(";#", *after) == NULL) {
        problems_error(outline->problems, line.number,
                       "a heading stands alone on its line, as `[map]` does");
    }
    line.text[strcspn(line.text, "]")] = '\0';
    const char *name = text_trim(line.text + 1);
    const int32_t section = text_find_name(name, section_names, COUNT_OF(section_names));
    outline->section = section < 0 ? SECTION_UNKNOWN : (TextSection)section;
    if (section < 0) {
        const Nearest nearest = nearest_of(name, section_names, COUNT_OF(section_names));
        if (nearest_is_typo(nearest)) {
            problems_error(outline->problems, line.number,
                           "unknown section [%.60s]; the nearest is [%s]", name, nearest.name);
        } else {
            problems_error(outline->problems, line.number,
                           "unknown section [%.60s]; a level has [map] and [things]", name);
        }
    }
}

/* As in "Level name". */
static bool has_key_among_words(const char *text) {
    for (; *text != '\0'; text += strspn(text, " _-")) {
        char word[16] = "";
        const size_t length = strcspn(text, " _-");
        memcpy(word, text, length < sizeof word ? length : 0);
        if (text_find_name(word, header_keys, HEADER_COUNT) >= 0) {
            return true;
        }
        text += length;
    }
    return false;
}

/* Above the first key, what is not even close to being one is taken for a title. One with a colon
 * gets a warning, unless it is numbered, as `Level 1: The Yard` is. */
static void sort_stray_line(TextOutline *outline, NumberedLine line, const char *key,
                            bool has_value) {
    const bool may_be_title = !outline->has_keys && outline->title_count < MAX_TITLE_LINES;
    char word[16];
    text_copy(word, sizeof word, key);
    word[strcspn(word, " ?")] = '\0';
    const bool lacks_colon = text_find_name(word, header_keys, HEADER_COUNT) >= 0 && !has_value;
    const Suggestion suggestion = nearest_suggestion(nearest_of(key, header_keys, HEADER_COUNT));
    if (lacks_colon || (!has_value && !may_be_title)) {
        problems_error(outline->problems, line.number, "expected `key: value` or `[map]`");
    } else if (has_value && (!may_be_title || *suggestion.text != '\0')) {
        problems_error(outline->problems, line.number, "unknown key `%.60s`%s", key,
                       suggestion.text);
    } else if (has_value && *key != '\0' &&
               (strpbrk(key, "0123456789") == NULL || has_key_among_words(key))) {
        problems_warn(outline->problems, line.number,
                      "`%.60s` is not a key, so this line is taken for a title", key);
    }
    if (may_be_title) {
        outline->titles[outline->title_count++] =
            (NumberedLine){has_value ? "" : line.text, line.number};
    }
}

/* A key ends at a colon or `=`, or where a spreadsheet's cell does. Returns the value, or null. */
static char *cut_key(char *text, char separator) {
    uint32_t letter = 0;
    size_t size = 0;
    for (char *at = text; (size = utf8_decode(at, &letter)) > 0; at += size) {
        const uint32_t plain = typing_plain(letter);
        if (plain == ':' || plain == '=') {
            *at = '\0';
            return at + size + (at[size] == separator && separator != 0);
        }
        char key[16] = "";
        const bool ends_cell = plain == '\t' || plain == (uint32_t)separator;
        memcpy(key, text, ends_cell && at - text < (int)sizeof key ? (size_t)(at - text) : 0);
        if (text_find_name(key, header_keys, HEADER_COUNT) >= 0) {
            *at = '\0';
            return at + size + strspn(at + size, " \t:=");
        }
    }
    return NULL;
}

/* A name or a hint is kept as it was typed. */
static char *clean_value(Draft *draft, HeaderKey key, char *value) {
    if (key == HEADER_NAME || key == HEADER_HINT) {
        return text_trim(value);
    }
    value = typing_make_plain(value);
    const bool is_list = key == HEADER_ALARM || key == HEADER_FINALE || key == HEADER_PERKS;
    char *remark = strpbrk(value, is_list ? "#" : "#;");
    if (remark != NULL && remark > value && (remark[-1] == ' ' || remark[-1] == '\t')) {
        *remark = '\0';
        draft->unkept.comments++;
    }
    return text_trim(value);
}

static void sort_header_line(TextOutline *outline, NumberedLine line) {
    char *value = cut_key(line.text, outline->grid.sheet.separator);
    const char *key = value != NULL ? typing_make_plain(line.text) : line.text;
    const int32_t index = value != NULL ? text_find_name(key, header_keys, HEADER_COUNT) : -1;
    if (index < 0) {
        sort_stray_line(outline, line, key, value != NULL);
    } else if (outline->header[index].text != NULL) {
        problems_error(outline->problems, line.number, "`%s` was already set on line %d",
                       header_keys[index], outline->header[index].number);
    } else {
        outline->header[index] =
            (NumberedLine){clean_value(outline->draft, (HeaderKey)index, value), line.number};
        outline->has_keys = true;
    }
}

static bool add_row(TextOutline *outline, char *text, int32_t line) {
    TextGrid *grid = &outline->grid;
    if (grid->row_count == MAP_MAX_SIDE) {
        return problems_error(outline->problems, line, "the map has more than the limit of %d rows",
                              MAP_MAX_SIDE);
    }
    if (grid->row_count > 0 && grid->gap_line == 0) {
        grid->gap_line = outline->blank_line;
        grid->gap_has_cells = outline->has_blank_cells;
    }
    outline->blank_line = 0;
    outline->has_blank_cells = false;
    outline->section = SECTION_MAP;
    grid->rows[grid->row_count++] = (GridRow){.text = text, .line = line};
    return true;
}

static bool add_thing(TextOutline *outline, NumberedLine line) {
    if (ROW_COUNT(NumberedLine, outline->things) == MAX_THING_LINES) {
        return problems_error(outline->problems, line.number, "more than the limit of %d things",
                              LEVEL_MAX_THINGS);
    }
    buffer_append(&outline->things, &line, sizeof line);
    return true;
}

static bool expects_rows(const TextOutline *outline) {
    return outline->section == SECTION_MAP ||
           (outline->section == SECTION_HEADER && !outline->has_map_heading);
}

/* `#` is also a wall, so where a row may be, it starts a comment only before words. The fence
 * round a level that was copied from a web page counts as one. */
static bool is_comment(const TextOutline *outline, const char *text) {
    if (strncmp(text, "```", 3) == 0) {
        return true;
    }
    if (*text != '#' || !expects_rows(outline)) {
        return *text == '#' || *text == ';';
    }
    int32_t letters = 0;
    for (const char *at = text; *at != '\0' && letters < 2; at++) {
        letters += *at >= 'a' && *at <= 'z' &&
                   tile_of_symbol(outline->draft->content, (uint8_t)*at) == TILE_NONE;
    }
    return text[strspn(text, "#")] == ' ' && letters == 2 && text[strlen(text) - 1] != '#';
}

/* A row that has strayed out of the map would otherwise pass for a comment. */
static void skip_comment(TextOutline *outline, NumberedLine line) {
    outline->draft->unkept.comments++;
    if (*line.text == '#' && strpbrk(line.text, "A$.") != NULL &&
        line.text[strlen(line.text) - 1] == '#' &&
        grid_looks_like_row(outline->draft->content, line.text, "")) {
        problems_warn(outline->problems, line.number,
                      "this looks like a row, but is outside [map], so it is taken for a comment");
    }
}

/* Below the header, `theme: temple` or `things:` would otherwise be a row of unknown symbols. False
 * if the line is nothing of the kind. */
static bool report_late_key(TextOutline *outline, const char *text, int32_t line) {
    char start[32];
    text_copy(start, sizeof start, text);
    char *colon = strchr(typing_make_plain(start), ':');
    if (outline->section == SECTION_HEADER || colon == NULL) {
        return false;
    }
    *colon = '\0';
    const int32_t key = text_find_name(text_trim(start), header_keys, HEADER_COUNT);
    if (key >= 0) {
        problems_error(outline->problems, line, "`%s` goes above the map", header_keys[key]);
        return true;
    }
    if (!text_same_name(start, section_names[SECTION_THINGS])) {
        return false;
    }
    problems_error(outline->problems, line, "this heading is written `[things]`");
    outline->section = SECTION_THINGS;
    return true;
}

/* In any keyboard's brackets. */
static bool is_heading(const Content *content, const char *text) {
    uint32_t letter = 0;
    utf8_decode(text, &letter);
    return letter == '[' ||
           (typing_plain(letter) == '[' && tile_of_symbol(content, letter) == TILE_NONE);
}

static bool is_row(const TextOutline *outline, const char *text, const char *rest) {
    const Content *content = outline->draft->content;
    if (is_heading(content, text)) {
        return false;
    }
    if (outline->section == SECTION_MAP) {
        return !text_level_is_thing(content, text);
    }
    return expects_rows(outline) && outline->grid.sheet.separator == 0 &&
           strpbrk(text, ":[") == NULL && grid_looks_like_row(content, text, rest);
}

/* The line is judged by a trimmed copy, since a row is kept as it was, with its blanks. */
static bool sort_line(TextOutline *outline, NumberedLine line, const char *rest, Buffer *copy) {
    const char separator = outline->grid.sheet.separator;
    buffer_truncate(copy, 0);
    buffer_append(copy, line.text, strlen(line.text) + 1);
    if (copy->failed) {
        return problems_error(outline->problems, 0, "out of memory");
    }
    char *text = text_trim((char *)copy->bytes);
    const bool is_cells = separator != 0 && sheet_is_row(line.text, separator);
    if (separator != 0 && (is_cells || strncmp(text, "; ", 2) != 0)) {
        text = text_trim(sheet_unwrap(text, separator));
    }
    if (*text == '\0') {
        outline->blank_line = outline->blank_line > 0 ? outline->blank_line : line.number;
        outline->has_blank_cells |= is_cells;
        return true;
    }
    if (report_late_key(outline, text, line.number)) {
        return true;
    }
    if ((is_cells && expects_rows(outline)) ||
        (!is_comment(outline, text) && is_row(outline, text, rest))) {
        return add_row(outline, line.text, line.number);
    }
    memcpy(line.text, text, strlen(text) + 1);
    if (is_comment(outline, line.text)) {
        skip_comment(outline, line);
    } else if (is_heading(outline->draft->content, line.text)) {
        sort_heading(outline, (NumberedLine){typing_make_plain(line.text), line.number});
    } else if (outline->section == SECTION_HEADER) {
        sort_header_line(outline, line);
    } else if (outline->section != SECTION_UNKNOWN) {
        if (outline->section == SECTION_MAP) {
            problems_error(outline->problems, line.number, "expected `[things]` above this line");
        }
        outline->section = SECTION_THINGS;
        return add_thing(outline, line);
    }
    return true;
}

static bool sort_lines(TextOutline *outline, char *rest) {
    outline->has_map_heading = text_level_find_heading(rest) != NULL;
    outline->grid.sheet = sheet_format_of(outline->draft->content, rest);
    NumberedLine line = {0};
    Buffer copy = {0};
    bool ok = true;
    while (ok && (line.text = text_cut_line(&rest)) != NULL) {
        line.number++;
        ok =
            sort_line(outline, line, rest, &copy) && !problems_are_full(&outline->problems->errors);
    }
    buffer_free(&copy);
    if (!ok) {
        return false;
    }
    if (outline->things.failed) {
        return problems_error(outline->problems, 0, "out of memory");
    }
    return outline->grid.row_count > 0 ||
           problems_error(outline->problems, 0, "there is no map: expected rows such as `#A..$#`");
}

/* A title is ignored, so one that could have been meant as more gets a warning. */
static void warn_of_titles(Draft *draft, const TextOutline *outline) {
    draft->unkept.comments += outline->title_count;
    for (int32_t i = 0; i < outline->title_count; i++) {
        const NumberedLine title = outline->titles[i];
        const bool fits_map =
            strlen(title.text) == (size_t)draft->level.map->width &&
            (outline->has_map_heading ? grid_looks_like_row(draft->content, title.text, "")
                                      : i == outline->title_count - 1 && !outline->has_keys);
        if (fits_map || text_level_is_thing(draft->content, title.text)) {
            problems_warn(&draft->problems, title.number, "this line is taken for a title; %s",
                          fits_map ? "a row goes under [map]" : "a thing goes under [things]");
        }
    }
}

static bool read_outline(Draft *draft, TextOutline *outline) {
    if (!grid_begin(draft, &outline->grid)) {
        return false;
    }
    warn_of_titles(draft, outline);
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const NumberedLine line = outline->header[key];
        Error cause;
        if (line.text != NULL && !header_read(draft, key, line.text, line.number, &cause)) {
            problems_error(&draft->problems, line.number, "%s", cause.message);
        }
    }
    if (!grid_paint(draft, &outline->grid)) {
        return false;
    }
    const NumberedLine *things = ROWS(NumberedLine, outline->things);
    for (int32_t i = 0; i < ROW_COUNT(NumberedLine, outline->things); i++) {
        if (problems_are_full(&draft->problems.errors) ||
            !text_level_read_thing(draft, things[i].text, things[i].number)) {
            return false;
        }
    }
    return draft_finish(draft);
}

bool text_level_read(Draft *draft, char *text) {
    TextOutline outline = {.draft = draft, .problems = &draft->problems};
    const bool ok = sort_lines(&outline, text) && read_outline(draft, &outline);
    buffer_free(&outline.things);
    return ok;
}
