#include "content/pack_files_zip.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "content/pack_files.h"

enum {
    /* libzip keeps a dozen times the bytes of the directory that it reads, and sets no limit. */
    DIRECTORY_MAX_BYTES = 4 << 20,
    /* It also tries every end-of-directory mark in the file's tail, at a cost for each. */
    TAIL_BYTES = (1 << 16) + 64,
    MAX_END_MARKS = 16,
    /* The type bits of a Unix mode, which the zip format borrows. */
    MODE_TYPE = 0170000,
    MODE_LINK = 0120000,
};

struct PackZip {
    zip_t *archive;
    zip_source_t *file;
    int64_t allowance; /* the bytes that libzip may still read */
};

/* Passes libzip's requests on to the file, until the allowance is spent. */
static zip_int64_t read_rationed(void *context, void *data, zip_uint64_t size,
                                 zip_source_cmd_t command) {
    PackZip *zip = context;
    const zip_source_args_seek_t *seek = data;
    switch (command) {
    case ZIP_SOURCE_READ:
        zip->allowance -= (int64_t)size;
        return zip->allowance < 0 ? -1 : zip_source_read(zip->file, data, size);
    case ZIP_SOURCE_SEEK:
        return zip_source_seek(zip->file, seek->offset, seek->whence);
    case ZIP_SOURCE_TELL:
        return zip_source_tell(zip->file);
    case ZIP_SOURCE_STAT:
        return zip_source_stat(zip->file, data) < 0 ? -1 : (zip_int64_t)sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&(zip_error_t){.zip_err = ZIP_ER_INCONS}, data, size);
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    default: /* opening, closing and freeing, which this file does itself */
        return 0;
    }
}

static int32_t count_end_marks(zip_source_t *file, uint64_t size) {
    char tail[TAIL_BYTES];
    zip_source_seek(file, size > TAIL_BYTES ? (zip_int64_t)(size - TAIL_BYTES) : 0, SEEK_SET);
    const zip_int64_t length = zip_source_read(file, tail, sizeof tail);
    int32_t count = 0;
    for (zip_int64_t i = 0; i + 4 <= length; i++) {
        count += memcmp(tail + i, "PK\5\6", 4) == 0;
    }
    return count;
}

static bool open_archive(PackZip *zip, const char *path, uint64_t size, zip_error_t *cause) {
    zip->file = zip_source_file_create(path, 0, -1, cause);
    if (zip->file == NULL) {
        return false;
    }
    if (zip_source_open(zip->file) < 0) {
        const zip_error_t *why = zip_source_error(zip->file);
        zip_error_set(cause, zip_error_code_zip(why), zip_error_code_system(why));
        return false;
    }
    if (count_end_marks(zip->file, size) > MAX_END_MARKS) {
        zip_error_set(cause, ZIP_ER_INCONS, 0);
        return false;
    }
    zip_source_t *source = zip_source_function_create(read_rationed, zip, cause);
    zip->archive = source == NULL ? NULL : zip_open_from_source(source, ZIP_RDONLY, cause);
    if (zip->archive == NULL) {
        zip_source_free(source);
    }
    return zip->archive != NULL;
}

static zip_stat_t stat_of(const PackZip *zip, int32_t index) {
    zip_stat_t stat;
    zip_stat_init(&stat);
    zip_stat_index(zip->archive, (zip_uint64_t)index, 0, &stat);
    return stat;
}

/* Entries that share their bytes would let a small zip take hours to read. */
static bool entries_fit(const PackZip *zip, uint64_t size) {
    for (int32_t i = 0; i < pack_zip_count(zip); i++) {
        const uint64_t packed = stat_of(zip, i).comp_size;
        if (packed > size) {
            return false;
        }
        size -= packed;
    }
    return true;
}

PackZip *pack_zip_open(const char *path, uint64_t size, Error *error) {
    PackZip *zip = calloc(1, sizeof *zip);
    if (zip == NULL) {
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    zip->allowance = DIRECTORY_MAX_BYTES;
    zip_error_t cause;
    zip_error_init(&cause);
    bool ok = open_archive(zip, path, size, &cause);
    if (zip->allowance < 0) {
        ok = error_at(error, path, 0, "its list of files is too long: a pack holds at most %d",
                      PACK_MAX_FILES);
    } else if (!ok) {
        error_at(error, path, 0, "cannot be read as a zip: %s", zip_error_strerror(&cause));
    } else if (!entries_fit(zip, size)) {
        ok = error_at(error, path, 0, "damaged: its files claim more bytes than it has");
    }
    zip_error_fini(&cause);
    if (!ok) {
        pack_zip_close(zip);
        return NULL;
    }
    zip->allowance = INT64_MAX;
    return zip;
}

void pack_zip_close(PackZip *zip) {
    if (zip != NULL) {
        zip_discard(zip->archive);
        zip_source_free(zip->file);
        free(zip);
    }
}

int32_t pack_zip_count(const PackZip *zip) {
    return (int32_t)zip_get_num_entries(zip->archive, 0);
}

PackZipEntry pack_zip_entry(const PackZip *zip, int32_t index) {
    const zip_stat_t stat = stat_of(zip, index);
    PackZipEntry entry = {stat.name == NULL ? "" : stat.name, {DISK_FILE, stat.size, 1}};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip->archive, (zip_uint64_t)index, 0, &system, &attributes);
    const size_t length = strlen(entry.name);
    if ((attributes >> 16 & MODE_TYPE) == MODE_LINK) {
        entry.item.type = DISK_LINK;
    } else if (length == 0 || strchr("/\\", entry.name[length - 1]) != NULL) {
        entry.item.type = DISK_FOLDER;
    }
    return entry;
}

static bool unpack(zip_file_t *file, uint64_t size, const char *path, Buffer *contents,
                   Error *error) {
    uint8_t *room = buffer_extend(contents, size);
    if (room == NULL) {
        return error_at(error, path, 0, "out of memory");
    }
    /* The checksum is only compared by a read that meets the end. */
    uint8_t beyond;
    if (zip_fread(file, room, size) != (zip_int64_t)size || zip_fread(file, &beyond, 1) != 0) {
        buffer_truncate(contents, contents->size - size);
        return error_at(error, path, 0, "damaged: it is not what the zip says it is");
    }
    return true;
}

bool pack_zip_read(PackZip *zip, int32_t index, const char *path, Buffer *contents, Error *error) {
    const zip_stat_t stat = stat_of(zip, index);
    if (stat.encryption_method != ZIP_EM_NONE) {
        return error_at(error, path, 0, "has a password; zip the pack without one");
    }
    /* Other methods differ between builds of libzip, and some take what memory the file asks. */
    if (stat.comp_method != ZIP_CM_STORE && stat.comp_method != ZIP_CM_DEFLATE) {
        return error_at(error, path, 0, "compressed in a rare way; zip the pack with Deflate");
    }
    zip_file_t *file = zip_fopen_index(zip->archive, (zip_uint64_t)index, 0);
    if (file == NULL) {
        return error_at(error, path, 0, "damaged: %s", zip_strerror(zip->archive));
    }
    const bool ok = unpack(file, stat.size, path, contents, error);
    zip_fclose(file);
    return ok;
}
