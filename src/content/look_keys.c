#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/keys.h"

enum {
    PROMPT_BYTES = 48,
    MAX_GLOW = 128,
    MAX_DRIFT = 600,
};

#define COLOUR_KEY(Type, member)                                                                   \
    { KEY_AT(#member, Type, member), .type = KEY_CUSTOM, .read = read_colour }
#define OPAQUE_KEY(Type, member)                                                                   \
    { KEY_AT(#member, Type, member), .type = KEY_CUSTOM, .read = read_opaque }
#define STYLE_KEY(key, member, reader)                                                             \
    { KEY_AT(key, ThemeLook, style.member), .type = KEY_CUSTOM, .read = (reader) }

static bool is_hex(const char *text, size_t digits) {
    return strlen(text) == digits && strspn(text, "0123456789abcdefABCDEF") == digits;
}

/* The terrain keeps its motion in a pixel's alpha, so what is painted on it must be opaque. */
static bool read_opaque(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    *(uint32_t *)member = 0xff000000U | (uint32_t)strtoul(text, NULL, 16);
    return is_hex(text, 6) || error_set(cause, "`%s` is not a colour such as ec9a3e", text);
}

static bool read_colour(Content *content, char *text, void *member, Error *cause) {
    const uint32_t rgba = (uint32_t)strtoul(text, NULL, 16);
    if (is_hex(text, 8) || text_same_name(text, "none")) {
        *(uint32_t *)member = (rgba & 0xff) == 0 ? 0 : rgba >> 8 | rgba << 24;
        return true;
    }
    return read_opaque(content, text, member, NULL) ||
           error_set(cause, "`%s` is not a colour such as ec9a3e or ec9a3e80, or none", text);
}

static bool refuse_part(const Key *parts, const char *word, Error *cause) {
    Buffer list = {0};
    for (const Key *part = parts; part->name != NULL; part++) {
        buffer_printf(&list, "%s%s", part > parts ? ", " : "", part->name);
    }
    error_set(cause, "`%s` is not one of: %s", word, buffer_text(&list));
    buffer_free(&list);
    return false;
}

/* Reads a value such as "radius 30, colour ff3d9a". A part that it leaves out stays as it was. */
static bool read_parts(Content *content, const Key *parts, char *text, void *row, Error *cause) {
    for (char *item; (item = key_next_item(&text)) != NULL;) {
        char *value = item + strcspn(item, " \t");
        if (*value != '\0') {
            *value++ = '\0';
        }
        const Key *part = key_find(parts, item);
        if (part == NULL) {
            return refuse_part(parts, item, cause);
        }
        if (!key_read(content, part, text_trim(value), row, cause)) {
            return false;
        }
    }
    return true;
}

static bool read_glow(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {
        NUMBER_KEY(Glow, radius, 0, MAX_GLOW), OPAQUE_KEY(Glow, colour), {0}};
    const Glow *glow = member;
    return read_parts(content, parts, text, member, cause) &&
           (glow->radius == 0 || glow->colour != 0 || error_set(cause, "a glow needs a colour"));
}

static const char *const body_names[] = {"solid", "ghostly", "vapour", "jelly", NULL};

const Key kind_look_keys[] = {
    {KEY_AT("body", KindLook, body), .type = KEY_CHOICE, .choices = body_names},
    {KEY_AT("glow", KindLook, glow), .type = KEY_CUSTOM, .read = read_glow},
    COLOUR_KEY(KindLook, trail),
    COLOUR_KEY(KindLook, muzzle),
    COLOUR_KEY(KindLook, shatter),
    TEXT_KEY(KindLook, prompt, PROMPT_BYTES),
    TEXT_KEY(KindLook, music, ID_BYTES),
    {0},
};

static const char *const form_names[FORM_COUNT + 1] = {
    "usual", "floor",   "grass",  "path",  "ice",      "oil",      "shallows",
    "water", "pit",     "bridge", "belt",  "inlay",    "doorway",  "wall",
    "tree",  "fixture", "lamp",   "cover", "standing", "hovering", "flat",
};

const Key tile_look_keys[] = {
    {KEY_AT("form", TileLook, form), .type = KEY_CHOICE, .choices = form_names},
    {0},
};

TileForm tile_form(const Content *content, TileId tile) {
    const TileForm form = (TileForm)content->tile_infos[tile].look.form;
    if (tile == TILE_NONE) {
        return FORM_UNSAID;
    }
    if (!content_tile_is(content, tile, TRAIT_GROUND)) {
        /* An item is carried about, and shown in the bag, so it cannot be part of the land. */
        if (content_tile_is(content, tile, TRAIT_LOOTABLE)) {
            return form_is_thing(form) ? form : FORM_HOVERING;
        }
        return form >= FORM_DOORWAY ? form : FORM_STANDING;
    }
    if (content->tuning.tiles[tile].carries != 0) {
        return FORM_BELT;
    }
    return form != FORM_UNSAID && form != FORM_BELT && form <= FORM_DOORWAY ? form : FORM_INLAY;
}

const LandStyle *theme_style(const Content *content, Theme theme) {
    const LandStyle *own = &content->themes[theme].look.style;
    return own->lighting.ambient != 0 ? own : &content->themes[0].look.style;
}

/* A world that is like no other starts from the first world's style, and changes parts of it. */
static bool read_style(Content *content, const Key *parts, char *text, void *member, Error *cause) {
    const Theme theme =
        (Theme)((size_t)((char *)member - (char *)content->themes) / sizeof(ThemeInfo));
    const LandStyle start = *theme_style(content, theme);
    content->themes[theme].look.style = start;
    return read_parts(content, parts, text, member, cause);
}

static bool read_surface(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {
        OPAQUE_KEY(Surface, wash),         OPAQUE_KEY(Surface, stain),
        NUMBER_KEY(Surface, calm, 0, 255), OPAQUE_KEY(Surface, light),
        OPAQUE_KEY(Surface, lip),          NUMBER_KEY(Surface, roughness, 0, 100),
        FLAG_KEY(Surface, blades),         {0}};
    return read_style(content, parts, text, member, cause);
}

static bool read_shore(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {
        OPAQUE_KEY(ShoreStyle, shallows), OPAQUE_KEY(ShoreStyle, foam), {0}};
    return read_style(content, parts, text, member, cause);
}

static bool read_walls(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {OPAQUE_KEY(WallStyle, light),
                                OPAQUE_KEY(WallStyle, shade),
                                OPAQUE_KEY(WallStyle, outline),
                                COLOUR_KEY(WallStyle, cracked),
                                NUMBER_KEY(WallStyle, rounding, 0, 6),
                                NUMBER_KEY(WallStyle, ruin, 0, 100),
                                {0}};
    return read_style(content, parts, text, member, cause);
}

static bool read_trees(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {
        COLOUR_KEY(TreeStyle, gloom), NUMBER_KEY(TreeStyle, sway, 0, 2), {0}};
    return read_style(content, parts, text, member, cause);
}

static bool read_lighting(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {
        OPAQUE_KEY(Lighting, ambient), OPAQUE_KEY(Lighting, shadow),
        COLOUR_KEY(Lighting, lamp),    NUMBER_KEY(Lighting, radius, 4, MAX_GLOW),
        COLOUR_KEY(Lighting, pits),    {0}};
    return read_style(content, parts, text, member, cause);
}

static bool read_weather(Content *content, char *text, void *member, Error *cause) {
    static const Key parts[] = {OPAQUE_KEY(Weather, colour),
                                NUMBER_KEY(Weather, count, 0, 500),
                                NUMBER_KEY(Weather, east, -MAX_DRIFT, MAX_DRIFT),
                                NUMBER_KEY(Weather, south, -MAX_DRIFT, MAX_DRIFT),
                                NUMBER_KEY(Weather, sway, 0, 32),
                                NUMBER_KEY(Weather, width, 1, 8),
                                NUMBER_KEY(Weather, height, 1, 8),
                                FLAG_KEY(Weather, twinkle),
                                {0}};
    return read_style(content, parts, text, member, cause);
}

const Key theme_look_keys[] = {
    STYLE_KEY("pit_look", surfaces[MATERIAL_PIT], read_surface),
    STYLE_KEY("water_look", surfaces[MATERIAL_WATER], read_surface),
    STYLE_KEY("shallows_look", surfaces[MATERIAL_SHALLOWS], read_surface),
    STYLE_KEY("ice_look", surfaces[MATERIAL_ICE], read_surface),
    STYLE_KEY("path_look", surfaces[MATERIAL_PATH], read_surface),
    STYLE_KEY("floor_look", surfaces[MATERIAL_FLOOR], read_surface),
    STYLE_KEY("grass_look", surfaces[MATERIAL_GRASS], read_surface),
    STYLE_KEY("oil_look", surfaces[MATERIAL_OIL], read_surface),
    STYLE_KEY("wild_look", surfaces[MATERIAL_WILD], read_surface),
    STYLE_KEY("shore_look", shore, read_shore),
    STYLE_KEY("wall_look", walls, read_walls),
    STYLE_KEY("tree_look", trees, read_trees),
    STYLE_KEY("lighting", lighting, read_lighting),
    STYLE_KEY("weather", weather, read_weather),
    /* Not passed on, so that a piece named for the new world comes before its model's. */
    {KEY_AT("music", ThemeLook, music), .type = KEY_TEXT, .high = ID_BYTES, .is_own = true},
    {0},
};
