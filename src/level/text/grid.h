/* The rows of a text level's map, as people type and paste them. */
#pragma once

#include "level/draft.h"
#include "level/text/sheet.h"

typedef struct GridRow {
    char *text;
    int32_t line;
    /* In squares: its first symbol, the end of its last, and the end of the blanks after that. */
    int32_t start, end, span;
    int32_t shift; /* the square of the row that is in column 0 */
} GridRow;

typedef struct TextGrid {
    SheetFormat sheet;
    GridRow rows[MAP_MAX_SIDE];
    int32_t row_count;
    int32_t gap_line; /* of the first blank line between two rows, or 0 */
    bool gap_has_cells;
} TextGrid;

/* Tells a bare grid's first row, even with a slip in it, from a title. Both are trimmed, and `next`
 * is all that follows the line. */
bool grid_looks_like_row(const Content *content, const char *text, const char *next);

/* Lines the rows up, and begins the draft with their size. */
bool grid_begin(Draft *draft, TextGrid *grid);
bool grid_paint(Draft *draft, const TextGrid *grid);
