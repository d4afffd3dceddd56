/* Text from data in the player's language. A pack brings its own translations as po/CODE.po. */
#pragma once

#include "base/language.h"
#include "content/content.h"

/* For a title, sentence, hint or level's name: its translation, or else the text itself. The result
 * may be a stranger's, and is never a format. */
const char *content_text(const Content *content, const char *text);

/* The title of a kind, tile, perk, world or element, translated. */
const char *content_title(const Content *content, Sort sort, int32_t id);

typedef struct LevelName {
    char text[3 * NAME_BYTES];
} LevelName;

/* As content_text, but a generated name, such as "The Mossy Halls", is translated by its words. */
LevelName content_level_name(const Content *content, const char *name);

/* Part of content_load. */
void translations_read(Content *content, Problems *problems);
void translations_free(Content *content);
