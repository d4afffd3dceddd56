#include "scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "testing.h"

Scratch scratch_open(void) {
    Scratch scratch;
    const char *root = getenv("TMPDIR");
    assert_true(
        path_format(&scratch.folder, NULL, "%s/saucerfall-XXXXXX", root && *root ? root : "/tmp"));
    assert_non_null(mkdtemp(scratch.folder.text));
    return scratch;
}

Path scratch_path(const Scratch *scratch, const char *name) {
    Path path;
    assert_true(path_format(&path, NULL, "%s/%s", scratch->folder.text, name));
    return path;
}

Path scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size) {
    const Path path = scratch_path(scratch, name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_close(const Scratch *scratch) {
    assert_int_equal(nftw(scratch->folder.text, remove_one, 4, FTW_DEPTH | FTW_PHYS), 0);
}

bool picture_load(Canvas *picture, const char *path, Error *error) {
    *picture = (Canvas){0};
    Buffer file = {0};
    int64_t allowance = INT64_MAX;
    const bool ok = file_read(path, PICTURE_FILE_MAX_BYTES, &file, error) &&
                    picture_decode(picture, &file, path, &allowance, error);
    buffer_free(&file);
    return ok;
}
