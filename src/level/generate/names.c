/* A level's name takes its adjective from the theme and its noun from the style. */
#include <stdio.h>

#include "base/text.h"
#include "content/keys.h"
#include "level/generate/stages.h"

/* Cuts up the list. Empty if it is. */
static const char *pick_word(Site *site, char *list) {
    const char *words[ADJECTIVES_BYTES] = {""};
    int32_t count = 0;
    for (const char *word; (word = key_next_item(&list)) != NULL;) {
        words[count++] = word;
    }
    return words[rng_below(&site->rng, count)];
}

void names_give(Site *site, const Style *style) {
    const ThemePlacing *world = site->world;
    Label *label = &site->level->label;
    char adjectives[ADJECTIVES_BYTES + 1];
    snprintf(adjectives, sizeof adjectives, "%s", world->adjectives);
    const char *adjective = pick_word(site, adjectives);
    const char *noun = style->nouns[rng_below(&site->rng, style->noun_count)];
    char name[sizeof adjectives + NAME_BYTES];
    snprintf(name, sizeof name, "The %s%s%s", adjective, *adjective != '\0' ? " " : "", noun);
    text_copy(label->name, sizeof label->name, name);
    if (site->boss != KIND_NONE || site->is_new) {
        text_copy(label->hint, sizeof label->hint, site->is_new ? world->hint : world->boss_hint);
    }
}
