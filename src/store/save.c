#include "store/save.h"

#include "base/platform/disk.h"
#include "base/platform/safe_file.h"
#include "store/format/chunk.h"
#include "store/origin.h"
#include "store/snapshot/snapshot.h"

FileKind file_kind(const char *path) {
    Buffer start = {0};
    file_read_start(path, MAGIC_BYTES, &start, NULL);
    const FileKind kind = magic_kind(reader_of(&start));
    buffer_free(&start);
    return kind;
}

bool save_is_named(Catalogue *catalogue, const char *what) {
    /* A file that happens to be called "endless" does not hide the mode. */
    return run_mode_of(catalogue, what)->is_by_path && file_kind(what) != FILE_OTHER;
}

bool save_open_what(Run *run, const char *what, const RunOptions *options, Error *error) {
    const bool ok = save_is_named(options->catalogue, what)
                        ? save_read(run, options->catalogue, what, error)
                        : run_open(run, what, options, error);
    if (ok) {
        origin_forget(run->world);
    }
    return ok;
}

bool save_decode(Run *run, Catalogue *catalogue, const uint8_t *bytes, size_t size,
                 const char *name, Error *error) {
    Source source = {.name = name, .error = error, .catalogue = catalogue};
    return snapshot_read(&source, (Reader){.at = bytes, .left = size}, run);
}

bool save_read_backup(Run *run, Catalogue *catalogue, const char *path, Error *error) {
    Path backup;
    Source source = {.name = backup.text, .error = error, .catalogue = catalogue};
    return backup_path(&backup, path, error) && snapshot_read_file(&source, run);
}

bool save_has_sound_backup(Catalogue *catalogue, const char *path) {
    Run run = {0};
    const bool is_sound = save_read_backup(&run, catalogue, path, NULL);
    run_close(&run);
    return is_sound;
}

bool save_read(Run *run, Catalogue *catalogue, const char *path, Error *error) {
    Error cause;
    Path backup;
    Source source = {.name = path, .error = &cause, .catalogue = catalogue};
    if (snapshot_read_file(&source, run)) {
        return true;
    }
    if (!source.is_intact && save_has_sound_backup(catalogue, path) &&
        backup_path(&backup, path, NULL)) {
        return error_set(error, "%s; the save before it is sound: %s", cause.message, backup.text);
    }
    return error_set(error, "%s", cause.message);
}

bool save_encode(const Run *run, Buffer *out, Error *error) {
    snapshot_write(out, run->content, run->world);
    return !out->failed || error_set(error, "out of memory");
}

/* A save that would not load must never take the place of one that does. */
bool save_write(const Run *run, const char *path, Error *error) {
    Buffer file = {0};
    Source source = {.name = path, .error = error, .content = run->content};
    Run reread = {0};
    const bool ok = save_encode(run, &file, error) &&
                    snapshot_read(&source, reader_of(&file), &reread) &&
                    safe_write(path, &file, WRITE_BACKUP, error);
    run_close(&reread);
    buffer_free(&file);
    return ok;
}
