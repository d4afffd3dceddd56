#include "app/game/place.h"

#include <string.h>

ShortText run_title(Mode mode, const char *level_id, const char *level_name) {
    const ModeClass *class = mode_classes[mode];
    if (class->is_named) {
        return short_text("%s", class->title);
    }
    /* A pack's ids are long, and say little that the level's name does not. */
    if ((class->flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 && strchr(level_id, ':') == NULL) {
        return short_text("%s %s", level_id, level_name);
    }
    return short_text("%s", level_name[0] != '\0' ? level_name : level_id);
}

ShortText run_place(const Scene *scene) {
    const char *depth_word = mode_classes[scene->hud.mode]->depth_word;
    const ShortText title = run_title(scene->hud.mode, scene->label.id, scene->label.name);
    return depth_word != NULL ? short_text("%s, %s %d", title.text, depth_word, scene->hud.depth)
                              : title;
}
