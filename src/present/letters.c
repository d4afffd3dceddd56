#include "present/letters.h"

#include <string.h>
#include <utf8proc.h>

#include "base/utf8.h"

enum {
    FIRST_WIDE = 0x1100,
    FIRST_HANGUL = 0xac00,
    LAST_HANGUL = 0xd7a3,
    SHARP_S = 0xdf,
};

static const char never_first[] =
    "、。，．・：；！？）」』】》〉”’…～ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ％,.:;!?)%";
static const char never_last[] = "（「『【《〈“‘(";

uint32_t letter_take(const char **text) {
    if (**text == '\0') {
        return 0;
    }
    uint32_t letter = 0;
    const size_t length = utf8_decode(*text, &letter);
    *text += length > 0 ? length : 1;
    return length > 0 ? letter : '?';
}

bool letter_is_wide(uint32_t letter) {
    return letter >= FIRST_WIDE && utf8proc_charwidth((utf8proc_int32_t)letter) == 2;
}

bool letters_have_wide(const char *text) {
    for (uint32_t letter; (letter = letter_take(&text)) != 0;) {
        if (letter_is_wide(letter)) {
            return true;
        }
    }
    return false;
}

static bool is_among(uint32_t letter, const char *letters) {
    char bytes[UTF8_MAX_BYTES + 1];
    utf8_encode(letter, bytes);
    return strstr(letters, bytes) != NULL;
}

/* Korean has spaces, and keeps its words whole. */
static bool needs_no_space(uint32_t letter) {
    return letter_is_wide(letter) && (letter < FIRST_HANGUL || letter > LAST_HANGUL);
}

bool letters_may_part(uint32_t before, uint32_t after) {
    if (before == '-') {
        return after >= 'A';
    }
    return (needs_no_space(before) || needs_no_space(after)) && !is_among(after, never_first) &&
           !is_among(before, never_last);
}

void letters_capitalise(char *out, size_t size, const char *text, int32_t count) {
    size_t used = 0;
    for (uint32_t letter; (letter = letter_take(&text)) != 0; count--) {
        char bytes[UTF8_MAX_BYTES + 1] = "SS";
        if (count <= 0) {
            utf8_encode(letter, bytes);
        } else if (letter != SHARP_S) {
            utf8_encode((uint32_t)utf8proc_toupper((utf8proc_int32_t)letter), bytes);
        }
        const size_t length = strlen(bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}
