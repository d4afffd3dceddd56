#include "net/netplay/manifest.h"

#include <string.h>
#include <xxhash.h>

typedef struct ManifestRow {
    Reader name;
    uint64_t hash;
} ManifestRow;

/* Art, sound and translations may differ, as they change nothing in play. */
static bool shapes_play(const char *name) {
    return strchr(name, '/') == NULL
               ? pack_name_ends(name, ".ini")
               : strncmp(name, "levels/", strlen("levels/")) == 0 && !pack_name_ends(name, ".png");
}

static bool write_pack(Buffer *out, const Content *content, Error *error) {
    Buffer file = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < pack_files_count(content->files); i++) {
        const char *name = pack_files_name(content->files, i);
        if (shapes_play(name)) {
            buffer_truncate(&file, 0);
            ok = pack_files_read(content->files, name, PACK_MAX_BYTES, &file, error);
            const size_t start = out->size;
            buffer_printf(out, "%s/%s", content_is_base(content) ? "assets" : content->pack_name,
                          name);
            close_span(out, start);
            write_fixed(out, XXH64(buffer_text(&file), file.size, 0), sizeof(uint64_t));
        }
    }
    buffer_free(&file);
    return ok && (!out->failed || error_set(error, "out of memory"));
}

bool manifest_write(Buffer *out, const Content *content, Error *error) {
    return write_pack(out, content->base, error) &&
           (content_is_base(content) || write_pack(out, content, error));
}

static ManifestRow read_row(Reader *manifest) {
    const Reader name = read_span(manifest);
    return (ManifestRow){name, read_fixed(manifest, sizeof(uint64_t))};
}

static bool has_row(Reader manifest, ManifestRow wanted) {
    while (reader_has_more(&manifest)) {
        const ManifestRow row = read_row(&manifest);
        if (!manifest.failed && row.hash == wanted.hash && row.name.left == wanted.name.left &&
            memcmp(row.name.at, wanted.name.at, row.name.left) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_part_of(Reader part, Reader whole, Error *error) {
    for (int32_t rows = 0; reader_has_more(&part); rows++) {
        const ManifestRow row = read_row(&part);
        if (part.failed || rows > 2 * PACK_MAX_FILES ||
            row.name.left > PACK_NAME_BYTES + PACK_MAX_NAME_BYTES) {
            return error_set(error, "The host sent something that makes no sense.");
        }
        if (!has_row(whole, row)) {
            Path name;
            path_format(&name, NULL, "%.*s", (int)row.name.left, (const char *)row.name.at);
            return error_set(error, "Your game and the host's differ in the file %s.", name.text);
        }
    }
    return true;
}

bool manifest_matches(Reader hosts, const Content *content, Error *error) {
    Buffer own = {0};
    const bool ok = manifest_write(&own, content, error) &&
                    is_part_of(hosts, reader_of(&own), error) &&
                    is_part_of(reader_of(&own), hosts, error);
    buffer_free(&own);
    return ok;
}
