#include "app/install.h"

#include <string.h>

#include "app/flow.h"
#include "base/language.h"
#include "base/platform/clock.h"
#include "base/platform/places.h"
#include "base/platform/process.h"
#include "base/platform/safe_file.h"
#include "base/platform/tree.h"
#include "level/check/pack_levels.h"
#include "present/pack_media.h"

enum {
    CHOICE_KEEP,
    CHOICE_REPLACE,
};

typedef struct Installation {
    Content *content; /* as it was dropped */
    Path folder;      /* the player's `packs` */
    Path target;
    Path rival; /* what has the name now; or empty */
} Installation;

static bool load_and_check(Installation *job, App *app, const char *path, Error *error) {
    Problems problems = {.file = path};
    job->content = content_load(app->content->base, path, &problems);
    if (job->content != NULL) {
        pack_media_check(job->content, &problems);
        pack_levels_check(job->content, &problems);
    }
    const bool ok = problems_are_harmless(&problems, error) && job->content != NULL;
    problems_free(&problems);
    return ok;
}

static bool find_place(Installation *job, Error *error) {
    const char *name = job->content->pack_name;
    if (*name == '.' || pack_name_ends(name, ".zip")) {
        return error_at(error, pack_files_path(job->content->files), 0,
                        "rename it: a pack's name cannot start with a dot, or end in .zip twice");
    }
    Buffer names = {0};
    bool ok = data_path(&job->folder, "packs", error) &&
              path_format(&job->target, error, "%s/%s", job->folder.text, name) &&
              folder_list(job->folder.text, &names, error);
    for (int32_t i = 0; ok && i < ROW_COUNT(FileName, names) && *job->rival.text == '\0'; i++) {
        const char *file = ROWS(FileName, names)[i].text;
        char other[PACK_NAME_BYTES];
        if (*file != '.' && pack_name_of(file, other, NULL) && strcmp(other, name) == 0) {
            ok = path_format(&job->rival, error, "%s/%s", job->folder.text, file);
        }
    }
    buffer_free(&names);
    return ok;
}

static bool hold_the_same(const PackFiles *first, const PackFiles *second, const char *name) {
    Buffer a = {0};
    Buffer b = {0};
    const bool is_same = pack_files_read(first, name, PACK_MAX_BYTES, &a, NULL) &&
                         pack_files_read(second, name, a.size, &b, NULL) && a.size == b.size &&
                         memcmp(buffer_text(&a), buffer_text(&b), a.size) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return is_same;
}

static bool is_installed(const Installation *job) {
    const PackFiles *files = job->content->files;
    PackFiles *rival = pack_files_open(job->rival.text, NULL);
    bool is_same = rival != NULL && pack_files_count(rival) == pack_files_count(files);
    for (int32_t i = 0; is_same && i < pack_files_count(files); i++) {
        is_same = hold_the_same(files, rival, pack_files_name(files, i));
    }
    pack_files_close(rival);
    return is_same;
}

/* PackFiles lists no name that leads out of its folder. */
static bool copy_files(const PackFiles *files, const char *folder, Error *error) {
    bool ok = true;
    for (int32_t i = 0; ok && i < pack_files_count(files); i++) {
        const char *name = pack_files_name(files, i);
        Path path;
        Buffer contents = {0};
        ok = pack_files_read(files, name, PACK_MAX_BYTES, &contents, error) &&
             path_format(&path, error, "%s/%s", folder, name) &&
             safe_write(path.text, &contents, WRITE_FOLDERS, error);
        buffer_free(&contents);
    }
    return ok;
}

/* It may hold the player's own edits, so it is moved and not removed. */
static bool set_rival_aside(const Installation *job, Path *aside, Error *error) {
    const DateText date = date_local(clock_wall_seconds(), "%Y%m%d-%H%M%S");
    const char *name = path_name(job->rival.text);
    Path folder;
    bool ok = data_path(&folder, "replaced-packs", error) && folder_create(folder.text, error) &&
              path_format(aside, error, "%s/%s-%s", folder.text, date.text, name);
    for (int32_t copy = 2; ok && file_exists(aside->text); copy++) {
        ok = path_format(aside, error, "%s/%s-%d-%s", folder.text, date.text, copy, name);
    }
    return ok && file_rename(job->rival.text, aside->text, error);
}

static bool move_in(const Installation *job, const char *staged, Error *error) {
    if (*job->rival.text == '\0') {
        return file_rename(staged, job->target.text, error);
    }
    Path aside;
    if (!set_rival_aside(job, &aside, error)) {
        return false;
    }
    const bool ok = file_rename(staged, job->target.text, error);
    if (!ok) {
        file_rename(aside.text, job->rival.text, NULL);
    }
    return ok;
}

/* The copy is made in a hidden folder, which nothing lists, and appears whole by one rename. */
static bool copy_in(const Installation *job, Error *error) {
    Path staged;
    if (!path_format(&staged, error, "%s/.installing-%d", job->folder.text, process_id())) {
        return false;
    }
    tree_remove(staged.text);
    const bool ok =
        copy_files(job->content->files, staged.text, error) && move_in(job, staged.text, error);
    tree_remove(staged.text);
    return ok;
}

/* A game in progress is not taken from the player. */
static Next welcome(App *app, const Content *content, bool is_new) {
    app_notify(app,
               is_new ? M_("%s is installed, under Modes and Packs.")
                      : M_("%s is installed already, under Modes and Packs."),
               content->pack.named.title);
    return app->game != NULL ? NEXT_STAY : flow_open_pack(app, content->pack_name);
}

static Next answer(App *app, int32_t choice);

static Next ask(const Installation *job) {
    return next_dialog((Dialog){.title = _("Replace the pack?"),
                                .choices = {_("Keep the one I have"), _("Replace it")},
                                .answer = answer},
                       M_("A different `%s` is at %s. If you replace it, it is moved to the folder "
                          "replaced-packs, and your progress stays."),
                       job->content->pack_name, job->rival.text);
}

static Next install(App *app, bool may_replace) {
    Installation job = {0};
    Error error;
    Next next;
    const bool is_ready =
        load_and_check(&job, app, app->dropped_pack.text, &error) && find_place(&job, &error);
    const bool has_rival = is_ready && *job.rival.text != '\0';
    if (has_rival && is_installed(&job)) {
        next = welcome(app, job.content, false);
    } else if (has_rival && !may_replace) {
        next = ask(&job);
    } else if (is_ready && copy_in(&job, &error)) {
        next = welcome(app, job.content, true);
    } else {
        fprintf(stderr, "%s\n", error.message);
        next = next_problem(_("The pack was not installed"), &error);
    }
    content_free(job.content);
    return next;
}

static Next answer(App *app, int32_t choice) {
    return choice == CHOICE_REPLACE ? install(app, true) : NEXT_STAY;
}

Next install_pack(App *app, const char *path) {
    Error error;
    return path_format(&app->dropped_pack, &error, "%s", path)
               ? install(app, false)
               : next_problem(_("The pack was not installed"), &error);
}
