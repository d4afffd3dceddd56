/* A zip file that may lie about itself, read through libzip in bounded time and memory. */
#pragma once

#include "base/platform/tree.h"

typedef struct PackZip PackZip;

typedef struct PackZipEntry {
    const char *name; /* as stored, in UTF-8 */
    DiskItem item;
} PackZipEntry;

/* `size` is that of the file. */
PackZip *pack_zip_open(const char *path, uint64_t size, Error *error);
void pack_zip_close(PackZip *zip);

int32_t pack_zip_count(const PackZip *zip);
PackZipEntry pack_zip_entry(const PackZip *zip, int32_t index);

/* Appends an entry, which must come to exactly its stated size. `path` names it in errors. */
bool pack_zip_read(PackZip *zip, int32_t index, const char *path, Buffer *contents, Error *error);
