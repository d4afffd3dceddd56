#include "content/content.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "content/translations.h"
#include "sim/effects/effect.h"
#include "sim/goals/goal.h"

const char *const sort_nouns[SORT_COUNT] = {
    [SORT_NUMBER] = "number",   [SORT_KIND] = "kind",   [SORT_TILE] = "tile",
    [SORT_PERK] = "perk",       [SORT_THEME] = "world", [SORT_CLASS] = "class",
    [SORT_EFFECT] = "effect",   [SORT_GOAL] = "goal",   [SORT_MODE] = "mode",
    [SORT_ELEMENT] = "element",
};

const char *content_keep_text(Content *content, const char *text) {
    char *copy = strdup(text);
    buffer_append(&content->texts, &copy, sizeof copy);
    content->texts.failed |= copy == NULL;
    if (content->texts.failed) {
        free(copy);
        return "";
    }
    return copy;
}

void content_free(Content *content) {
    if (content != NULL) {
        for (int32_t i = 0; i < ROW_COUNT(char *, content->texts); i++) {
            free(ROWS(char *, content->texts)[i]);
        }
        buffer_free(&content->texts);
        translations_free(content);
        pack_files_close(content->files);
        free(content);
    }
}

int32_t content_count(const Content *content, Sort sort) {
    const int32_t counts[SORT_COUNT] = {
        [SORT_KIND] = content->tuning.kind_count, [SORT_TILE] = content->tuning.tile_count,
        [SORT_PERK] = content->tuning.perk_count, [SORT_THEME] = content->theme_count,
        [SORT_CLASS] = entity_class_count,        [SORT_EFFECT] = effect_class_count,
        [SORT_GOAL] = goal_class_count,           [SORT_ELEMENT] = content->element_count,
    };
    return counts[sort];
}

const Named *content_named(const Content *content, Sort sort, int32_t id) {
    switch (sort) {
    case SORT_KIND:
        return &content->kinds[id].named;
    case SORT_TILE:
        return &content->tile_infos[id].named;
    case SORT_PERK:
        return &content->perks[id].named;
    case SORT_ELEMENT:
        return &content->elements[id];
    case SORT_THEME:
        return &content->themes[id].named;
    default:
        return NULL;
    }
}

const char *content_name(const Content *content, Sort sort, int32_t id) {
    switch (sort) {
    case SORT_CLASS:
        return entity_classes[id]->name;
    case SORT_EFFECT:
        return effect_classes[id]->name;
    case SORT_GOAL:
        return goal_classes[id]->name;
    default:
        return content_named(content, sort, id)->name;
    }
}

int32_t content_find(const Content *content, Sort sort, const char *name) {
    const int32_t count = content_count(content, sort);
    for (int32_t id = 0; id < count; id++) {
        if (text_same_name(name, content_name(content, sort, id))) {
            return id;
        }
    }
    return -1;
}

int32_t content_find_level(const Content *content, const char *id) {
    for (int32_t level = 0; level < content->level_count; level++) {
        if (text_same_name(id, content->levels[level].id)) {
            return level;
        }
    }
    return -1;
}

const StoryInfo *content_story_before(const Content *content, int32_t level) {
    const char *id = level < content->level_count ? content->levels[level].id : "";
    const char *colon = strchr(id, ':');
    for (int32_t story = 0; story < content->story_count; story++) {
        if (text_same_name(content->stories[story].before, colon != NULL ? colon + 1 : id)) {
            return &content->stories[story];
        }
    }
    return NULL;
}
