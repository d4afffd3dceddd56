#include "cli/forage_command.h"

#include <string.h>

#include "base/text.h"
#include "sim/input.h"

enum {
    LINE_BYTES = 1024
};

static const struct {
    const char *names[4];
    ForageVerb verb;
    int32_t buttons;
} known[] = {
    {{"w", "8", "up", "north"}, FORAGE_PRESS, BUTTON_UP},
    {{"a", "4", "left", "west"}, FORAGE_PRESS, BUTTON_LEFT},
    {{"s", "2", "down", "south"}, FORAGE_PRESS, BUTTON_DOWN},
    {{"d", "6", "right", "east"}, FORAGE_PRESS, BUTTON_RIGHT},
    {{"7"}, FORAGE_PRESS, BUTTON_UP | BUTTON_LEFT},
    {{"9"}, FORAGE_PRESS, BUTTON_UP | BUTTON_RIGHT},
    {{"1"}, FORAGE_PRESS, BUTTON_DOWN | BUTTON_LEFT},
    {{"3"}, FORAGE_PRESS, BUTTON_DOWN | BUTTON_RIGHT},
    {{"take"}, FORAGE_PRESS, BUTTON_TAKE},
    {{"drop"}, FORAGE_DROP, 0},
    {{"inv", "i", "inventory"}, FORAGE_INVENTORY, 0},
    {{"map"}, FORAGE_MAP, 0},
    {{"help", "h", "?"}, FORAGE_HELP, 0},
    {{"quit", "q", "exit"}, FORAGE_QUIT, 0},
};

static void blank_out(char *line, const char *bytes) {
    for (char *found; (found = strstr(line, bytes)) != NULL;) {
        memset(found, ' ', strlen(bytes));
    }
}

/* Leaves one space between words. Byte order marks and no-break spaces count as spaces. */
static char *tidy(char *line) {
    static const char *const blanks[] = {"\t", "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff", "\xc2\xa0"};
    for (int32_t i = 0; i < COUNT_OF(blanks); i++) {
        blank_out(line, blanks[i]);
    }
    char *to = line;
    for (const char *from = line; *from != '\0'; from++) {
        if (from[0] != ' ' || from[1] != ' ') {
            *to++ = *from;
        }
    }
    *to = '\0';
    return text_trim(line);
}

/* The input cannot be decoded whole, since it may be being typed. Commands are ASCII, so dropping
 * zero bytes is enough to read UTF-16 too. What does not fit is skipped. */
static bool read_line(FILE *in, char line[LINE_BYTES]) {
    size_t length = 0;
    int byte = getc(in);
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(in)) {
        if (byte != 0 && length + 1 < LINE_BYTES) {
            line[length++] = (char)byte;
        }
    }
    line[length] = '\0';
    return byte != EOF || length > 0;
}

static ForageCommand parse(char *line) {
    ForageCommand command = {.verb = FORAGE_UNKNOWN};
    text_copy(command.words, sizeof command.words, line);
    char *rest = line + strcspn(line, " ");
    if (*rest != '\0') {
        *rest++ = '\0';
    }
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        const bool takes_name = known[i].verb == FORAGE_DROP;
        if (text_find_name(line, known[i].names, COUNT_OF(known[i].names)) >= 0 &&
            (takes_name || *rest == '\0')) {
            command = (ForageCommand){.verb = known[i].verb, .buttons = known[i].buttons};
            text_copy(command.words, sizeof command.words, rest);
        }
    }
    return command;
}

ForageCommand forage_command_read(FILE *in) {
    char line[LINE_BYTES];
    while (!feof(in) && read_line(in, line)) {
        char *words = tidy(line);
        if (*words != '\0') {
            return parse(words);
        }
    }
    return (ForageCommand){.verb = FORAGE_QUIT};
}
