/* The keys that give things their words, looks and sounds. */
#include <string.h>

#include "content/keys.h"
#include "sim/measures.h"

#define TITLE_KEY(Type)                                                                            \
    {                                                                                              \
        KEY_AT("title", Type, named.title), .type = KEY_TEXT, .low = 1, .high = TITLE_BYTES,       \
                                            .is_own = true                                         \
    }

enum {
    TITLE_BYTES = 64,
    SENTENCE_BYTES = 240,
    STORY_BYTES = 1000,
};

const Key kind_info_keys[] = {
    TITLE_KEY(KindInfo),
    TEXT_KEY(KindInfo, habits, SENTENCE_BYTES),
    TEXT_KEY(KindInfo, advice, SENTENCE_BYTES),
    TEXT_KEY(KindInfo, second_hint, HINT_BYTES - 1),
    TEXT_KEY(KindInfo, third_hint, HINT_BYTES - 1),
    {0},
};

const Key tile_info_keys[] = {
    TITLE_KEY(TileInfo),
    {KEY_AT("symbol", TileInfo, symbol), .type = KEY_TEXT, .high = TITLE_BYTES, .is_own = true},
    TEXT_KEY(TileInfo, about, SENTENCE_BYTES),
    {0},
};

const Key perk_info_keys[] = {
    TITLE_KEY(PerkInfo),
    TEXT_KEY(PerkInfo, about, SENTENCE_BYTES),
    {0},
};

const Key feat_info_keys[] = {
    TITLE_KEY(FeatInfo),
    {KEY_AT("counts", FeatInfo, counts), .type = KEY_CHOICE, .high = MEASURE_COUNT - 1,
     .choices = measure_names},
    NUMBER_KEY(FeatInfo, amount, 1, 1000000),
    NAMES_KEY(FeatInfo, unlocks, SORT_PERK),
    {0},
};

const Key theme_info_keys[] = {
    TITLE_KEY(ThemeInfo),
    FLAG_KEY(ThemeInfo, is_sky),
    {0},
};

static bool read_picture(Content *content, char *text, void *member, Error *cause) {
    return diorama_read(member, content, text, cause);
}

static bool has_music(const PackFiles *files, const char *name) {
    int32_t at = 0;
    const char *file = NULL;
    while ((file = pack_files_next(files, "sound/music/", &at)) != NULL &&
           strcmp(pack_name_stem(file).text, name) != 0) {
    }
    return file != NULL;
}

static bool read_music(Content *content, char *text, void *member, Error *cause) {
    *(const char **)member = content_keep_text(content, text);
    return has_music(content->files, text) || has_music(content->base->files, text) ||
           error_set(cause, "there is no music `%s` in sound/music, the pack's or the game's",
                     text);
}

const Key story_info_keys[] = {
    TITLE_KEY(StoryInfo),
    TEXT_KEY(StoryInfo, before, ID_BYTES),
    TEXT_KEY(StoryInfo, text, STORY_BYTES),
    {KEY_AT("picture", StoryInfo, picture), .type = KEY_CUSTOM, .read = read_picture},
    {KEY_AT("music", StoryInfo, music), .type = KEY_CUSTOM, .read = read_music},
    {0},
};

const Key pack_info_keys[] = {
    TITLE_KEY(PackInfo),
    TEXT_KEY(PackInfo, about, SENTENCE_BYTES),
    TEXT_KEY(PackInfo, author, TITLE_BYTES),
    TEXT_KEY(PackInfo, levels, PACK_MAX_LEVELS *(ID_BYTES + 2)),
    {0},
};
