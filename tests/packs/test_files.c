#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#include "base/file.h"
#include "base/geometry.h"
#include "workshop.h"

#define ZIP_OF(...) put_zip("moon.zip", (const char *const[]){__VA_ARGS__, NULL})

static void assert_lists(const char *path, const char *expected) {
    PackFiles *files = open_pack(path);
    Buffer names = {0};
    for (int32_t i = 0; i < pack_files_count(files); i++) {
        buffer_printf(&names, "%s ", pack_files_name(files, i));
    }
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
    pack_files_close(files);
}

static void assert_refused(const char *path, const char *words) {
    Error error;
    assert_null(pack_files_open(path, &error));
    assert_has_words(error.message, words);
}

static void assert_unreadable(PackFiles *files, const char *name, size_t limit, const char *words) {
    Buffer contents = {0};
    Error error;
    assert_false(pack_files_read(files, name, limit, &contents, &error));
    assert_has_words(error.message, words);
    assert_int_equal(contents.size, 0);
    buffer_free(&contents);
}

/* Sets a 32-bit field in each of the zip's records that start with the mark. */
static void set_in_zip(const char *mark, size_t offset, uint32_t value) {
    Buffer zip = {0};
    assert_true(file_read("moon.zip", 1 << 20, &zip, NULL));
    for (size_t at = 0; at + offset + 4 <= zip.size; at++) {
        for (size_t i = 0; i < 4 && memcmp(zip.bytes + at, mark, 4) == 0; i++) {
            zip.bytes[at + offset + i] = (uint8_t)(value >> 8 * i);
        }
    }
    put_bytes("moon.zip", zip.bytes, zip.size);
    buffer_free(&zip);
}

TEST(a_folder_and_its_zip_hold_the_same) {
    put_text("moon/levels/кратер.txt", "crater");
    put_text("moon/art/empty.txt", "");
    put_text("secret.txt", "secret");
    zip_moon();
    assert_int_equal(symlink("moon", "link"), 0);
    static const char *const paths[] = {"moon", "moon//", "moon.zip", "link"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        assert_true(path_is_pack(paths[i]));
        assert_lists(paths[i], "art/empty.txt levels/кратер.txt pack.ini ");
        PackFiles *files = open_pack(paths[i]);
        Buffer text = {0};
        assert_true(pack_files_read(files, "levels/кратер.txt", 6, &text, NULL));
        assert_true(pack_files_read(files, "art/empty.txt", 0, &text, NULL));
        assert_string_equal(buffer_text(&text), "crater");
        assert_false(pack_files_has(files, "levels"));
        assert_unreadable(files, "levels/кратер.txt", 5, "/levels/кратер.txt: larger than");
        assert_unreadable(files, "../secret.txt", 99, "no such file in the pack");
        assert_null(strchr(pack_files_path(files), '/'));
        buffer_free(&text);
        pack_files_close(files);
    }
}

TEST(what_tools_leave_behind_is_not_listed) {
    put_text("moon/.git/config", "");
    put_text("moon/Desktop.ini", "");
    put_text("moon/pack.ini~", "");
    assert_int_equal(symlink("someone@editor", "moon/.#pack.ini"), 0);
    assert_lists("moon", "pack.ini ");
    ZIP_OF("Moon/", "", "Moon/pack.ini", "", "Moon/.DS_Store", "", "__MACOSX/Moon/._pack.ini", "",
           "Moon/art/Thumbs.db", "", "read me.txt", "");
    assert_lists("moon.zip", "pack.ini ");
    ZIP_OF("Moon\\pack.ini", "", "Moon\\art\\", "", "Moon\\art\\a.txt", "");
    assert_lists("moon.zip", "art/a.txt pack.ini ");
    ZIP_OF("./", "", "./old/pack.ini", "", "./pack.ini", "");
    assert_lists("moon.zip", "old/pack.ini pack.ini ");
}

TEST(what_is_no_pack_is_named_so) {
    put_text("plain/level.txt", "text");
    assert_false(path_is_pack("plain"));
    assert_false(path_is_pack("plain/level.txt"));
    assert_refused("plain", "plain: not a pack: it has no pack.ini");
    assert_refused("plain/level.txt", "cannot be read as a zip");
    assert_refused("gone.zip", "No such file");
    assert_int_equal(mkfifo("pipe.zip", S_IRWXU), 0);
    assert_refused("pipe.zip", "not a folder or a zip");
    ZIP_OF("level.txt", "");
    assert_refused("moon.zip", "it has no pack.ini");
    ZIP_OF("a/pack.ini", "", "b/pack.ini", "");
    assert_refused("moon.zip", "holds 2 packs");
    ZIP_OF("pack.ini", "", "a/b", "", "a\\b", "");
    assert_refused("moon.zip", "holds a/b twice");
}

TEST(nothing_outside_is_reached) {
    static const char *const names[] = {"../a", "art/../../a", "/a", "\\a", "C:\\a", "..\\a"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        ZIP_OF("pack.ini", "", names[i], "");
        assert_refused("moon.zip", "leads out of the pack");
    }
    ZIP_OF("pack.ini", "../secret/a.txt");
    set_in_zip("PK\1\2", 38, 0120777U << 16);
    assert_refused("moon.zip", "is a link");

    put_text("secret/a.txt", "secret");
    put_text("moon/art/a.txt", "art");
    PackFiles *files = open_pack("moon");
    assert_int_equal(rename("moon/art", "old"), 0);
    assert_int_equal(symlink("../secret", "moon/art"), 0);
    assert_unreadable(files, "art/a.txt", 99, "moon/art: a link");
    pack_files_close(files);
    assert_refused("moon", "moon/art: a pack may hold only files and folders");
}

TEST(a_folder_past_a_limit_is_refused) {
    put_text("moon/1/2/3/4/5/6/7/8/a", "");
    assert_lists("moon", "1/2/3/4/5/6/7/8/a pack.ini ");
    assert_int_equal(truncate("moon/1/2/3/4/5/6/7/8/a", PACK_MAX_BYTES), 0);
    assert_refused("moon", "limit of 256 MiB");
    assert_int_equal(rename("moon/1/2/3/4/5/6/7/8/a", "moon.zip"), 0);
    assert_refused("moon.zip", "limit of 128 MiB");
    put_text("moon/1/2/3/4/5/6/7/8/9/a", "");
    assert_refused("moon", "more than 8 folders deep");
    assert_int_equal(rename("moon/1", "away"), 0);
    for (int32_t i = 1; i < PACK_MAX_FILES; i++) {
        Path path;
        assert_true(path_format(&path, NULL, "moon/%d", i));
        put_text(path.text, "");
    }
    zip_moon();
    pack_files_close(open_pack("moon.zip"));
    put_text("moon/one more", "");
    assert_refused("moon", "limit of 4096 files");
}

TEST(a_zip_with_an_endless_list_is_refused_unread) {
    zip_t *zip = zip_open("moon.zip", ZIP_CREATE, NULL);
    for (int32_t i = 0; i < 100; i++) {
        static char name[60000];
        snprintf(name, sizeof name, "%59999d", i);
        assert_true(zip_file_add(zip, name, zip_source_buffer(zip, "", 0, 0), 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    assert_refused("moon.zip", "its list of files is too long");
}

TEST(a_zip_that_lies_is_found_out) {
    enum {
        CHECKSUM = 16,
        PACKED_SIZE = 20,
        SIZE = 24
    };
    static const struct {
        size_t field;
        uint32_t value;
        const char *refusal; /* null if it only shows on reading */
    } lies[] = {{SIZE, 10, NULL},
                {SIZE, 5000, NULL},
                {CHECKSUM, 1, NULL},
                {SIZE, 4000000000U, "limit of 256 MiB"},
                {PACKED_SIZE, 100000, "claim more bytes"}};
    char text[1000] = "";
    memset(text, 'a', sizeof text - 1);
    for (int32_t i = 0; i < COUNT_OF(lies); i++) {
        ZIP_OF("pack.ini", text);
        set_in_zip("PK\1\2", lies[i].field, lies[i].value);
        if (lies[i].refusal != NULL) {
            assert_refused("moon.zip", lies[i].refusal);
            continue;
        }
        PackFiles *files = open_pack("moon.zip");
        assert_unreadable(files, "pack.ini", 1 << 20, "moon.zip/pack.ini: damaged");
        pack_files_close(files);
    }
}

TEST(the_stamp_follows_every_file_and_nothing_else) {
    assert_int_equal(pack_files_stamp("gone"), 0);
    put_text("moon/art/a.txt", "one");
    const uint64_t first = pack_files_stamp("moon");
    put_text("moon/art/.a.txt.swp", "");
    assert_int_equal(pack_files_stamp("moon"), first);
    assert_int_equal(rename("moon/art/a.txt", "moon/art/b.txt"), 0);
    const uint64_t renamed = pack_files_stamp("moon");
    assert_int_not_equal(renamed, first);
    zip_moon();
    const uint64_t zipped = pack_files_stamp("moon.zip");
    put_text("moon/art/b.txt", "three");
    assert_int_not_equal(pack_files_stamp("moon"), renamed);
    zip_moon();
    assert_int_not_equal(pack_files_stamp("moon.zip"), zipped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_folder_and_its_zip_hold_the_same),
        WORKSHOP_TEST(what_tools_leave_behind_is_not_listed),
        WORKSHOP_TEST(what_is_no_pack_is_named_so),
        WORKSHOP_TEST(nothing_outside_is_reached),
        WORKSHOP_TEST(a_folder_past_a_limit_is_refused),
        WORKSHOP_TEST(a_zip_with_an_endless_list_is_refused_unread),
        WORKSHOP_TEST(a_zip_that_lies_is_found_out),
        WORKSHOP_TEST(the_stamp_follows_every_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
