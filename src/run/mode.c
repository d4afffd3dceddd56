#include "run/mode.h"

#include "base/text.h"

#define EACH_MODE(ROW)                                                                             \
    ROW(campaign)                                                                                  \
    ROW(expedition)                                                                                \
    ROW(trick) ROW(endless) ROW(daily) ROW(invasion) ROW(dungeon) ROW(custom) ROW(forage)

#define DECLARE_MODE(name) extern const ModeClass name##_mode;
EACH_MODE(DECLARE_MODE) /* NOLINT(readability-redundant-declaration) */

#define MODE_ROW(name) &name##_mode,
const ModeClass *const mode_classes[] = {EACH_MODE(MODE_ROW)};
const int32_t mode_class_count = COUNT_OF(mode_classes);

Mode mode_id(const ModeClass *mode) {
    return mode_find(mode->name);
}

Mode mode_find(const char *name) {
    Mode mode = mode_class_count - 1;
    while (mode >= 0 && !text_same_name(name, mode_classes[mode]->name)) {
        mode--;
    }
    return mode;
}
