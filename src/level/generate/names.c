/* A level's name takes its adjective from the theme and its noun from the style. */
#include <stdio.h>

#include "base/text.h"
#include "level/generate/stages.h"

enum {
    ADJECTIVES = 10,
    LAST_HINTED_DEPTH = 9, /* by then every theme has been seen */
};

static const char *const adjectives[][ADJECTIVES] = {
    [THEME_ABBEY] = {"Mossy", "Forsaken", "Ivied", "Silent", "Tangled", "Crumbling", "Hermit's",
                     "Abbot's", "Whispering", "Fallen"},
    [THEME_TEMPLE] = {"Drowned", "Sunken", "Gilded", "Sealed", "Amber", "Tidal", "Oracle's", "Salt",
                      "Buried", "Heron's"},
    [THEME_OBSERVATORY] = {"Frozen", "Starlit", "Glass", "Pale", "Howling", "Comet's", "Rimed",
                           "Midnight", "Moonlit", "Glittering"},
    [THEME_FOUNDRY] = {"Rusted", "Molten", "Iron", "Smoking", "Grinding", "Riveted", "Cinder",
                       "Humming", "Scorched", "Sleepless"},
};

static const char *const theme_hints[] = {
    [THEME_ABBEY] = "Saucer lasers hit monsters too, and set off kegs.",
    [THEME_TEMPLE] = "Any key opens any door. Crates bridge water.",
    [THEME_OBSERVATORY] = "Ice is slippery, and mirrors turn lasers.",
    [THEME_FOUNDRY] = "Ride the belts. A plate opens a gate.",
};

static const char *const boss_hints[] = {
    [THEME_ABBEY] = "Only lasers hurt the Ogre King. Keep him in the ring.",
    [THEME_TEMPLE] = "The Harvester chokes on the monsters and kegs that it beams up.",
    [THEME_OBSERVATORY] = "Let a laser melt the ice, then punch.",
    [THEME_FOUNDRY] = "Lead a mirror crab into the ring, and the laser goes back up.",
};

void names_give(Site *site, const Style *style) {
    Label *label = &site->level->label;
    const char *adjective = SITE_PICK(site, adjectives[site->theme]);
    const char *noun = style->nouns[rng_below(&site->rng, style->noun_count)];
    snprintf(label->name, sizeof label->name, "The %s %s", adjective, noun);
    if (site->boss != KIND_NONE) {
        text_copy(label->hint, sizeof label->hint, boss_hints[site->theme]);
    } else if (site->depth <= LAST_HINTED_DEPTH) {
        text_copy(label->hint, sizeof label->hint, theme_hints[site->theme]);
    }
}
