#include "app/sandbox.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "testing.h"

static Path home;
static Buffer last_read;

int sandbox_open(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    assert_true(path_format(&home, NULL, "%s/saucerfall Zoë 星-XXXXXX",
                            temporary != NULL && *temporary != '\0' ? temporary : "/tmp"));
    assert_non_null(mkdtemp(home.text));
    return setenv("HOME", home.text, 1) | unsetenv("XDG_CONFIG_HOME") | unsetenv("XDG_DATA_HOME") |
           unsetenv("XDG_STATE_HOME") | setenv("SDL_AUDIODRIVER", "dummy", 1);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int sandbox_close(void **state) {
    (void)state;
    buffer_free(&last_read);
    return nftw(home.text, remove_one, 16, FTW_DEPTH | FTW_PHYS);
}

const char *sandbox_path(const char *name) {
    static Path paths[16];
    static size_t next;
    Path *path = &paths[next++ % 16];
    assert_true(path_format(path, NULL, "%s/%s", home.text, name));
    return path->text;
}

const char *sandbox_write(const char *name, const char *text) {
    Path folder;
    for (const char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        assert_true(path_format(&folder, NULL, "%s/%.*s", home.text, (int)(slash - name), name));
        mkdir(folder.text, 0700);
    }
    const char *path = sandbox_path(name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *sandbox_read(const char *name) {
    Path path;
    assert_true(path_format(&path, NULL, "%s/%s", home.text, name));
    buffer_free(&last_read);
    return file_read(path.text, 1 << 26, &last_read, NULL) ? buffer_text(&last_read) : "";
}

int32_t sandbox_count_files(const char *folder) {
    DIR *listing = opendir(sandbox_path(folder));
    if (listing == NULL) {
        return 0;
    }
    int32_t count = 0;
    for (struct dirent *file = readdir(listing); file != NULL; file = readdir(listing)) {
        count += file->d_name[0] != '.';
    }
    closedir(listing);
    return count;
}

const char *sandbox_arena(void) {
    return sandbox_write("arena.txt", "name: Arena\n[map]\n"
                                      "###################\n"
                                      "#$#...............#\n"
                                      "#.#...............#\n"
                                      "#.................#\n"
                                      "#.................#\n"
                                      "#........A........#\n"
                                      "#.................#\n"
                                      "#.................#\n"
                                      "#.................#\n"
                                      "#.................#\n"
                                      "###################\n");
}

const char *sandbox_death_trap(void) {
    return sandbox_write("trap.txt", "name: Trap\n[map]\n"
                                     "#########\n"
                                     "#A.....$#\n"
                                     "#########\n"
                                     "[things]\n"
                                     "goblin 3 1 damage=1000 health=1000\n");
}
