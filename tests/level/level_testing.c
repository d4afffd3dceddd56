#include "level/level_testing.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "level/check/check.h"
#include "level/keys/setting.h"
#include "level/same_level.h"

extern char **environ;

static Path scratch;

int scratch_enter(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    const bool ok = path_format(&scratch, NULL, "%s/saucerfall é XXXXXX",
                                temporary != NULL ? temporary : "/tmp") &&
                    mkdtemp(scratch.text) != NULL && chdir(scratch.text) == 0;
    return ok ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return chdir("/") == 0 ? nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *format, ...) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    va_list arguments;
    va_start(arguments, format);
    assert_true(vfprintf(file, format, arguments) >= 0);
    va_end(arguments);
    assert_int_equal(fclose(file), 0);
}

void write_png_header(const char *path, int32_t width, int32_t height) {
    uint8_t header[33] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    for (int32_t i = 0; i < 4; i++) {
        header[19 - i] = (uint8_t)(width >> 8 * i);
        header[23 - i] = (uint8_t)(height >> 8 * i);
    }
    write_bytes(path, header, sizeof header);
}

Content *try_pack(const char *sections, Problems *problems) {
    static const char *const folders[] = {"pack", "pack/levels", "pack/art"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        assert_true(mkdir(folders[i], 0700) == 0 || errno == EEXIST);
    }
    write_text("pack/pack.ini", "%s\n[pack]\ntitle = Test\n", sections);
    return content_load(testing_content(), "pack", problems);
}

Content *make_pack(const char *sections) {
    Problems problems = {0};
    Content *content = try_pack(sections, &problems);
    assert_string_equal(buffer_text(&problems.errors.messages), "");
    assert_non_null(content);
    problems_free(&problems);
    return content;
}

Path source_path(const char *name) {
    const char *source = getenv("SAUCERFALL_SOURCE");
    Path path = {""};
    assert_true(source != NULL && path_format(&path, NULL, "%s/%s", source, name));
    return path;
}

int run_program(const char *const *arguments) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    assert_int_equal(setenv("QT_QPA_PLATFORM", "offscreen", 1), 0);
    assert_int_equal(setenv("XDG_CONFIG_HOME", scratch.text, 1), 0);
    assert_int_equal(setenv("XDG_DATA_HOME", scratch.text, 1), 0);
    assert_int_equal(posix_spawn_file_actions_init(&actions), 0);
    assert_int_equal(posix_spawn_file_actions_addopen(&actions, 1, "stdout", flags, 0600), 0);
    assert_int_equal(posix_spawn_file_actions_addopen(&actions, 2, "stderr", flags, 0600), 0);
    pid_t child = 0;
    const int fault =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0) {
        return -1;
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

Draft read_clean(const char *text) {
    Draft draft;
    const bool is_whole = level_file_parse(&draft, testing_content(), text, strlen(text), "map");
    assert_string_equal(buffer_text(&draft.problems.errors.messages), "");
    assert_true(is_whole);
    return draft;
}

static Draft read_formatted(const char *format, va_list arguments) {
    char text[8192];
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    return read_clean(text);
}

Draft read_map(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Draft draft = read_formatted(format, arguments);
    va_end(arguments);
    return draft;
}

void assert_map_reads_as(const char *expected, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Draft draft = read_formatted(format, arguments);
    va_end(arguments);
    assert_map(&draft.level, expected);
    draft_free(&draft);
}

static Draft read_and_check(const char *text) {
    Draft draft;
    if (level_file_parse(&draft, testing_content(), text, strlen(text), "map")) {
        level_check(&draft.level, draft.lines, &draft.problems);
    }
    return draft;
}

void assert_problems(const char *text, const char *expected) {
    Draft draft = read_and_check(text);
    Buffer all = {0};
    buffer_printf(&all, "%s%s", buffer_text(&draft.problems.errors.messages),
                  buffer_text(&draft.problems.warnings.messages));
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
    draft_free(&draft);
}

void assert_refused(const char *text, const char *words) {
    Draft draft = read_and_check(text);
    Error error = {"no error"};
    problems_are_harmless(&draft.problems, &error);
    assert_contains(error.message, words);
    draft_free(&draft);
}

void assert_map(const Level *level, const char *expected) {
    Buffer printed = {0};
    map_print(level->map, level->content->tiles, NULL, 0, &printed);
    assert_string_equal(buffer_text(&printed), expected);
    buffer_free(&printed);
}

void assert_thing(const Level *level, int32_t index, Kind kind, int32_t x, int32_t y) {
    assert_true(index < level->thing_count);
    assert_string_equal(content_name(level->content, SORT_KIND, level->things[index].kind),
                        content_name(level->content, SORT_KIND, kind));
    assert_int_equal(level->things[index].square.x, x);
    assert_int_equal(level->things[index].square.y, y);
}

void assert_route(const Level *level, int32_t index, const char *expected) {
    Buffer route = {0};
    setting_write(level, &level->things[index], SETTING_ROUTE, &route);
    assert_string_equal(buffer_text(&route), expected);
    buffer_free(&route);
}

void assert_same_level(const Level *a, const Level *b) {
    Error difference = {""};
    same_level(a, b, &difference);
    assert_string_equal(difference.message, "");
}

void assert_contains(const char *text, const char *words) {
    if (strstr(text, words) == NULL) {
        fail_msg("expected `%s` in: %s", words, text);
    }
}
