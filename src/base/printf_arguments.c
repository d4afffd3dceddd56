#include "base/printf_arguments.h"

#include <stdint.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 9,
    MOST_WIDTH_BYTES = 4, /* as in `-2.9` */
};

/* Each argument's length and conversion as typed, such as "s" or "llu"; empty if it is not used. */
typedef struct ArgumentTypes {
    char types[MOST_ARGUMENTS][4];
} ArgumentTypes;

/* False for anything but plain conversions of numbers and strings, such as `%n` or `%*d`. */
static bool find_types(const char *format, ArgumentTypes *found) {
    *found = (ArgumentTypes){0};
    int32_t unnumbered = 0;
    bool has_numbered = false;
    while ((format = strchr(format, '%')) != NULL) {
        if (*++format == '%') {
            format++;
            continue;
        }
        const bool is_numbered = *format >= '1' && *format <= '9' && format[1] == '$';
        const int32_t index = is_numbered ? *format - '1' : unnumbered++;
        has_numbered |= is_numbered;
        format += is_numbered ? 2 : 0;
        const size_t flags = strspn(format, "+-");
        size_t width = flags + strspn(format + flags, "0123456789");
        width += format[width] == '.' ? 1 + strspn(format + width + 1, "0123456789") : 0;
        format += width;
        const size_t length = strspn(format, "lz") + 1;
        if (index >= MOST_ARGUMENTS || width > MOST_WIDTH_BYTES ||
            length >= sizeof found->types[0] || format[length - 1] == '\0' ||
            strchr("cdfgsux", format[length - 1]) == NULL) {
            return false;
        }
        char *type = found->types[index];
        if (*type != '\0' && strncmp(type, format, length) != 0) {
            return false;
        }
        memcpy(type, format, length);
        format += length;
    }
    return !has_numbered || unnumbered == 0;
}

bool printf_arguments_suit(const char *format, const char *original) {
    ArgumentTypes taken;
    ArgumentTypes given;
    if (!find_types(original, &given) || !find_types(format, &taken)) {
        return false;
    }
    bool has_ended = false;
    for (int32_t index = 0; index < MOST_ARGUMENTS; index++) {
        if (*taken.types[index] == '\0') {
            has_ended = true;
        } else if (has_ended || strcmp(taken.types[index], given.types[index]) != 0) {
            return false;
        }
    }
    return true;
}
