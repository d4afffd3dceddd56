/* The files of a pack: a folder with a pack.ini, or a .zip of one. A pack is a stranger's work, so
 * only the files that it lists can be read, and one that holds a link is refused. Hidden files,
 * editors' backups and the clutter that macOS and Windows leave are not listed. */
#pragma once

#include "base/file.h"
#include "base/problems.h"

enum {
    PACK_MAX_ZIP_BYTES = 128 << 20,
    PACK_MAX_BYTES = 256 << 20, /* all its files, unpacked */
    PACK_MAX_FILES = 4096,
    PACK_MAX_DEPTH = 8, /* folders within folders */
    PACK_MAX_NAME_BYTES = 255,
};

/* For one thread at a time. */
typedef struct PackFiles PackFiles;

PackFiles *pack_files_open(const char *path, Error *error);
void pack_files_close(PackFiles *files);

/* With no slash at its end. Messages name a file as PATH/name. */
const char *pack_files_path(const PackFiles *files);

/* Names are relative, such as "art/hero.png", and in the order of strcmp. */
int32_t pack_files_count(const PackFiles *files);
const char *pack_files_name(const PackFiles *files, int32_t index);
bool pack_files_has(const PackFiles *files, const char *name);

/* Steps through the names that start with a folder such as "art/", from an `*at` of 0. Null after
 * the last. */
const char *pack_files_next(const PackFiles *files, const char *folder, int32_t *at);

/* PATH/name, which lasts as long as the files do; null if there is no such file. */
const char *pack_files_full_name(const PackFiles *files, const char *name);

/* Whether a name has an ending such as ".png", in any letter case. */
bool pack_name_ends(const char *name, const char *ending);

/* A name without its folders and its ending. */
Path pack_name_stem(const char *name);

/* Appends a whole file of at most `limit` bytes. */
bool pack_files_read(const PackFiles *files, const char *name, size_t limit, Buffer *contents,
                     Error *error);

/* Reads and decodes a text into an empty buffer, which the caller frees either way, and makes it
 * the file that further problems are in. A failure is one more error. */
bool pack_files_read_text(const PackFiles *files, const char *name, size_t limit, Buffer *text,
                          Problems *problems);

/* Whether the path is meant as a pack, sound or not: a folder with a pack.ini, or a .zip. */
bool path_is_pack(const char *path);

/* A number that changes when a file of the pack is saved, added or removed; 0 if nothing is at the
 * path. It reads no file. */
uint64_t pack_files_stamp(const char *path);
