#include "content/diorama.h"

#include <string.h>

#include "base/text.h"
#include "content/keys.h"

enum {
    MOST_WORDS = 5,
    REACH_ACROSS = 120,
    REACH_UP = 70,
    REACH_DOWN = 10,
};

static const char *const poses[POSE_COUNT + 1] = {"idle",    "move", "warn",  "attack",
                                                  "special", "hurt", "death", "sleep"};
static const char *const facings[DIRECTION_COUNT] = {
    [EAST] = "east", [SOUTH] = "south", [WEST] = "west", [NORTH] = "north"};

/* Returns how many there are, up to one more than MOST_WORDS. */
static int32_t cut_words(char *text, const char *words[MOST_WORDS + 1]) {
    int32_t count = 0;
    while (*text != '\0' && count <= MOST_WORDS) {
        words[count++] = text;
        text += strcspn(text, " \t");
        while (*text == ' ' || *text == '\t') {
            *text++ = '\0';
        }
    }
    return count;
}

static bool read_subject(DioramaFigure *figure, const Content *content, const char *name,
                         Error *cause) {
    for (figure->sort = SORT_KIND; figure->sort <= SORT_PERK; figure->sort++) {
        figure->id = content_find(content, figure->sort, name);
        if (figure->id > 0) {
            return true;
        }
    }
    return error_set(cause, "there is no kind, tile or perk `%s`", name);
}

static bool read_figure(DioramaFigure *figure, const Content *content, char *text, Error *cause) {
    const char *words[MOST_WORDS + 1] = {0};
    const int32_t count = cut_words(text, words);
    if (count < 3 || count > MOST_WORDS) {
        return error_set(cause, "write the figure `%s` as NAME [POSE] [FACING] X Y", text);
    }
    for (int32_t i = 1; i < count - 2; i++) {
        const int32_t facing = text_find_name(words[i], facings, DIRECTION_COUNT);
        if (facing >= 0) {
            figure->facing = facing;
        } else if (!key_read_choice(words[i], poses, &figure->pose, cause)) {
            return false;
        }
    }
    if (!text_to_int(words[count - 2], -REACH_ACROSS, REACH_ACROSS, &figure->at.x) ||
        !text_to_int(words[count - 1], -REACH_UP, REACH_DOWN, &figure->at.y)) {
        return error_set(cause,
                         "the figure `%s` must end with X, from %d to %d, and Y, from %d to %d",
                         text, -REACH_ACROSS, REACH_ACROSS, -REACH_UP, REACH_DOWN);
    }
    return read_subject(figure, content, words[0], cause);
}

static bool read_items(Diorama *diorama, const Content *content, char *rest, Error *cause) {
    char *item = key_next_item(&rest);
    if (!key_read_name(content, SORT_THEME, item != NULL ? item : "", &diorama->theme, cause)) {
        return false;
    }
    while ((item = key_next_item(&rest)) != NULL) {
        if (diorama->count == DIORAMA_FIGURES) {
            return error_set(cause, "a picture has at most %d figures", DIORAMA_FIGURES);
        }
        if (!read_figure(&diorama->figures[diorama->count], content, item, cause)) {
            return false;
        }
        diorama->count++;
    }
    return true;
}

bool diorama_read(Diorama *diorama, const Content *content, const char *text, Error *cause) {
    Buffer copy = {0};
    buffer_append(&copy, text, strlen(text) + 1);
    *diorama = (Diorama){0};
    const bool ok = copy.failed ? error_set(cause, "out of memory")
                                : read_items(diorama, content, (char *)copy.bytes, cause);
    buffer_free(&copy);
    return ok;
}
