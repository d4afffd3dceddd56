/* A level's name takes its adjective from the theme and its noun from the style. */
#include <stdio.h>

#include "base/text.h"
#include "base/translatable.h"
#include "content/keys.h"
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

/* Cuts up the list. Empty if it is. */
static const char *pick_word(Site *site, char *list) {
    const char *words[ADJECTIVES_BYTES] = {""};
    int32_t count = 0;
    for (const char *word; (word = key_next_item(&list)) != NULL;) {
        words[count++] = word;
    }
    return words[rng_below(&site->rng, count)];
}

static const char *hint_of(Site *site) {
    const Court *heart = site_court(site, COURT_HEART);
    const TileId lock = heart != NULL ? heart->lock : TILE_NONE;
    if (site->boss != KIND_NONE) {
        return site->world->boss_hint;
    }
    if (site_needs(site, NEEDS_CHAMPION)) {
        return N_("A champion runs from marks. Call, then punch it in.");
    }
    if (tile_is(site->map, lock, TRAIT_GATE | TRAIT_LOCKED)) {
        return tile_is(site->map, lock, TRAIT_GATE)
                   ? N_("Find the plate that opens the gate. Then take the prize, and run.")
                   : N_("Find the key. Then take the prize, and run.");
    }
    return site->has_tombs ? N_("Call beside a seal to open its tomb.") : site->world->hint;
}

void names_give(Site *site, const Style *style) {
    /* Translators: nouns for the names of generated levels. */
    static const char *const lairs[] = {N_("Arena"), N_("Throne"), N_("Ring"), N_("Theatre")};
    Label *label = &site->level->label;
    char adjectives[ADJECTIVES_BYTES + 1];
    snprintf(adjectives, sizeof adjectives, "%s", site->world->adjectives);
    const char *adjective = pick_word(site, adjectives);
    const char *noun =
        site->boss != KIND_NONE ? SITE_PICK(site, lairs) : SITE_PICK(site, style->nouns);
    char name[sizeof adjectives + NAME_BYTES];
    snprintf(name, sizeof name, "The %s%s%s", adjective, *adjective != '\0' ? " " : "", noun);
    text_copy(label->name, sizeof label->name, name);
    text_copy(label->hint, sizeof label->hint, hint_of(site));
}
