/* What a run is called in the menus. */
#pragma once

#include "app/short_text.h"
#include "run/mode.h"

/* "1-3 Goblin Road", "Endless". */
ShortText run_title(const Content *content, Mode mode, const char *level_id,
                    const char *level_name);

/* The same with how far it has got: "Endless, depth 4". */
ShortText run_place(const Scene *scene);

/* As it stands within a line: "easy". */
const char *difficulty_word(int32_t difficulty);
