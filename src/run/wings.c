#include "run/wings.h"

#include "base/buffer.h"
#include "base/text.h"

int32_t wings_list(const Content *content, Kind hero, Perk wings[MAX_NAMED]) {
    int32_t count = 0;
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        const Kind owner = content->tuning.perks[perk].hero;
        if (content->tuning.perks[perk].wing[0] != KIND_NONE &&
            (owner == KIND_NONE || owner == hero)) {
            wings[count++] = perk;
        }
    }
    return count;
}

bool wings_choose(const Content *content, Kind hero, const char *name, Perk *wing, Error *error) {
    Perk wings[MAX_NAMED] = {PERK_NONE};
    const int32_t count = wings_list(content, hero, wings);
    *wing = *name == '\0' ? wings[0] : PERK_NONE;
    Buffer names = {0};
    for (int32_t i = 0; i < count; i++) {
        const char *its_name = content_name(content, SORT_PERK, wings[i]);
        *wing = text_same_name(name, its_name) ? wings[i] : *wing;
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", its_name);
    }
    const bool ok = *name == '\0' || *wing != PERK_NONE ||
                    error_set(error, "the %s hero has no wing `%s`; there are: %s",
                              content_name(content, SORT_KIND, hero), name, buffer_text(&names));
    buffer_free(&names);
    return ok;
}
