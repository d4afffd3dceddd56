#include "app/game/place.h"

#include <string.h>

#include "base/language.h"
#include "content/translations.h"

ShortText run_title(const Content *content, Mode mode, const char *level_id,
                    const char *level_name) {
    const ModeClass *class = mode_classes[mode];
    if (class->is_named) {
        return short_text("%s", _(class->title));
    }
    /* A pack's ids are long, and say little that the level's name does not. */
    if ((class->flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 && strchr(level_id, ':') == NULL) {
        return short_text("%s %s", level_id, content_level_name(content, level_name).text);
    }
    return short_text("%s", level_name[0] != '\0' ? content_level_name(content, level_name).text
                                                  : level_id);
}

ShortText run_place(const Scene *scene) {
    const char *depth_word = mode_classes[scene->hud.mode]->depth_word;
    const ShortText title =
        run_title(scene->content, scene->hud.mode, scene->label.id, scene->label.name);
    /* Translators: as in "Endless, depth 3". */
    return depth_word != NULL
               ? short_text(_("%s, %s %d"), title.text, _(depth_word), scene->hud.depth)
               : title;
}

const char *difficulty_word(int32_t difficulty) {
    static const char *const words[DIFFICULTY_COUNT] = {
        NC_("difficulty", "easy"), NC_("difficulty", "normal"), NC_("difficulty", "hard")};
    return _(words[difficulty]);
}
