#include "app/progress.h"

#include <string.h>

#include "app/medals.h"

enum {
    TAG_BYTES = 4,
};

bool progress_read_level(Level *level, const Content *content, int32_t index, Error *error) {
    const LevelOrder order = {content, content->levels[index].id, .seed = 1, .depth = 1};
    return campaign_mode.make_level(level, &order, error);
}

static const char *name_in_pack(const Content *content, int32_t level) {
    const char *colon = strchr(content->levels[level].id, ':');
    return colon != NULL ? colon + 1 : content->levels[level].id;
}

ShortText progress_level_tag(const Content *content, int32_t level) {
    for (int32_t other = 0; other < content->level_count; other++) {
        if (strlen(name_in_pack(content, other)) > TAG_BYTES) {
            return short_text("%d", level + 1);
        }
    }
    return short_text("%s", name_in_pack(content, level));
}

int32_t progress_chapter_start(const Content *content, int32_t level) {
    while (level > 0 && content_story_before(content, level) == NULL) {
        level--;
    }
    return level;
}

LevelRecord progress_record(const Store *store, const Content *content, int32_t level) {
    return profile_level(store, content->levels[level].id);
}

bool progress_is_open(const Store *store, const Content *content, int32_t level) {
    return level == 0 || progress_record(store, content, level - 1).won ||
           progress_record(store, content, level).won;
}

PackProgress progress_of(const Store *store, const Content *content) {
    PackProgress progress = {0};
    /* Each of the game's own raids has a medal of its own; a pack's need not. */
    const int32_t wanted = content_is_base(content) ? MEDAL_ALL : MEDAL_ALL & ~MEDAL_OWN;
    int32_t first_imperfect = 0;
    for (int32_t level = content->level_count - 1; level >= 0; level--) {
        const LevelRecord record = progress_record(store, content, level);
        progress.won += record.won != 0;
        progress.next = record.won ? progress.next : level;
        first_imperfect = (record.medals & wanted) == wanted ? first_imperfect : level;
        progress.medals += medals_in(record.medals);
    }
    progress.next = progress.won == content->level_count ? first_imperfect : progress.next;
    return progress;
}
