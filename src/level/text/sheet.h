/* A level that was pasted or saved from a spreadsheet, with a symbol to a cell. */
#pragma once

#include "content/content.h"

typedef struct SheetFormat {
    char separator;   /* a comma, a semicolon or a tab; 0 if the text is not from a spreadsheet */
    bool is_doubtful; /* its commas could also be grass */
} SheetFormat;

SheetFormat sheet_format_of(const Content *content, const char *text);

typedef struct SheetCell {
    const char *text; /* without its quotes and spaces */
    size_t size;
    bool is_quoted;
} SheetCell;

/* Takes the next cell of a line. False after the last, when `*rest` is null. */
bool sheet_next_cell(const char **rest, char separator, SheetCell *cell);

/* Whether a line has several cells, none with more than one character. */
bool sheet_is_row(const char *line, char separator);

/* For a line that is no row: drops its empty cells and its quotes, in place. */
char *sheet_unwrap(char *line, char separator);
