#include "base/decode.h"

#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
    DOS_END_OF_FILE = 0x1a,
};

/* Reads the character at `*at` and moves past it. */
typedef uint32_t Decoder(const Buffer *text, size_t *at);

static uint32_t next_utf8(const Buffer *text, size_t *at) {
    uint32_t code_point = 0;
    const size_t length = utf8_decode(buffer_text(text) + *at, &code_point);
    *at += length > 0 ? length : 1;
    return length > 0 || text->bytes[*at - 1] == 0 ? code_point : REPLACEMENT;
}

static uint32_t next_windows_1252(const Buffer *text, size_t *at) {
    /* Every other byte is the code point of the same number. */
    static const uint16_t from_0x80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    const uint32_t byte = text->bytes[(*at)++];
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t utf16_unit(const Buffer *text, size_t at, size_t high_byte) {
    if (at + 2 > text->size) {
        return REPLACEMENT;
    }
    return (uint32_t)text->bytes[at + high_byte] << 8 | text->bytes[at + 1 - high_byte];
}

static uint32_t next_utf16(const Buffer *text, size_t *at, size_t high_byte) {
    const uint32_t first = utf16_unit(text, *at, high_byte);
    *at += 2;
    if (first < 0xd800 || first > 0xdfff) {
        return first;
    }
    const uint32_t second = utf16_unit(text, *at, high_byte);
    if (first > 0xdbff || second < 0xdc00 || second > 0xdfff) {
        return REPLACEMENT;
    }
    *at += 2;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

static uint32_t next_utf16_little(const Buffer *text, size_t *at) {
    return next_utf16(text, at, 1);
}

static uint32_t next_utf16_big(const Buffer *text, size_t *at) {
    return next_utf16(text, at, 0);
}

static bool is_utf8(const Buffer *text) {
    const char *rest = buffer_text(text);
    for (size_t length = 1; length > 0; rest += length) {
        uint32_t code_point = 0;
        length = *rest > 0 && *rest < 0x7f ? 1 : utf8_decode(rest, &code_point);
    }
    return *rest == '\0';
}

static Decoder *choose_decoder(const Buffer *text) {
    const uint32_t first = utf16_unit(text, 0, 0);
    if (first == 0xfffe || (first & 0xff) == 0) {
        return next_utf16_little;
    }
    if (first == BYTE_ORDER_MARK || first < 0x100) {
        return next_utf16_big;
    }
    const bool is_marked = strncmp(buffer_text(text), "\xef\xbb\xbf", 3) == 0;
    return is_marked || is_utf8(text) ? next_utf8 : next_windows_1252;
}

/* Most files need nothing done, and the largest are worth not copying. */
static bool is_clean(const Buffer *text) {
    const char *bytes = buffer_text(text);
    return strcspn(bytes, "\r\x1a") == text->size && strstr(bytes, "\xef\xbb\xbf") == NULL &&
           is_utf8(text);
}

/* Returns false at a zero, which no text holds. Stops early once it is past the limit. */
static bool transcode(const Buffer *text, size_t limit, Buffer *out) {
    Decoder *const next = choose_decoder(text);
    uint32_t previous = 0;
    for (size_t at = 0; at < text->size && out->size <= limit;) {
        const uint32_t code_point = next(text, &at);
        if (code_point == 0) {
            return false;
        }
        const bool is_dropped = code_point == BYTE_ORDER_MARK || code_point == DOS_END_OF_FILE ||
                                (code_point == '\n' && previous == '\r');
        if (!is_dropped) {
            char bytes[UTF8_MAX_BYTES + 1];
            buffer_append(out, bytes, utf8_encode(code_point == '\r' ? '\n' : code_point, bytes));
        }
        previous = code_point;
    }
    return true;
}

bool decode_text(Buffer *text, size_t limit, const char *name, Error *error) {
    if (!is_clean(text)) {
        Buffer decoded = {0};
        const bool is_text = transcode(text, limit, &decoded);
        buffer_free(text);
        *text = decoded;
        if (!is_text) {
            return error_at(error, name, 0, "not a text file");
        }
    }
    /* Even empty text gets its terminator. */
    if (buffer_extend(text, 0) == NULL) {
        return error_at(error, name, 0, "out of memory");
    }
    return text->size <= limit || file_refuse_size(name, limit, error);
}

bool decode_file(const char *path, size_t limit, Buffer *text, Error *error) {
    return file_read(path, limit, text, error) && decode_text(text, limit, path, error);
}

char *decode_next_line(char **rest) {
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
    return text_trim(line);
}
