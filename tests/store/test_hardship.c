/* Nothing is lost to a kill, a full disk, a folder that cannot be written or a missing HOME. */
#include <dirent.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "store/home.h"
#include "store/profile.h"
#include "store/replay_list.h"
#include "store/save.h"
#include "store/saved_games.h"

#define SAVE_NAME "19700101-000000-custom-00000000.save"

static int32_t tick_saved_in(const char *path) {
    Run run;
    assert_ok(save_read(&run, testing_catalogue(), path, &error));
    const int32_t tick = run.world->run.tick;
    run_close(&run);
    return tick;
}

static int32_t count_files(const char *path) {
    DIR *folder = opendir(path);
    assert_ok(folder != NULL);
    int32_t count = -2; /* for . and .. */
    while (readdir(folder) != NULL) {
        count++;
    }
    closedir(folder);
    return count;
}

/* Saves one tick after another, and says which before each. */
_Noreturn static void save_for_ever(Run *run, const char *path, int reports) {
    for (;;) {
        const int32_t tick = ++run->world->run.tick;
        if (write(reports, &tick, sizeof tick) != sizeof tick || !save_write(run, path, NULL)) {
            _exit(1);
        }
    }
}

/* Returns the tick that was being saved. */
static int32_t kill_while_saving(Run *run, const char *path, long delay_nanos) {
    int reports[2];
    assert_int_equal(pipe(reports), 0);
    const pid_t child = fork();
    assert_ok(child >= 0);
    if (child == 0) {
        close(reports[0]);
        save_for_ever(run, path, reports[1]);
    }
    close(reports[1]);
    int32_t tick = 0;
    const bool has_begun = read(reports[0], &tick, sizeof tick) == sizeof tick;
    nanosleep(&(struct timespec){.tv_nsec = delay_nanos}, NULL);
    int status = 0;
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(has_begun && WIFSIGNALED(status));
    while (read(reports[0], &tick, sizeof tick) == sizeof tick) {
    }
    close(reports[0]);
    return tick;
}

TEST(two_hundred_kills_each_leave_the_old_save_or_the_new) {
    Run run = zoo_run(ZOO_RAID, 100);
    Rng rng = rng_seeded(1);
    assert_ok(save_write(&run, home_path("game"), &error));
    assert_ok(save_write(&run, home_path("game"), &error));
    for (int32_t kills = 0; kills < 200; kills++) {
        const int32_t newest = kill_while_saving(&run, home_path("game"), rng_below(&rng, 6000000));
        run.world->run.tick = tick_saved_in(home_path("game"));
        assert_in_range(run.world->run.tick, newest - 1, newest);
        assert_true(tick_saved_in(home_path("game.bak")) <= run.world->run.tick);
    }
    /* The next write clears away the drafts of the dead. */
    assert_ok(save_write(&run, home_path("game"), &error));
    assert_int_equal(count_files(home_path("")), 2);
    run_close(&run);
}

/* Tries a save, a score and a replay. Returns how many of the three failures were told. */
static int32_t count_failures_told(Run *run) {
    Store *store = store_open(testing_catalogue(), NULL);
    Recorder *recorder = recorder_create(run, NULL);
    if (store == NULL || recorder == NULL) {
        return 0;
    }
    static Scene scene;
    scene = (Scene){.hud = {.mode = mode_find("endless"), .score = 5}};
    int32_t told = 0;
    SaveSlot slot = {0};
    slot_save(store, &slot, testing_content(), run->world);
    told += !store_flush(store, &error) && strstr(error.message, "The game was not saved: ");
    profile_add_score(store, &scene, (Digest){1, 0}, "Ada");
    told += !store_flush(store, &error) && strstr(error.message, "Your progress was not saved: ");
    replay_list_add(store, recorder);
    told += !store_flush(store, &error) && strstr(error.message, "The replay was not saved: ");
    recorder_free(recorder);

    Run old = {0};
    slot_release(store, &slot);
    const bool can_continue =
        slot_load(store, &slot, &(SavedGame){.file = SAVE_NAME}, false, &old, NULL) == SLOT_LOADED;
    run_close(&old);
    store_close(store);
    return can_continue ? told : 0;
}

/* The hardship befalls a child process, with a save and a score already on the disk. */
static void assert_nothing_lost_to(bool (*hardship)(void)) {
    const Scene scene = {.hud = {.mode = mode_find("endless"), .score = 900}};
    Run run = zoo_run(ZOO_RAID, 10);
    Store *store = open_store();
    SaveSlot slot = {0};
    slot_save(store, &slot, testing_content(), run.world);
    slot_release(store, &slot);
    profile_add_score(store, &scene, (Digest){2, 0}, "Bo");
    assert_flushes(store);
    store_close(store);
    const int32_t files = count_files(home_path("saves"));
    zoo_step(&run, 10);

    const pid_t child = fork();
    assert_ok(child >= 0);
    if (child == 0) {
        _exit(hardship() ? count_failures_told(&run) : 0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(chmod(home_path(""), 0700) | chmod(home_path("saves"), 0700), 0);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 3);
    assert_int_equal(tick_saved_in(home_path("saves/" SAVE_NAME)), 10);
    assert_int_equal(count_files(home_path("saves")), files);
    store = open_store();
    assert_int_equal(profile_table(store, "", mode_find("endless")).rows[0].score, 900);
    store_close(store);
    run_close(&run);
}

/* Like a full disk, this lets a file be made and begun, and then fails a write. */
static bool fill_disk(void) {
    return signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
           setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40}) == 0;
}

TEST(a_full_disk_loses_nothing_and_is_told) {
    assert_nothing_lost_to(fill_disk);
}

/* Root may write anywhere, so it becomes nobody. */
static bool forbid_writing(void) {
    enum {
        NOBODY = 65534
    };
    return chmod(home_path(".."), 0755) == 0 && chmod(home_path("saves"), 0555) == 0 &&
           chmod(home_path(""), 0555) == 0 && (getuid() != 0 || setuid(NOBODY) == 0);
}

TEST(a_read_only_folder_loses_nothing_and_is_told) {
    umask(022);
    assert_nothing_lost_to(forbid_writing);
}

static void assert_paths(const char *home) {
    Path expected;
    Path found;
    assert_ok(path_format(&expected, &error, "%s/.local/share/saucerfall/saves", home));
    assert_ok(data_path(&found, "saves", &error));
    assert_string_equal(found.text, expected.text);
    assert_ok(path_format(&expected, &error, "%s/.config/saucerfall/a.ini", home));
    assert_ok(config_path(&found, "a.ini", &error));
    assert_string_equal(found.text, expected.text);
}

TEST(odd_variables_are_passed_over_for_the_home_folder) {
    assert_int_equal(setenv("HOME", "/home/zoë", 1) | setenv("XDG_DATA_HOME", "", 1) |
                         setenv("XDG_CONFIG_HOME", "relative", 1),
                     0);
    assert_paths("/home/zoë");
    assert_int_equal(unsetenv("HOME"), 0);
    const struct passwd *account = getpwuid(getuid());
    if (account != NULL) {
        assert_paths(account->pw_dir);
    } else {
        assert_false(data_path(&(Path){""}, "saves", &error));
        assert_error_has("set HOME");
    }
}

TEST(a_link_is_written_through) {
    Run run = zoo_run(ZOO_RAID, 0);
    assert_ok(save_write(&run, home_path("real"), &error));
    assert_int_equal(symlink("real", home_path("link")), 0);
    zoo_step(&run, 3);
    assert_ok(save_write(&run, home_path("link"), &error));
    assert_int_equal(tick_saved_in(home_path("real")), 3);
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(two_hundred_kills_each_leave_the_old_save_or_the_new),
        HOME_TEST(a_full_disk_loses_nothing_and_is_told),
        HOME_TEST(a_read_only_folder_loses_nothing_and_is_told),
        HOME_TEST(odd_variables_are_passed_over_for_the_home_folder),
        HOME_TEST(a_link_is_written_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
