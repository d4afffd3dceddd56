#include "level/text/sheet.h"

#include <string.h>

#include "base/text.h"
#include "level/text/text_level.h"

enum {
    TELLING_RUN = 3 /* so many filled cells side by side, as in `#,#,#`, are no accident */
};

static const char separators[] = "\t;,";

/* Null if the quote is not closed where its cell ends. */
static const char *closing_quote(const char *quote, char separator) {
    const char *at = quote + 1;
    for (at += strcspn(at, "\"\n"); at[0] == '"' && at[1] == '"'; at += strcspn(at, "\"\n")) {
        at += 2;
    }
    return *at == '"' &&
                   strchr((char[]){separator, '\n', '\0'}, at[1 + strspn(at + 1, " ")]) != NULL
               ? at
               : NULL;
}

bool sheet_next_cell(const char **rest, char separator, SheetCell *cell) {
    if (*rest == NULL) {
        return false;
    }
    const char *start = *rest + strspn(*rest, " ");
    const char *closing = *start == '"' ? closing_quote(start, separator) : NULL;
    const char *end = closing != NULL ? closing : start;
    end += strcspn(end, (char[]){separator, '\n', '\0'});
    *rest = *end == separator ? end + 1 : NULL;
    if (closing != NULL) {
        start += 1 + strspn(start + 1, " ");
        end = closing;
    }
    while (end > start && end[-1] == ' ') {
        end--;
    }
    *cell = (SheetCell){start, (size_t)(end - start), closing != NULL};
    return true;
}

typedef struct LineCells {
    int32_t cells, filled, longest_run;
    size_t size;
    bool is_row;
} LineCells;

static LineCells cells_of(const char *line, char separator) {
    LineCells shape = {.size = strcspn(line, "\n"), .is_row = true};
    SheetCell cell;
    for (int32_t run = 0; sheet_next_cell(&line, separator, &cell); shape.cells++) {
        uint32_t letter = 0;
        shape.is_row &= cell.size == 0 || utf8_decode(cell.text, &letter) == cell.size;
        shape.filled += cell.size > 0;
        run = cell.size > 0 ? run + 1 : 0;
        shape.longest_run = int_max(shape.longest_run, run);
    }
    shape.is_row &= shape.cells > 1;
    return shape;
}

bool sheet_is_row(const char *line, char separator) {
    return cells_of(line, separator).is_row;
}

/* Steps to the next line that may be part of the map, or returns null at the map's end. */
static const char *next_map_line(const char *line, bool skips_first) {
    for (line += skips_first ? strcspn(line, "\n") : 0; true; line += strcspn(line, "\n")) {
        line += strspn(line, "\n");
        const char *start = line + strspn(line, " \t\"");
        if (*line == '\0' || *start == '[') {
            return NULL;
        }
        const bool is_comment = start[0] == ';' && start[1] == ' ';
        if (!is_comment && *start != '\n' &&
            strcspn(line, ":0123456789\n") == strcspn(line, "\n")) {
            return line;
        }
    }
}

/* The first row with a run of filled cells, or no cells if there is none. */
static LineCells find_model(const char *first, char separator) {
    for (const char *line = first; line != NULL; line = next_map_line(line, true)) {
        const LineCells shape = cells_of(line, separator);
        if (shape.is_row && shape.longest_run >= TELLING_RUN) {
            return shape;
        }
    }
    return (LineCells){0};
}

/* Whether rows that are too uneven to be squares all have one number of cells. */
static bool fits_only_as_cells(const char *first, char separator) {
    const LineCells top = cells_of(first, separator);
    bool is_uneven = false;
    for (const char *line = first; line != NULL; line = next_map_line(line, true)) {
        const LineCells shape = cells_of(line, separator);
        if (!shape.is_row || shape.cells != top.cells) {
            return false;
        }
        is_uneven |= shape.filled != top.filled;
    }
    return is_uneven;
}

/* A comma is also grass, so rows such as `T,T,T` are cells only if all the map agrees. */
static SheetFormat judge_rows(const char *first, char separator) {
    const LineCells model = find_model(first, separator);
    if (model.cells == 0) {
        const bool fits = first != NULL && fits_only_as_cells(first, separator);
        return fits ? (SheetFormat){separator, separator == ','} : (SheetFormat){0};
    }
    int32_t rows = 0;
    int32_t others = 0;
    bool is_even = true;
    bool has_plain_row_as_long = false;
    for (const char *line = first; line != NULL; line = next_map_line(line, true)) {
        const LineCells shape = cells_of(line, separator);
        const bool is_like_model =
            shape.is_row && (shape.cells == model.cells || separator != ',' ||
                             (shape.filled == shape.cells && model.filled == model.cells));
        rows += is_like_model && shape.filled > 0;
        /* A key or a thing may be in cells too. */
        const bool is_cells = separator == ',' ? shape.cells == model.cells : shape.cells > 1;
        others += !is_like_model && !is_cells && shape.filled > 0;
        is_even &= !is_like_model || shape.size == model.size;
        has_plain_row_as_long |= !is_like_model && shape.size == model.size;
    }
    if (rows <= others || (separator == ',' && (rows < 2 || has_plain_row_as_long))) {
        return (SheetFormat){0};
    }
    return (SheetFormat){separator, separator == ',' && is_even && others == 0};
}

/* A line with no separator, and with a character that is no square. */
static bool is_title(const Content *content, const char *line, char separator) {
    bool has_text = false;
    uint32_t letter = 0;
    for (size_t size = 0; (size = utf8_decode(line, &letter)) > 0 && letter != '\n'; line += size) {
        if (letter == (uint32_t)separator) {
            return false;
        }
        has_text = has_text || (letter != ' ' && !text_level_is_symbol(content, letter));
    }
    return has_text;
}

SheetFormat sheet_format_of(const Content *content, const char *text) {
    const char *heading = text_level_find_heading(text);
    if (heading != NULL) {
        const char *after = strchr(heading, ']') + 1;
        after += *after == '"';
        if ((*after == ',' || *after == ';') &&
            strspn(after, (char[]){*after, '"', '\0'}) == strcspn(after, "\n") &&
            after[1] == *after) {
            return (SheetFormat){*after, false};
        }
    }
    const char *first = next_map_line(heading != NULL ? heading : text, heading != NULL);
    for (const char *separator = separators; *separator != '\0'; separator++) {
        const char *top = strchr(text, *separator) != NULL ? first : NULL;
        while (heading == NULL && top != NULL && is_title(content, top, *separator)) {
            top = next_map_line(top, true);
        }
        const SheetFormat format = judge_rows(top, *separator);
        if (format.separator != 0) {
            return format;
        }
    }
    return (SheetFormat){0};
}

char *sheet_unwrap(char *line, char separator) {
    char *to = line;
    SheetCell cell;
    for (const char *rest = line; sheet_next_cell(&rest, separator, &cell);) {
        if (cell.size > 0 && to > line) {
            *to++ = separator;
            /* Text that was typed with commas in it keeps the spaces after them. */
            if (!cell.is_quoted && cell.text[-1] == ' ' && to < cell.text) {
                *to++ = ' ';
            }
        }
        for (size_t i = 0; i < cell.size; i++) {
            const char letter = cell.text[i];
            *to++ = letter;
            i += cell.is_quoted && letter == '"';
        }
    }
    *to = '\0';
    return line;
}
