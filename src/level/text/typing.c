#include "level/text/typing.h"

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

uint32_t typing_plain(uint32_t letter) {
    static const uint32_t pairs[][2] = {
        {0x00a0, ' '},  {0x202f, ' '},  {0x3000, ' '}, {0x3001, ','}, {0x00d7, '*'}, {0x2212, '-'},
        {0x2018, '\''}, {0x2019, '\''}, {0x201c, '"'}, {0x201d, '"'}, {0x201e, '"'}, {0x00ab, '"'},
        {0x00bb, '"'},  {0x300c, '"'},  {0x300d, '"'}, {0x3010, '['}, {0x3011, ']'}};
    if (letter >= 0xff01 && letter <= 0xff5e) {
        return letter - 0xff01 + '!';
    }
    for (int32_t i = 0; letter >= 0x80 && i < COUNT_OF(pairs); i++) {
        if (letter == pairs[i][0]) {
            return pairs[i][1];
        }
    }
    return letter;
}

/* After a digit a lone quote is a unit, and without it 1'30 would be 130. */
static bool ends_in_digit(const char *text, const char *end) {
    return end > text && end[-1] >= '0' && end[-1] <= '9';
}

char *typing_make_plain(char *text) {
    char *to = text;
    uint32_t letter = 0;
    size_t length = 0;
    bool is_quoted = false;
    for (const char *from = text; (length = utf8_decode(from, &letter)) > 0; from += length) {
        const uint32_t plain = typing_plain(letter);
        if (plain >= 0x80) {
            memmove(to, from, length);
            to += length;
        } else if ((plain == '"' || plain == '\'') && (is_quoted || !ends_in_digit(text, to))) {
            is_quoted = !is_quoted;
        } else {
            *to++ = (char)plain;
        }
    }
    *to = '\0';
    return text_trim(text);
}
