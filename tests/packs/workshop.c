#include "workshop.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zip.h>

#include "base/platform/folder.h"

static Path folder;

int workshop_setup(void **state) {
    (void)state;
    const char *root = getenv("TMPDIR");
    assert_true(path_format(&folder, NULL, "%s/saucerfall-XXXXXX", root && *root ? root : "/tmp"));
    assert_non_null(mkdtemp(folder.text));
    assert_int_equal(chdir(folder.text), 0);
    put_text("moon/pack.ini", "[pack]\ntitle = Moon\n");
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int workshop_teardown(void **state) {
    (void)state;
    assert_int_equal(chdir("/"), 0);
    return nftw(folder.text, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    const Path parent = folder_of(path);
    assert_true(folder_create(parent.text, NULL));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void put_text(const char *path, const char *text) {
    put_bytes(path, text, strlen(text));
}

void put_zip(const char *path, const char *const *entries) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(zip);
    for (; *entries != NULL; entries += 2) {
        zip_source_t *source = zip_source_buffer(zip, entries[1], strlen(entries[1]), 0);
        assert_true(zip_file_add(zip, entries[0], source, 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
}

void zip_moon(void) {
    PackFiles *files = open_pack("moon");
    zip_t *zip = zip_open("moon.zip", ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(zip);
    for (int32_t i = 0; i < pack_files_count(files); i++) {
        Path path;
        assert_true(path_format(&path, NULL, "moon/%s", pack_files_name(files, i)));
        assert_true(zip_file_add(zip, path.text, zip_source_file(zip, path.text, 0, -1), 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    pack_files_close(files);
}

PackFiles *open_pack(const char *path) {
    Error error;
    PackFiles *files = pack_files_open(path, &error);
    if (files == NULL) {
        fail_msg("%s", error.message);
    }
    return files;
}

void assert_problems(Problems *problems, const char *errors, const char *warnings) {
    assert_string_equal(buffer_text(&problems->errors.messages), errors);
    assert_string_equal(buffer_text(&problems->warnings.messages), warnings);
    problems_free(problems);
}

void assert_has_words(const char *text, const char *words) {
    if (strstr(text, words) == NULL) {
        fail_msg("`%s` is not in:\n%s", words, text);
    }
}
