/* The diagrams and set pieces keep the rules that the generator takes for granted. */
#include <string.h>

#include "level/draft.h"
#include "level/generate/diagram.h"
#include "level/generate/stamp.h"
#include "named.h"
#include "sim/goals/goal.h"
#include "testing.h"

static int32_t symbol_at(const Diagram *diagram, int32_t x, int32_t y) {
    const bool is_on = y >= 0 && y < DIAGRAM_MAX_ROWS && diagram->rows[y] != NULL && x >= 0 &&
                       x < (int32_t)strlen(diagram->rows[y]);
    return is_on ? (unsigned char)diagram->rows[y][x] : ' ';
}

static bool can_lead_on(int32_t symbol, int32_t across) {
    return symbol != ' ' && symbol != across;
}

/* A way has something at both ends and nothing at its sides, and courts do not touch. */
static bool is_well_drawn(const Diagram *diagram, int32_t x, int32_t y) {
    const int32_t symbol = symbol_at(diagram, x, y);
    const int32_t west = symbol_at(diagram, x - 1, y);
    const int32_t east = symbol_at(diagram, x + 1, y);
    const int32_t north = symbol_at(diagram, x, y - 1);
    const int32_t south = symbol_at(diagram, x, y + 1);
    if (symbol == '-') {
        return can_lead_on(west, '|') && can_lead_on(east, '|') && north == ' ' && south == ' ';
    }
    if (symbol == '|') {
        return can_lead_on(north, '-') && can_lead_on(south, '-') && west == ' ' && east == ' ';
    }
    return symbol == ' ' || symbol == '+' ||
           (strchr("SGabn", symbol) != NULL && (east == symbol || strchr(" -", east) != NULL) &&
            (south == symbol || strchr(" |", south) != NULL));
}

static void check_diagram(const Diagram *diagram) {
    const int32_t width = (int32_t)strlen(diagram->rows[0]);
    int32_t runs[UINT8_MAX + 1] = {0};
    for (int32_t y = 0; y < DIAGRAM_MAX_ROWS && diagram->rows[y] != NULL; y++) {
        assert_int_equal(strlen(diagram->rows[y]), width);
        for (int32_t x = 0; x < width; x++) {
            const int32_t symbol = symbol_at(diagram, x, y);
            if (!is_well_drawn(diagram, x, y)) {
                fail_msg("diagram %td is wrong at %d,%d", diagram - diagrams, x, y);
            }
            runs[symbol] +=
                symbol != symbol_at(diagram, x - 1, y) && symbol != symbol_at(diagram, x, y - 1);
        }
    }
    assert_in_range(width, 1, DIAGRAM_MAX_COLUMNS);
    assert_int_equal(runs['S'], 1);
    assert_in_range(runs['n'], 2, 3);
    assert_true(runs['G'] > 0 || diagram->needs == NEEDS_BURROW);
    assert_in_range(runs['S'] + runs['G'] + runs['a'] + runs['b'] + runs['n'], 4, MAX_COURTS);
    assert_in_range(runs['-'] + runs['|'], 3, MAX_WAYS);
}

TEST(diagrams_are_well_drawn) {
    for (int32_t i = 0; i < diagram_count; i++) {
        check_diagram(&diagrams[i]);
    }
}

TEST(set_pieces_are_rectangles_of_known_symbols) {
    for (const SetPiece *piece = set_pieces; piece < set_pieces + set_piece_count; piece++) {
        const Point size = stamp_size(piece);
        for (int32_t y = 0; y < size.y; y++) {
            assert_int_equal(strlen(piece->rows[y]), size.x);
            for (const char *symbol = piece->rows[y]; *symbol != '\0'; symbol++) {
                assert_true(*symbol == ' ' ||
                            tile_of_symbol(testing_content(), (uint32_t)*symbol) != TILE_NONE);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagrams_are_well_drawn),
        cmocka_unit_test(set_pieces_are_rectangles_of_known_symbols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
