#include "level/keys/solution.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "sim/goals/trick.h"

enum {
    WORD_BYTES = 16,
    MOVE_BYTES = 64,
};

typedef struct Heading {
    const char *name;
    Direction direction;
} Heading;

static const Heading ways[] = {{"right", EAST},
                               {"down", SOUTH},
                               {"left", WEST},
                               {"up", NORTH},
                               {"down-right", SOUTH_EAST},
                               {"down-left", SOUTH_WEST},
                               {"up-left", NORTH_WEST},
                               {"up-right", NORTH_EAST}};

static bool read_coordinate(const char *word, int32_t first, int32_t *coordinate) {
    const bool ok = text_to_int(word, first, first + MAP_MAX_SIDE, coordinate);
    *coordinate -= first;
    return ok;
}

static bool read_move(const char *text, Point origin, TrickMove *move) {
    char words[5][WORD_BYTES];
    const int count =
        sscanf(text, "%15s %15s %15s %15s %15s", words[0], words[1], words[2], words[3], words[4]);
    if (count != 2 && count != 4) {
        return false;
    }
    *move = (TrickMove){.way = -1, .square = {-1, -1}};
    for (int32_t verb = DO_CALL; verb < DO_COUNT; verb++) {
        move->verb = text_same_name(words[0], trick_verb_names[verb]) ? verb : move->verb;
    }
    for (const Heading *way = ways; way < ways + COUNT_OF(ways); way++) {
        move->way =
            text_same_name(words[count - 1], way->name) ? (int32_t)way->direction : move->way;
    }
    return move->verb != DO_NONE && move->way >= 0 &&
           (count == 2 || (read_coordinate(words[1], origin.x, &move->square.x) &&
                           read_coordinate(words[2], origin.y, &move->square.y)));
}

bool solution_read(const char *text, Point origin, TrickMove solution[MOST_MOVES], Error *cause) {
    static const char gaps[] = ", \t\n";
    TrickMove moves[MOST_MOVES] = {{0}};
    int32_t count = 0;
    for (text += strspn(text, gaps); *text != '\0'; text += strspn(text, gaps)) {
        const size_t length = strcspn(text, ",");
        char typed[MOVE_BYTES];
        text_copy(typed, length < sizeof typed ? length + 1 : sizeof typed, text);
        if (count == MOST_MOVES) {
            return error_set(cause, "a solution has more than the limit of %d moves", MOST_MOVES);
        }
        if (length >= sizeof typed || !read_move(typed, origin, &moves[count++])) {
            return error_set(cause,
                             "a move is call, dash or punch, then a square or none, then a way, "
                             "as `dash up-left` or `call 12 7 right`; not `%s`",
                             typed);
        }
        text += length;
    }
    memcpy(solution, moves, sizeof moves);
    return true;
}

void solution_write(const TrickMove solution[MOST_MOVES], Buffer *out) {
    for (int32_t i = 0; i < MOST_MOVES && solution[i].verb != DO_NONE; i++) {
        const TrickMove *move = &solution[i];
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", trick_verb_names[move->verb]);
        if (move->square.x >= 0) {
            buffer_printf(out, " %d %d", move->square.x, move->square.y);
        }
        for (const Heading *way = ways; way < ways + COUNT_OF(ways); way++) {
            if ((int32_t)way->direction == move->way) {
                buffer_printf(out, " %s", way->name);
            }
        }
    }
}
