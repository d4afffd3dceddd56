#include "base/text.h"

#include <string.h>

/* The length of the first character, or 0 if it cannot be shown. */
static size_t printable_length(const char *text) {
    uint32_t code_point = 0;
    const size_t length = utf8_decode(text, &code_point);
    const bool is_control = code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
    return is_control ? 0 : length;
}

bool text_is_printable(const char *text) {
    while (*text != '\0') {
        const size_t length = printable_length(text);
        if (length == 0) {
            return false;
        }
        text += length;
    }
    return true;
}

bool text_copy(char *out, size_t size, const char *text) {
    size_t used = 0;
    while (*text != '\0') {
        const size_t printable = printable_length(text);
        const size_t length = printable == 0 ? 1 : printable;
        if (used + length >= size) {
            break;
        }
        memmove(out + used, printable == 0 ? "?" : text, length);
        used += length;
        text += length;
    }
    const bool fitted = *text == '\0';
    out[used] = '\0';
    return fitted;
}

static int fold(char letter) {
    if (letter == ' ' || letter == '-') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same_name(const char *a, const char *b) {
    while (*a != '\0' && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

int32_t text_find_name(const char *name, const char *const *names, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (names[i] != NULL && text_same_name(name, names[i])) {
            return i;
        }
    }
    return -1;
}

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

int text_compare_naturally(const char *a, const char *b) {
    const int tie = strcmp(a, b);
    while (*a != '\0' || *b != '\0') {
        int order = (uint8_t)fold(*a) - (uint8_t)fold(*b);
        size_t length = 1;
        if (count_digits(a) > 0 && count_digits(b) > 0) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = count_digits(a);
            order = length != count_digits(b) ? (length < count_digits(b) ? -1 : 1)
                                              : strncmp(a, b, length);
        }
        if (order != 0) {
            return order;
        }
        a += length;
        b += length;
    }
    return tie;
}

char *text_trim(char *text) {
    static const char spaces[] = " \t\r\n\v\f";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]) != NULL) {
        length--;
    }
    text[length] = '\0';
    return text;
}

/* strtoull is no help here: it skips spaces and accepts "-1". */
bool text_to_u64(const char *text, uint64_t *value) {
    uint64_t total = 0;
    do {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || total > (UINT64_MAX - digit) / 10) {
            return false;
        }
        total = total * 10 + digit;
        text++;
    } while (*text != '\0');
    *value = total;
    return true;
}

bool text_to_int(const char *text, int32_t low, int32_t high, int32_t *value) {
    const bool is_negative = *text == '-';
    const char *digits = is_negative || *text == '+' ? text + 1 : text;
    uint64_t size = 0;
    if (!text_to_u64(digits, &size) || size > UINT32_MAX) {
        return false;
    }
    const int64_t number = is_negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high) {
        return false;
    }
    *value = (int32_t)number;
    return true;
}
