/* The table of classes, made from the list in ids.h. */
#include "base/text.h"
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

#define DECLARE_CLASS(constant, name, type) extern const type name##_class;
EACH_KIND(DECLARE_CLASS)

static const EntityClass no_class = {.name = "none", .title = "Nothing"};

#define CLASS_ROW(constant, name, type) [constant] = &name##_class.entity,
const EntityClass *const entity_classes[KIND_COUNT] = {[KIND_NONE] = &no_class,
                                                       EACH_KIND(CLASS_ROW)};

const char *kind_name(Kind kind) {
    return entity_classes[kind]->name;
}

const char *kind_title(Kind kind) {
    return entity_classes[kind]->title;
}

Family kind_family(Kind kind) {
    return entity_classes[kind]->family;
}

bool kind_is_boss(Kind kind) {
    return entity_classes[kind]->is_boss;
}

Kind kind_find(const char *name) {
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if (text_same_name(name, kind_name(kind))) {
            return kind;
        }
    }
    return KIND_NONE;
}
