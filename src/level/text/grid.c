#include "level/text/grid.h"

#include <string.h>

#include "base/text.h"
#include "level/text/text_level.h"
#include "level/text/typing.h"

enum {
    ELLIPSIS = 0x2026
};

bool text_level_is_symbol(const Content *content, uint32_t letter) {
    return letter == SYMBOL_HERO || letter == SYMBOL_DEFENDER ||
           tile_of_symbol(content, letter) != TILE_NONE;
}

/* Some symbols also adorn titles, so a row with any of those must have no slip, and be as wide as
 * the next. */
bool grid_looks_like_row(const Content *content, const char *text, const char *next) {
    size_t symbols = 0;
    size_t marks = 0;
    size_t spaces = 0;
    size_t length = 0;
    uint32_t letter = 0;
    const char *at = text;
    for (size_t size = 0; length < MAP_MAX_SIDE && (size = utf8_decode(at, &letter)) > 0;
         at += size) {
        const uint32_t c = letter == ELLIPSIS ? '.' : typing_plain(letter);
        const bool is_known = c == '\t' || text_level_is_symbol(content, c);
        symbols += is_known;
        marks += is_known && (c < 'A' || c == '_' || c == '~');
        spaces += c == ' ';
        length++;
    }
    const bool is_all_symbols =
        symbols == length || (symbols + spaces == length && marks * 2 >= symbols);
    if (strpbrk(text, "=|&X") == NULL) {
        return is_all_symbols || marks * 2 > length;
    }
    next += strspn(next, " \t\n");
    size_t next_size = strcspn(next, "\n");
    while (next_size > 0 && next[next_size - 1] == ' ') {
        next_size--;
    }
    const bool is_underline = strspn(text, "=") == length;
    return is_all_symbols && !is_underline &&
           (*next == '\0' || *next == '[' || next_size == length);
}

/* Leaves a character for each square: a space for an empty cell. */
static void join_cells(Draft *draft, GridRow *row, char separator, bool is_strict) {
    char *to = row->text;
    int32_t column = 0;
    SheetCell cell;
    for (const char *rest = row->text; sheet_next_cell(&rest, separator, &cell); column++) {
        uint32_t letter = 0;
        const size_t first_size = utf8_decode(cell.text, &letter);
        if (is_strict && cell.size > first_size) {
            problems_error(&draft->problems, row->line,
                           "the cell in column %d holds `%.*s`; a cell is one square", column,
                           (int)(cell.size < 40 ? cell.size : 40), cell.text);
            cell.size = 0;
        }
        /* An empty last cell has no separator to take the place of, so it is only counted. */
        if (cell.size == 0 && rest == NULL) {
            row->span++;
        } else {
            memmove(to, cell.size > 0 ? cell.text : " ", cell.size > 0 ? cell.size : 1);
            to += cell.size > 0 ? cell.size : 1;
        }
    }
    *to = '\0';
}

/* Undoes what a word processor did, and measures the row. */
static void make_plain(const Content *content, GridRow *row) {
    char *to = row->text;
    int32_t count = 0;
    uint32_t letter = 0;
    size_t size = 0;
    row->start = -1;
    for (const char *from = row->text; (size = utf8_decode(from, &letter)) > 0; from += size) {
        uint32_t plain = letter == '\t' ? ' ' : letter;
        if (letter >= 0x80 && !text_level_is_symbol(content, letter)) {
            plain = letter == ELLIPSIS ? '.' : typing_plain(letter);
        }
        const int32_t squares = letter == ELLIPSIS && plain == '.' ? 3 : 1;
        if (plain < 0x80) {
            memset(to, (int)plain, (size_t)squares);
        } else {
            memmove(to, from, size);
        }
        to += plain < 0x80 ? (size_t)squares : size;
        row->start = row->start < 0 && plain != ' ' ? count : row->start;
        count += squares;
        row->end = plain != ' ' ? count : row->end;
    }
    *to = '\0';
    row->start = int_max(row->start, 0);
    row->span += count;
}

/* A spreadsheet with a whole row to a cell quotes those that have a comma. */
static void unquote(GridRow *row) {
    const size_t size = strlen(row->text);
    if (size > 2 && *row->text == '"' && strchr(row->text + 1, '"') == row->text + size - 1) {
        row->text[size - 1] = '\0';
        row->text++;
    }
}

static void clean_row(Draft *draft, const TextGrid *grid, GridRow *row) {
    unquote(row);
    char *first = row->text + strspn(row->text, " \t");
    char *remark = grid->sheet.separator == 0 ? strstr(first, " ;") : NULL;
    if (remark != NULL) {
        *remark = '\0';
        text_trim(first);
        draft->unkept.comments++;
    }
    const char *tab = strchr(first, '\t');
    if (grid->sheet.separator != 0) {
        join_cells(draft, row, grid->sheet.separator, true);
    } else if (tab != NULL && tab[strspn(tab, " \t")] != '\0') {
        join_cells(draft, row, '\t', false);
    }
    make_plain(draft->content, row);
}

/* Steps through a row from its first symbol. Gives 0 after its last. */
typedef struct RowWalk {
    const char *rest;
    int32_t at, end;
} RowWalk;

static RowWalk walk_row(const GridRow *row) {
    return (RowWalk){row->text + row->start, row->start - 1, row->end};
}

static uint32_t next_symbol(RowWalk *walk) {
    uint32_t symbol = 0;
    if (++walk->at < walk->end) {
        walk->rest += utf8_decode(walk->rest, &symbol);
    }
    return symbol;
}

static int32_t margin_of(const TextGrid *grid) {
    int32_t margin = INT32_MAX;
    for (int32_t y = 0; y < grid->row_count; y++) {
        margin = int_min(margin, grid->rows[y].start);
    }
    return margin;
}

/* Whether a space follows every square, as in `# # #`, to make the map look less tall. */
static bool is_spaced_out(const TextGrid *grid) {
    const int32_t margin = margin_of(grid);
    bool has_run = false;
    for (int32_t y = 0; y < grid->row_count; y++) {
        RowWalk walk = walk_row(&grid->rows[y]);
        int32_t run = 0;
        for (uint32_t symbol = 0; (symbol = next_symbol(&walk)) != 0;) {
            if ((walk.at - margin) % 2 == 0) {
                run = symbol != ' ' ? run + 1 : 0;
                has_run |= run >= 3;
            } else if (symbol != ' ') {
                return false;
            }
        }
    }
    return has_run && grid->row_count > 1 && grid->sheet.separator == 0;
}

static void close_up(Draft *draft, TextGrid *grid) {
    const int32_t margin = margin_of(grid);
    for (GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        char *to = row->text;
        uint32_t letter = 0;
        for (const char *from = row->text + margin; *from != '\0'; from += *from == ' ') {
            const size_t size = utf8_decode(from, &letter);
            memmove(to, from, size);
            to += size;
            from += size;
        }
        *to = '\0';
        *row = (GridRow){.text = row->text, .line = row->line};
        make_plain(draft->content, row);
    }
}

static bool row_reaches(const TextGrid *grid, int32_t y, int32_t column) {
    if (y < 0 || y >= grid->row_count) {
        return false;
    }
    const GridRow *row = &grid->rows[y];
    return column + row->shift >= row->start && column + row->shift < row->end;
}

/* Whether, as the rows now lie, all that is at the map's rim is solid. */
static bool is_walled_in(const Content *content, const TextGrid *grid) {
    for (int32_t y = 0; y < grid->row_count; y++) {
        RowWalk walk = walk_row(&grid->rows[y]);
        for (uint32_t symbol = 0; (symbol = next_symbol(&walk)) != 0;) {
            const int32_t x = walk.at - grid->rows[y].shift;
            const bool is_inside = row_reaches(grid, y - 1, x) && row_reaches(grid, y + 1, x) &&
                                   row_reaches(grid, y, x - 1) && row_reaches(grid, y, x + 1);
            if (!is_inside && symbol != ' ' &&
                !content_tile_is(content, tile_of_symbol(content, symbol), TRAIT_COLLIDES)) {
                return false;
            }
        }
    }
    return true;
}

static void keep_indents(TextGrid *grid, bool keeps) {
    const int32_t margin = margin_of(grid);
    for (GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        row->shift = keeps ? margin : row->start;
    }
}

typedef struct GridSurvey {
    const GridRow *indented; /* the first row that starts elsewhere than the top one, or null */
    bool is_even;            /* its rows are of one length, from first symbol to last */
    bool is_block;           /* with their blanks, they fill a rectangle */
    bool has_blanks;         /* between symbols */
} GridSurvey;

static GridSurvey survey_rows(const TextGrid *grid) {
    const GridRow *top = grid->rows;
    GridSurvey survey = {.is_even = true};
    int32_t widest = 0;
    int32_t shortest = INT32_MAX;
    for (const GridRow *row = top; row < top + grid->row_count; row++) {
        const char *blank = strchr(row->text + row->start, ' ');
        survey.indented =
            survey.indented == NULL && row->start != top->start ? row : survey.indented;
        survey.is_even &= row->end - row->start == top->end - top->start;
        survey.has_blanks |= blank != NULL && blank[strspn(blank, " ")] != '\0';
        widest = int_max(widest, row->end);
        shortest = int_min(shortest, row->span);
    }
    survey.is_block = shortest >= widest;
    return survey;
}

/* Blames the rows that differ from most. */
static void report_lengths(Draft *draft, const TextGrid *grid) {
    int32_t lengths[MAP_MAX_SIDE];
    int32_t rows_of_length[MAP_MAX_SIDE + 2] = {0};
    int32_t usual = 0;
    for (int32_t y = 0; y < grid->row_count; y++) {
        const GridRow *row = &grid->rows[y];
        lengths[y] = int_min((grid->sheet.separator != 0 ? row->span : row->end) - row->shift,
                             MAP_MAX_SIDE + 1);
        usual = ++rows_of_length[lengths[y]] > rows_of_length[usual] ? lengths[y] : usual;
    }
    for (int32_t y = 0; y < grid->row_count; y++) {
        if (lengths[y] != usual) {
            problems_error(&draft->problems, grid->rows[y].line,
                           "rows of unequal length: this one has %d squares, and others %d",
                           lengths[y], usual);
        }
    }
}

/* An indent may be a slip, or part of the map's shape. False if the rows fit together neither way.
 */
static bool line_up(Draft *draft, TextGrid *grid, GridSurvey survey) {
    keep_indents(grid, true);
    const bool is_shaped =
        survey.indented != NULL || survey.has_blanks || grid->sheet.separator != 0;
    if ((survey.is_even && survey.indented == NULL) || (is_shaped && survey.is_block)) {
        return true;
    }
    const bool is_whole_as_typed = is_shaped && is_walled_in(draft->content, grid);
    if (grid->sheet.separator != 0 || (is_whole_as_typed && !survey.is_even)) {
        return is_whole_as_typed;
    }
    keep_indents(grid, false);
    if (survey.is_even && (is_whole_as_typed || !is_walled_in(draft->content, grid))) {
        problems_warn(&draft->problems, survey.indented->line,
                      "the rows are indented unevenly, and are read as if they were not; to keep "
                      "the shape, fill them out with `#`");
    }
    return survey.is_even;
}

bool grid_begin(Draft *draft, TextGrid *grid) {
    for (int32_t y = 0; y < grid->row_count; y++) {
        clean_row(draft, grid, &grid->rows[y]);
    }
    if (is_spaced_out(grid)) {
        close_up(draft, grid);
    }
    const GridSurvey survey = survey_rows(grid);
    const bool fits = line_up(draft, grid, survey);
    int32_t width = 0;
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        width = int_max(width, row->end - row->shift);
        if (width > MAP_MAX_SIDE) {
            return problems_error(&draft->problems, row->line,
                                  "the row has %d squares; the limit is %d", width, MAP_MAX_SIDE);
        }
    }
    if (!fits) {
        report_lengths(draft, grid);
    }
    if (grid->sheet.is_doubtful) {
        problems_warn(
            &draft->problems, grid->rows->line,
            "the commas are read as a spreadsheet's and not as grass, so the map is %d x %d", width,
            grid->row_count);
    }
    if (grid->gap_line > 0 && (survey.has_blanks || grid->gap_has_cells)) {
        problems_warn(&draft->problems, grid->gap_line,
                      "this empty row is left out; for a row of floor, put a `.` in it");
    }
    return draft_begin(draft, width, grid->row_count, grid->rows->line);
}

static void report_symbol(Draft *draft, uint32_t symbol, int32_t column, int32_t line) {
    const char *advice = "monsters go under [things]";
    if (symbol == 0x2013 || symbol == 0x2014) {
        advice = "a word processor has joined the `-` of a path";
    } else if (symbol >= '0' && symbol <= '9') {
        advice = "leave out any numbers of rows and columns";
    } else if (symbol == ';' || symbol == '"') {
        advice = "from a spreadsheet, every row needs a cell for each square";
    }
    char text[UTF8_MAX_BYTES + 1];
    utf8_encode(symbol, text);
    problems_error(&draft->problems, line, "unknown symbol `%s` in column %d; %s", text, column,
                   advice);
}

static bool paint_row(Draft *draft, const GridRow *row, int32_t y) {
    RowWalk walk = walk_row(row);
    uint32_t previous = 0;
    TileId tile = TILE_NONE;
    for (Point square = {0, y}; square.x < draft->level.map->width; square.x++) {
        const int32_t at = square.x + row->shift;
        const uint32_t symbol = at >= row->start && at < row->end ? next_symbol(&walk) : ' ';
        if (symbol != previous) {
            tile = symbol == ' ' ? TILE_FLOOR : tile_of_symbol(draft->content, symbol);
        }
        if (symbol == SYMBOL_HERO || symbol == SYMBOL_DEFENDER) {
            const Placement placement = {.piece.kind =
                                             symbol == SYMBOL_HERO ? KIND_PLAIN : KIND_DEFENDER,
                                         .square = square,
                                         .line = row->line};
            if (!draft_place(draft, &placement)) {
                return false;
            }
        } else if (tile != TILE_NONE) {
            draft_paint(draft, square, tile, row->line);
        } else if (symbol != previous) {
            report_symbol(draft, symbol, square.x, row->line);
        }
        previous = symbol;
    }
    return true;
}

bool grid_paint(Draft *draft, const TextGrid *grid) {
    for (int32_t y = 0; y < grid->row_count; y++) {
        if (!paint_row(draft, &grid->rows[y], y)) {
            return false;
        }
    }
    return true;
}
