#include "level/same_level.h"

#include <string.h>

#include "level/text/text_level.h"
#include "level/tiled/tiled.h"

static bool same_map(const Content *content, const Map *a, const Map *b, Error *difference) {
    if (a->width != b->width || a->height != b->height) {
        return error_set(difference, "the sizes differ");
    }
    for (int32_t i = 0; i < a->width * a->height; i++) {
        const Cell first = map_cells(a)[i];
        const Cell second = map_cells(b)[i];
        const bool hides_ground = first.top == TILE_WALL || first.top == TILE_TREE;
        if (first.top != second.top || (first.ground != second.ground && !hides_ground)) {
            return error_set(difference, "%d,%d: %s on %s, or %s on %s", i % a->width, i / a->width,
                             content_name(content, SORT_TILE, first.top),
                             content_name(content, SORT_TILE, first.ground),
                             content_name(content, SORT_TILE, second.top),
                             content_name(content, SORT_TILE, second.ground));
        }
    }
    return true;
}

static bool same_thing(const Level *a, const Level *b, int32_t index) {
    const Thing *first = &a->things[index];
    const Thing *second = &b->things[index];
    bool same = first->kind == second->kind && point_equals(first->square, second->square) &&
                memcmp(&first->traits, &second->traits, sizeof(Traits)) == 0 &&
                first->route_length == second->route_length;
    for (int32_t i = 0; same && i < first->route_length; i++) {
        same = point_equals(a->routes[first->route_start + i], b->routes[second->route_start + i]);
    }
    return same;
}

bool same_level(const Level *a, const Level *b, Error *difference) {
    if (strcmp(a->label.name, b->label.name) != 0 || strcmp(a->label.hint, b->label.hint) != 0) {
        return error_set(difference, "`%s` (%s), or `%s` (%s)", a->label.name, a->label.hint,
                         b->label.name, b->label.hint);
    }
    if (memcmp(&a->settings, &b->settings, sizeof(LevelSettings)) != 0) {
        return error_set(difference, "the settings differ");
    }
    if (a->thing_count != b->thing_count) {
        return error_set(difference, "%d things, or %d", a->thing_count, b->thing_count);
    }
    for (int32_t i = 0; i < a->thing_count; i++) {
        if (!same_thing(a, b, i)) {
            return error_set(difference, "thing %d differs", i);
        }
    }
    return same_map(a->content, a->map, b->map, difference);
}

bool survives_format(const Level *level, LevelFormat format, Error *difference) {
    Buffer text = {0};
    Kit kit;
    if (format == LEVEL_FORMAT_TEXT) {
        text_level_write(level, &text);
    } else if (!kit_load(&kit, level->content, difference)) {
        return false;
    } else {
        tiled_write(level, &kit, format == LEVEL_FORMAT_TMX ? TILED_XML : TILED_JSON, "kit.png",
                    &text);
    }
    Draft copy;
    level_file_parse(&copy, level->content, text.bytes, text.size, "copy");
    const bool ok = problems_are_harmless(&copy.problems, difference) &&
                    same_level(level, &copy.level, difference);
    draft_free(&copy);
    buffer_free(&text);
    return ok;
}
