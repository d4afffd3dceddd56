#include "app/high_score.h"

#include <string.h>

#include "app/game/game.h"
#include "base/language.h"
#include "base/text.h"

enum {
    NAME_LETTERS = 12
};

bool high_score_find(const App *app, HighScore *row) {
    const Scene *scene = app->game->scene;
    const int32_t rank = game_rank(app);
    if (rank < 0) {
        return false;
    }
    *row = profile_table(app->store, scene->label.pack, scene->hud.mode).rows[rank];
    return row->score == scene->hud.score;
}

static const char *check_name(const char *text) {
    if (strlen(text) >= PLAYER_NAME_BYTES) {
        return _("That is too long.");
    }
    return *text == '\0' ? _("A name needs a letter or two.") : NULL;
}

static void accept_name(App *app, const char *text) {
    text_copy(app->player_name, sizeof app->player_name, text);
    profile_rename_score(app->store, app->game->scene, app->game->run.world->origin.run, text);
}

Next high_score_ask_name(const App *app) {
    return (Next){.opens = {SCREEN_ENTRY},
                  .prompt = {.title = _("Your name"),
                             .help = _("It goes on this score, and on those to come."),
                             .initial = app->player_name,
                             .max_letters = NAME_LETTERS,
                             .check = check_name,
                             .accept = accept_name}};
}
