#include "present/terrain/tileset.h"

#include "present/terrain/noise.h"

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
    }
    const Image face = tileset->wall_face->first;
    if (face.width != TILE_ART || face.height != FACE_HEIGHT) {
        return error_set(error, "the sprite %s must be %d x %d", tileset->wall_face->name, TILE_ART,
                         FACE_HEIGHT);
    }
    const Sprite *ripples = tileset->textures[MATERIAL_WATER];
    if (ripples->first.width % TILE_ART != 0) {
        return error_set(error, "the width of the sprite %s must be a multiple of %d",
                         ripples->name, TILE_ART);
    }
    return true;
}

Image texture_for_square(const Sprite *texture, Point square) {
    const Point block = {int_floor_div(square.x * TILE_ART, texture->first.width),
                         int_floor_div(square.y * TILE_ART, texture->first.height)};
    return sprite_frame(texture, noise_hash(block, 0) % texture->frame_count);
}
