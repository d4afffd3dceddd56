#include "level/tiled/cells.h"

#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_CONST
#include <zlib.h>

/* What unpacking gives in place of a size. */
static const size_t DAMAGED = SIZE_MAX;
static const size_t TOO_LONG = SIZE_MAX - 1;

static size_t count_cells(const Cells *cells) {
    return (size_t)cells->width * (size_t)cells->height;
}

static bool check_count(const Cells *cells, size_t count, int32_t line, Problems *problems) {
    if (count > count_cells(cells)) {
        return problems_error(problems, line, "the layer's data has more cells than its %d x %d",
                              cells->width, cells->height);
    }
    return count == count_cells(cells) ||
           problems_error(problems, line, "the layer's data has %zu cells, and %d x %d needs %zu",
                          count, cells->width, cells->height, count_cells(cells));
}

static bool is_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static bool decode_csv(const Cells *cells, const Node *data, Problems *problems) {
    int32_t line = data->line;
    size_t count = 0;
    for (const char *at = data->text; *at != '\0' && count <= count_cells(cells);) {
        if (is_space(*at) || *at == ',') {
            line += *at++ == '\n';
            continue;
        }
        uint64_t gid = 0;
        const char *start = at;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++) {
            gid = gid * 10 + (uint64_t)(*at - '0');
        }
        if (at == start || gid > UINT32_MAX) {
            return problems_error(problems, line, "expected a tile's number, not `%.12s`", start);
        }
        if (count < count_cells(cells)) {
            cells->gids[count] = (uint32_t)gid;
            cells->row_lines[(uint32_t)count / (uint32_t)cells->width] = line;
        }
        count++;
    }
    return check_count(cells, count, data->line, problems);
}

bool base64_decode(const char *text, Buffer *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0};
    for (uint8_t i = 0; digits[i] != '\0'; i++) {
        values[(uint8_t)digits[i]] = i + 1;
    }
    uint8_t *out = buffer_extend(bytes, strlen(text) / 4 * 3 + 3);
    size_t size = 0;
    uint32_t bits = 0;
    for (int32_t bit_count = 0; out != NULL && *text != '\0'; text++) {
        const uint32_t value = values[(uint8_t)*text];
        if (value == 0 && !is_space(*text) && *text != '=') {
            return false;
        }
        if (value > 0) {
            bits = (bits & 0xffU) << 6 | (value - 1);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            out[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    buffer_truncate(bytes, size);
    return true;
}

static size_t unpack_zlib(const Buffer *packed, uint8_t *out, size_t room) {
    enum {
        ZLIB_OR_GZIP = MAX_WBITS + 32
    };
    z_stream stream = {.next_in = packed->bytes,
                       .avail_in = (uInt)packed->size,
                       .next_out = out,
                       .avail_out = (uInt)room};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return room - stream.avail_out;
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_LONG : DAMAGED;
}

static size_t unpack_zstd(const Buffer *packed, uint8_t *out, size_t room) {
    const size_t size = ZSTD_decompress(out, room, packed->bytes, packed->size);
    if (!ZSTD_isError(size)) {
        return size;
    }
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? TOO_LONG : DAMAGED;
}

static bool unpack(const Cells *cells, const Buffer *packed, int32_t line, Problems *problems) {
    uint8_t *out = (uint8_t *)cells->gids;
    const size_t room = count_cells(cells) * 4;
    size_t size = packed->size;
    if (*cells->compression == '\0') {
        memcpy(out, packed->bytes, size < room ? size : room);
    } else if (strcmp(cells->compression, "zlib") == 0 || strcmp(cells->compression, "gzip") == 0) {
        size = unpack_zlib(packed, out, room);
    } else if (strcmp(cells->compression, "zstd") == 0) {
        size = unpack_zstd(packed, out, room);
    } else {
        return problems_error(problems, line, "unknown compression `%.40s`", cells->compression);
    }
    if (size == DAMAGED) {
        return problems_error(problems, line, "the layer's %s data is damaged", cells->compression);
    }
    if (!check_count(cells, size > room ? size : size / 4, line, problems)) {
        return false;
    }
    for (size_t i = 0; i < count_cells(cells); i++, out += 4) {
        cells->gids[i] =
            out[0] | (uint32_t)out[1] << 8 | (uint32_t)out[2] << 16 | (uint32_t)out[3] << 24;
    }
    return true;
}

bool cells_decode(const Cells *cells, const Node *data, Problems *problems) {
    if (*cells->encoding == '\0' || strcmp(cells->encoding, "csv") == 0) {
        return decode_csv(cells, data, problems);
    }
    if (strcmp(cells->encoding, "base64") != 0) {
        return problems_error(problems, data->line, "unknown encoding `%.40s`", cells->encoding);
    }
    for (int32_t y = 0; y < cells->height; y++) {
        cells->row_lines[y] = data->line;
    }
    Buffer packed = {0};
    bool ok = base64_decode(data->text, &packed) ||
              problems_error(problems, data->line, "the layer's data is not base64");
    ok = ok && (packed.failed ? problems_error(problems, data->line, "out of memory")
                              : unpack(cells, &packed, data->line, problems));
    buffer_free(&packed);
    return ok;
}
