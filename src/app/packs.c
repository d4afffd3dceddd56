#include "app/packs.h"

#include "app/files.h"
#include "present/pack_media.h"

static bool check_media(App *app, const Content *content, Error *error) {
    if (content_is_base(content) || content == app->packs.checked) {
        return true;
    }
    Problems problems = {.file = pack_files_path(content->files)};
    pack_media_check(content, &problems);
    const bool ok = problems_are_harmless(&problems, error);
    problems_free(&problems);
    app->packs.checked = ok ? content : NULL;
    return ok;
}

const Content *packs_find(App *app, const char *name, Error *error) {
    const Content *content = catalogue_find(app_catalogue(app), name, error);
    return content != NULL && check_media(app, content, error) ? content : NULL;
}

void packs_use(App *app, const Content *content) {
    if (content == app->content) {
        return;
    }
    Error error;
    if (!check_media(app, content, &error)) {
        app_warn(app, "%s", error.message);
    }
    app->content = content;
    app->painter.court_theme = -1;
    pack_atlas_use(&app->packs.sprites, content);
    sound_use_content(app->sound, content);
}

void packs_watch(App *app, const Content *content) {
    file_watch_start(&app->pack_watch,
                     content_is_base(content) ? "" : pack_files_path(content->files));
}

void packs_tidy(App *app, const Content *in_use) {
    if (app->content != in_use) {
        packs_use(app, app->content->base);
    }
    if (app->packs.checked != in_use) {
        app->packs.checked = NULL;
    }
    files_flush(app); /* a write in the background borrows its game's Content */
    catalogue_drop_stale(app_catalogue(app), in_use);
}
