#include "base/text_file.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    ZERO_WIDTH_SPACE = 0x200b,
    DOS_END_OF_FILE = 0x1a,
};

static bool refuse(const Buffer *text, const char *file, int line, Error *error) {
    const uint8_t *bytes = text->bytes;
    const bool is_wide = text->size >= 2 && ((bytes[0] >= 0xfe && bytes[1] >= 0xfe) ||
                                             (bytes[0] == 0) != (bytes[1] == 0));
    if (!is_wide && memchr(bytes, 0, text->size) != NULL) {
        return error_at(error, file, 0, "not a text file");
    }
    return error_at(error, file, line, "the text is %s; save the file as UTF-8",
                    is_wide ? "UTF-16" : "not UTF-8");
}

bool text_from_bytes(Buffer *text, const char *file, Error *error) {
    /* Even empty text gets its terminator. */
    if (buffer_extend(text, 0) == NULL) {
        return error_at(error, file, 0, "out of memory");
    }
    char *const bytes = (char *)text->bytes;
    size_t kept = 0;
    int line = 1;
    for (size_t at = 0, length = 0; at < text->size; at += length) {
        uint32_t letter = 0;
        length = utf8_decode(bytes + at, &letter);
        if (length == 0) {
            return refuse(text, file, line, error);
        }
        if (letter == '\r' || letter == '\n') {
            length += letter == '\r' && bytes[at + 1] == '\n';
            bytes[kept++] = '\n';
            line++;
        } else if (letter != BYTE_ORDER_MARK && letter != ZERO_WIDTH_SPACE &&
                   letter != DOS_END_OF_FILE) {
            for (size_t i = 0; i < length; i++) {
                bytes[kept++] = bytes[at + i];
            }
        }
    }
    buffer_truncate(text, kept);
    return true;
}

bool text_read_file(const char *path, size_t limit, Buffer *text, Error *error) {
    return file_read(path, limit, text, error) && text_from_bytes(text, path, error);
}

char *text_cut_line(char **rest) {
    char *const line = *rest;
    if (*line == '\0') {
        return NULL;
    }
    char *from = line;
    char *to = line;
    for (; *from != '\0' && *from != '\n'; from++, to++) {
        *to = *from;
        if (from[0] == '\xc2' && from[1] == '\xa0') {
            *to = ' ';
            from++;
        }
    }
    *rest = *from == '\0' ? from : from + 1;
    *to = '\0';
    return line;
}

char *text_next_line(char **rest) {
    char *line = text_cut_line(rest);
    return line != NULL ? text_trim(line) : NULL;
}
