#include "store/home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "store/tampering/surgery.h"

Error error;
static Path home;

_Noreturn void stop_test(const char *call) {
    fail_msg("%s: %s", call, error.message);
    abort();
}

int home_setup(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    const bool ok =
        path_format(&home, NULL, "%s/saucerfall-é-XXXXXX", temporary ? temporary : "/tmp") &&
        mkdtemp(home.text) != NULL && setenv("XDG_DATA_HOME", home.text, 1) == 0;
    return ok ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int home_teardown(void **state) {
    (void)state;
    return nftw(home.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *home_path(const char *name) {
    static Path paths[8];
    static int32_t next;
    Path *path = &paths[next++ % COUNT_OF(paths)];
    assert_ok(data_path(path, "", &error) && folder_create(path->text, &error));
    assert_ok(data_path(path, name, &error));
    return path->text;
}

Buffer read_file(const char *path) {
    Buffer contents = {0};
    assert_ok(file_read(path, FILE_MAX_BYTES, &contents, &error));
    return contents;
}

void write_file(const char *path, const Buffer *contents) {
    assert_ok(safe_write(path, contents, WRITE_FOLDERS, &error));
}

void flip_middle_byte(const char *path) {
    Buffer file = read_file(path);
    file.bytes[file.size / 2] ^= 0x10;
    write_file(path, &file);
    buffer_free(&file);
}

void make_newer(const char *path) {
    Buffer file = read_file(path);
    Patient patient;
    surgery_open(&patient, &file);
    buffer_free(&file);
    patient.organs[0].head.version = 999;
    file = surgery_close(&patient);
    write_file(path, &file);
    buffer_free(&file);
}

Store *open_store(void) {
    Store *store = store_open(testing_catalogue(), &error);
    assert_ok(store != NULL);
    return store;
}

void assert_flushes(Store *store) {
    assert_ok(store_flush(store, &error));
}

void zoo_step(Run *run, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Input input = zoo_input(run->world);
        assert_ok(run_step(run, &input, &error));
    }
}

Run zoo_run(int32_t game, int32_t ticks) {
    Run run = {.content = testing_content(), .world = zoo_open(zoo_stock(), game)};
    zoo_step(&run, ticks);
    return run;
}

void assert_error_has(const char *words) {
    if (strstr(error.message, words) == NULL) {
        fail_msg("expected \"%s\" in \"%s\"", words, error.message);
    }
}

static void assert_same_rows(const void *a, const void *b, int32_t count, size_t size) {
    assert_true(count == 0 || memcmp(a, b, (size_t)count * size) == 0);
}

void assert_same_scene(const Scene *a, const Scene *b) {
    assert_int_equal(a->tick, b->tick);
    assert_same_rows(&a->canvas, &b->canvas, 1, sizeof(Point));
    assert_same_rows(&a->view, &b->view, 1, sizeof(Rect));
    assert_string_equal(a->label.name, b->label.name);
    assert_string_equal(a->label.hint, b->label.hint);
    assert_same_rows(&a->terrain, &b->terrain, 1, offsetof(Terrain, revision) + sizeof(int32_t));
    assert_same_rows(a->terrain.cells, b->terrain.cells, a->terrain.width * a->terrain.height,
                     sizeof(Cell));
    assert_same_rows(&a->hud, &b->hud, 1, sizeof(Hud));
    assert_int_equal(a->pointer_count, b->pointer_count);
    assert_same_rows(a->pointers, b->pointers, a->pointer_count, sizeof(Point));
    assert_int_equal(a->actor_count, b->actor_count);
    assert_same_rows(a->actors, b->actors, a->actor_count, sizeof(SceneActor));
}

void assert_same_events(Events a, Events b) {
    assert_int_equal(a.count, b.count);
    assert_same_rows(a.items, b.items, a.count, sizeof(Event));
}
