/* Rewrites the parts of the manual that come from the game's data. */
#include <stdio.h>

#include "base/platform/safe_file.h"
#include "content/catalogue.h"
#include "tools/manual.h"

static bool remake(const Content *content, const char *folder, const char *name, Error *error) {
    Path path;
    Buffer old = {0};
    Buffer fresh = {0};
    const bool ok = path_format(&path, error, "%s/%s", folder, name) &&
                    file_read(path.text, 1 << 20, &old, error) &&
                    manual_refresh(content, buffer_text(&old), &fresh, error) &&
                    (file_holds(path.text, &fresh) || safe_write(path.text, &fresh, 0, error));
    if (!ok) {
        (void)fprintf(stderr, "%s: %s\n", name, error->message);
    }
    buffer_free(&old);
    buffer_free(&fresh);
    return ok;
}

int main(int argc, char **argv) {
    Error error = {"usage: make_manual FOLDER"};
    Catalogue *catalogue = argc == 2 ? catalogue_open(NULL, &error) : NULL;
    if (catalogue == NULL) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    bool ok = true;
    for (const char *const *page = manual_pages; *page != NULL; page++) {
        ok &= remake(catalogue_base(catalogue), argv[1], *page, &error);
    }
    catalogue_close(catalogue);
    return ok ? 0 : 1;
}
