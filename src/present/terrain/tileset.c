#include "present/terrain/tileset.h"

#include <string.h>

#include "base/text.h"
#include "present/terrain/noise.h"

static bool is_power_of_two(int32_t number) {
    return (number & (number - 1)) == 0;
}

bool tileset_accepts(const char *name, Point size, Error *error) {
    static const char *const not_worlds[] = {"tile.", "fx.", "ui.", "perk."};
    static const char *const textures[] = {"depths",    "ripples", "ice",  "path",
                                           "floor",     "grass",   "wild", "wall.top",
                                           "wall.core", "conveyor"};
    const char *dot = strchr(name, '.');
    const char *piece = dot ? dot + 1 : "";
    for (int32_t i = 0; i < COUNT_OF(not_worlds); i++) {
        piece = strncmp(name, not_worlds[i], strlen(not_worlds[i])) == 0 ? "" : piece;
    }
    if (strcmp(piece, "wall.face") == 0 && !point_equals(size, (Point){TILE_ART, FACE_HEIGHT})) {
        return error_set(error, "the sprite %s must be %d x %d, but is %d x %d", name, TILE_ART,
                         FACE_HEIGHT, size.x, size.y);
    }
    if ((strcmp(piece, "bank") == 0 || strcmp(piece, "cliff") == 0) && !is_power_of_two(size.x)) {
        return error_set(error, "the width of %s must be a power of two, but is %d", name, size.x);
    }
    if (text_find_name(piece, textures, COUNT_OF(textures)) >= 0 &&
        !(is_power_of_two(size.x) && is_power_of_two(size.y))) {
        return error_set(error,
                         "the sides of the texture %s must be powers of two, but are %d x %d", name,
                         size.x, size.y);
    }
    return true;
}

bool tileset_init(Tileset *tileset, const Atlas *atlas, Theme theme, Error *error) {
    *tileset = (Tileset){.style = style_of((int32_t)theme)};
    const struct {
        const char *name;
        const Sprite **sprite;
    } wanted[] = {
        {"depths", &tileset->textures[MATERIAL_PIT]},
        {"ripples", &tileset->textures[MATERIAL_WATER]},
        {"ice", &tileset->textures[MATERIAL_ICE]},
        {"path", &tileset->textures[MATERIAL_PATH]},
        {"floor", &tileset->textures[MATERIAL_FLOOR]},
        {"grass", &tileset->textures[MATERIAL_GRASS]},
        {"wild", &tileset->textures[MATERIAL_WILD]},
        {"litter.water", &tileset->litter[MATERIAL_WATER]},
        {"litter.floor", &tileset->litter[MATERIAL_FLOOR]},
        {"litter.grass", &tileset->litter[MATERIAL_GRASS]},
        {"bank", &tileset->bank},
        {"cliff", &tileset->cliff},
        {"bridge", &tileset->bridge},
        {"bridge.rail", &tileset->rail},
        {"rubble", &tileset->rubble},
        {"plate", &tileset->plate},
        {"pressed_plate", &tileset->pressed_plate},
        {"conveyor", &tileset->conveyor},
        {"wall.top", &tileset->wall_top},
        {"wall.core", &tileset->wall_core},
        {"wall.face", &tileset->wall_face},
        {"wall.trim", &tileset->wall_trim},
        {"cracked", &tileset->cracked},
        {"cracked.top", &tileset->cracked_top},
        {"door.across", &tileset->door.across},
        {"door.along", &tileset->door.along},
        {"gate.across", &tileset->gate.across},
        {"gate.along", &tileset->gate.along},
        {"open_gate.across", &tileset->open_gate.across},
        {"open_gate.along", &tileset->open_gate.along},
        {"tree", &tileset->tree},
        {"tree.big", &tileset->big_tree},
        {"pillar", &tileset->pillar},
        {"statue", &tileset->statue},
        {"torch", &tileset->torch},
    };
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        const Sprite *own = atlas_findf(atlas, "%s.%s", theme_names[theme], wanted[i].name);
        *wanted[i].sprite = own ? own : atlas_findf(atlas, "terrain.%s", wanted[i].name);
        if (!*wanted[i].sprite) {
            return error_set(error, "the atlas has no sprite %s.%s; build the game again",
                             theme_names[theme], wanted[i].name);
        }
        const Sprite *sprite = *wanted[i].sprite;
        if (!tileset_accepts(sprite->name, (Point){sprite->first.width, sprite->first.height},
                             error)) {
            return false;
        }
    }
    return true;
}

Image texture_for_square(const Sprite *texture, Point square) {
    const Point block = {int_floor_div(square.x * TILE_ART, texture->first.width),
                         int_floor_div(square.y * TILE_ART, texture->first.height)};
    return sprite_frame(texture, noise_hash(block, 0) % texture->frame_count);
}
