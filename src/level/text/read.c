#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "base/words.h"
#include "level/level_keys.h"
#include "level/text/text_level.h"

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
    const Content *content;
    Problems *problems;
    TextSection section;
    bool has_map_heading, has_keys;
    int32_t titles;
    NumberedLine header[HEADER_COUNT]; /* the values */
    NumberedLine rows[MAP_MAX_SIDE];
    int32_t row_count;
    Buffer things; /* of NumberedLine */
} TextOutline;

/* Spaces, tabs and the two bytes of a no-break space. */
static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\xc2\xa0");
}

static bool is_map_heading(const char *line) {
    const char *bracket = skip_blanks(line);
    if (*bracket != '[') {
        return false;
    }
    const char *name = skip_blanks(bracket + 1);
    return strspn(name, "MAPmap") == 3 && *skip_blanks(name + 3) == ']';
}

bool text_level_has_heading(const char *text) {
    for (const char *line = text; *line != '\0'; line += strspn(line, "\n")) {
        if (is_map_heading(line)) {
            return true;
        }
        line += strcspn(line, "\n");
    }
    return false;
}

/* Tells a bare grid's first row, even with a slip in it, from a title. Some symbols also adorn
 * titles, so a row with any of those must have no slip, and be as wide as the `next`, if any. */
static bool looks_like_row(const Content *content, const char *text, const char *next) {
    size_t symbols = 0;
    size_t marks = 0;
    size_t length = 0;
    for (; text[length] != '\0' && length < MAP_MAX_SIDE; length++) {
        const char c = text[length];
        const bool is_symbol = c == SYMBOL_HERO || c == SYMBOL_DEFENDER || c == '\t' ||
                               tile_of_symbol(content, (uint8_t)c) != TILE_NONE;
        symbols += is_symbol;
        marks += is_symbol && (c < 'A' || c == '_' || c == '~');
    }
    if (strpbrk(text, "=|&X") == NULL) {
        return symbols == length || marks * 2 > length;
    }
    next += strspn(next, " \t\r\n");
    const bool is_underline = strspn(text, "=") == length;
    return symbols == length && !is_underline &&
           (*next == '\0' || *next == '[' || strcspn(next, " \r\n") == length);
}

static void sort_heading(TextOutline *outline, NumberedLine line) {
    char *end = strchr(line.text, ']');
    const char *after = end == NULL ? "" : end + 1 + strspn(end + 1, " \t");
    if (end == NULL || (*after != '\0' && *after != ';')) {
        problems_error(outline->problems, line.number,
                       "a heading stands alone on its line, as `[map]` does");
    }
    line.text[strcspn(line.text, "]")] = '\0';
    const char *name = text_trim(line.text + 1);
    const int32_t section = text_find_name(name, section_names, COUNT_OF(section_names));
    outline->section = section < 0 ? SECTION_UNKNOWN : (TextSection)section;
    if (section < 0) {
        problems_error(outline->problems, line.number,
                       "unknown section [%.60s]; the nearest is [%s]", name,
                       nearest_of(name, section_names, COUNT_OF(section_names)).name);
    }
}

/* Above the first key, what is not even close to being one is taken for a title. */
static void sort_stray_line(TextOutline *outline, NumberedLine line, const char *key,
                            bool has_value) {
    const bool may_be_title = !outline->has_keys && outline->titles++ < MAX_TITLE_LINES;
    char word[16];
    text_copy(word, sizeof word, key);
    word[strcspn(word, " ?")] = '\0';
    const bool lacks_colon = text_find_name(word, header_keys, HEADER_COUNT) >= 0 && !has_value;
    const Nearest nearest = nearest_of(key, header_keys, HEADER_COUNT);
    if (lacks_colon || (!has_value && !may_be_title)) {
        problems_error(outline->problems, line.number, "expected `key: value` or `[map]`");
    } else if (has_value && (!may_be_title || nearest_is_typo(nearest))) {
        problems_error(outline->problems, line.number, "unknown key `%.60s`; the nearest is `%s`",
                       key, nearest.name);
    } else if (has_value && *key != '\0' && strchr(key, ' ') == NULL) {
        problems_warn(outline->problems, line.number,
                      "`%.60s` is not a key, so this line is taken for a title", key);
    }
}

static void sort_header_line(TextOutline *outline, NumberedLine line) {
    char *separator = line.text + strcspn(line.text, ":=");
    const bool has_value = *separator != '\0';
    *separator = '\0';
    const char *key = text_trim(line.text);
    const int32_t index = has_value ? text_find_name(key, header_keys, HEADER_COUNT) : -1;
    if (index < 0) {
        sort_stray_line(outline, line, key, has_value);
    } else if (outline->header[index].text != NULL) {
        problems_error(outline->problems, line.number, "`%s` was already set on line %d",
                       header_keys[index], outline->header[index].number);
    } else {
        outline->header[index] = (NumberedLine){text_trim(separator + 1), line.number};
        outline->has_keys = true;
    }
}

static bool sort_line(TextOutline *outline, NumberedLine line, const char *rest) {
    if (outline->section == SECTION_HEADER && !outline->has_map_heading &&
        strpbrk(line.text, ":[") == NULL && looks_like_row(outline->content, line.text, rest)) {
        outline->section = SECTION_MAP;
    }
    if (outline->section == SECTION_MAP && text_level_is_thing(outline->content, line.text)) {
        problems_error(outline->problems, line.number, "expected `[things]` above this line");
        outline->section = SECTION_THINGS;
    }
    if (*line.text == '[') {
        sort_heading(outline, line);
    } else if (outline->section == SECTION_HEADER) {
        sort_header_line(outline, line);
    } else if (outline->section == SECTION_MAP) {
        if (outline->row_count == MAP_MAX_SIDE) {
            return problems_error(outline->problems, line.number,
                                  "the map has more than the limit of %d rows", MAP_MAX_SIDE);
        }
        outline->rows[outline->row_count++] = line;
    } else if (outline->section == SECTION_THINGS) {
        if (outline->things.size == MAX_THING_LINES * sizeof line) {
            return problems_error(outline->problems, line.number,
                                  "more than the limit of %d things", LEVEL_MAX_THINGS);
        }
        buffer_append(&outline->things, &line, sizeof line);
    }
    return !problems_are_full(&outline->problems->errors);
}

static bool sort_lines(TextOutline *outline, char *rest) {
    outline->has_map_heading = text_level_has_heading(rest);
    NumberedLine line = {0};
    while ((line.text = text_next_line(&rest)) != NULL) {
        line.number++;
        if (*line.text != '\0' && *line.text != ';' && !sort_line(outline, line, rest)) {
            return false;
        }
    }
    if (outline->things.failed) {
        return problems_error(outline->problems, 0, "out of memory");
    }
    return outline->row_count > 0 ||
           problems_error(outline->problems, 0, "there is no map: expected rows such as `#A..$#`");
}

/* The next symbol of a row, or 0. Tabs, as between the cells of a spreadsheet, are not squares. */
static uint32_t next_symbol(const char **rest) {
    while (**rest == '\t') {
        ++*rest;
    }
    uint32_t symbol = 0;
    *rest += utf8_decode(*rest, &symbol);
    return symbol;
}

static int32_t row_length(const char *row) {
    int32_t length = 0;
    while (next_symbol(&row) != 0) {
        length++;
    }
    return length;
}

/* Blames the rows that differ from most. The map is as wide as its longest. */
static bool begin_map(Draft *draft, const TextOutline *outline) {
    int32_t rows_of_length[MAP_MAX_SIDE + 1] = {0};
    int32_t usual = 0;
    int32_t longest = 0;
    for (int32_t y = 0; y < outline->row_count; y++) {
        const int32_t length = row_length(outline->rows[y].text);
        if (length > MAP_MAX_SIDE) {
            return problems_error(&draft->problems, outline->rows[y].number,
                                  "the row has %d squares; the limit is %d", length, MAP_MAX_SIDE);
        }
        usual = ++rows_of_length[length] > rows_of_length[usual] ? length : usual;
        longest = int_max(longest, length);
    }
    for (int32_t y = 0; y < outline->row_count; y++) {
        const int32_t length = row_length(outline->rows[y].text);
        if (length != usual) {
            problems_error(&draft->problems, outline->rows[y].number,
                           "rows of unequal length: this one has %d squares, and others %d", length,
                           usual);
        }
    }
    return draft_begin(draft, longest, outline->row_count, outline->rows[0].number);
}

static void report_symbol(Draft *draft, uint32_t symbol, int32_t column, int32_t line) {
    char text[UTF8_MAX_BYTES + 1];
    utf8_encode(symbol, text);
    if (symbol == ' ') {
        problems_error(&draft->problems, line, "a space in column %d; floor is `.`", column);
    } else {
        problems_error(&draft->problems, line,
                       "unknown symbol `%s` in column %d; monsters go under [things]", text,
                       column);
    }
}

static bool read_row(Draft *draft, NumberedLine row, int32_t y) {
    const char *rest = row.text;
    uint32_t previous = 0;
    TileId tile = TILE_NONE;
    for (Point square = {0, y}; *rest != '\0'; square.x++) {
        const uint32_t symbol = next_symbol(&rest);
        tile = symbol == previous ? tile : tile_of_symbol(draft->content, symbol);
        if (symbol == SYMBOL_HERO || symbol == SYMBOL_DEFENDER) {
            const Placement placement = {.piece.kind =
                                             symbol == SYMBOL_HERO ? KIND_PLAIN : KIND_DEFENDER,
                                         .square = square,
                                         .line = row.number};
            if (!draft_place(draft, &placement)) {
                return false;
            }
        } else if (tile != TILE_NONE) {
            draft_paint(draft, square, tile, row.number);
        } else if (symbol != previous) {
            report_symbol(draft, symbol, square.x, row.number);
        }
        previous = symbol;
    }
    return true;
}

static bool read_outline(Draft *draft, const TextOutline *outline) {
    if (!begin_map(draft, outline)) {
        return false;
    }
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const NumberedLine line = outline->header[key];
        Error cause;
        if (line.text != NULL && !header_read(draft, key, line.text, line.number, &cause)) {
            problems_error(&draft->problems, line.number, "%s", cause.message);
        }
    }
    for (int32_t y = 0; y < outline->row_count; y++) {
        if (!read_row(draft, outline->rows[y], y)) {
            return false;
        }
    }
    const NumberedLine *things = (const NumberedLine *)outline->things.bytes;
    for (size_t i = 0; i < outline->things.size / sizeof(NumberedLine); i++) {
        if (problems_are_full(&draft->problems.errors) ||
            !text_level_read_thing(draft, things[i].text, things[i].number)) {
            return false;
        }
    }
    return draft_finish(draft);
}

bool text_level_read(Draft *draft, char *text) {
    TextOutline outline = {.content = draft->content, .problems = &draft->problems};
    const bool ok = sort_lines(&outline, text) && read_outline(draft, &outline);
    buffer_free(&outline.things);
    return ok;
}
