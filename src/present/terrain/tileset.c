#include "present/terrain/tileset.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "present/likeness.h"
#include "present/terrain/noise.h"

static bool is_power_of_two(int32_t number) {
    return (number & (number - 1)) == 0;
}

static bool piece_accepts(const char *piece, const char *name, Point size, Error *error) {
    static const char *const textures[] = {"depths",    "ripples",  "ice",      "path",
                                           "floor",     "grass",    "wild",     "wall.top",
                                           "wall.core", "conveyor", "shallows", "oil"};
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

bool tileset_accepts(const char *name, Point size, Error *error) {
    static const char *const not_worlds[] = {"tile.", "fx.", "ui.", "perk.", "goal."};
    const char *dot = strchr(name, '.');
    const char *piece = dot ? dot + 1 : "";
    for (int32_t i = 0; i < COUNT_OF(not_worlds); i++) {
        piece = strncmp(name, not_worlds[i], strlen(not_worlds[i])) == 0 ? "" : piece;
    }
    return piece_accepts(piece, name, size, error);
}

static const Sprite *world_sprite(const Atlas *atlas, const Content *content, Theme theme,
                                  const char *piece) {
    const Sprite *sprite = NULL;
    for (; theme >= 0 && !sprite; theme = next_likeness(content, SORT_THEME, theme)) {
        sprite = atlas_findf(atlas, "%s.%s", content->themes[theme].named.name, piece);
    }
    sprite = sprite ? sprite : atlas_findf(atlas, "terrain.%s", piece);
    return sprite ? sprite : atlas_findf(atlas, "%s.%s", content->themes[0].named.name, piece);
}

/* Where sprites are looked for. */
typedef struct WorldArt {
    const Atlas *atlas;
    const Content *content;
    Theme theme;
    const Tileset *tileset;
} WorldArt;

/* A tile may have the name of a piece that all the land is painted with, as `floor` does. */
static bool is_shared_piece(const Tileset *tileset, const Sprite *sprite) {
    bool is_one = sprite == tileset->conveyor || sprite == tileset->bank ||
                  sprite == tileset->cliff || sprite == tileset->wall_top;
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        is_one |= sprite == tileset->textures[material];
    }
    return is_one;
}

static const Sprite *own_sprite(const WorldArt *art, TileId tile, const char *suffix) {
    char piece[2 * ID_BYTES];
    (void)snprintf(piece, sizeof piece, "%s%s", art->content->tile_infos[tile].named.name, suffix);
    const Sprite *sprite = world_sprite(art->atlas, art->content, art->theme, piece);
    return sprite && !is_shared_piece(art->tileset, sprite)
               ? sprite
               : atlas_findf(art->atlas, "tile.%s", piece);
}

/* With only the sprites that bear its own name. */
static LandTile own_tile(const WorldArt *art, TileId id) {
    static const char *const others[FORM_COUNT] = {[FORM_BRIDGE] = ".rail",
                                                   [FORM_DOORWAY] = ".along",
                                                   [FORM_WALL] = ".top",
                                                   [FORM_TREE] = ".big"};
    const TileTuning *tuning = &art->content->tuning.tiles[id];
    LandTile tile = {.form = tile_form(art->content, id),
                     .carries = tuning->carries,
                     .is_opaque = (tuning->traits & TRAIT_OPAQUE) != 0,
                     .is_fragile = (tuning->traits & TRAIT_FRAGILE) != 0,
                     .wears = tuning->hits > 0};
    if (form_is_thing(tile.form)) {
        return tile;
    }
    tile.sprite = tile.form == FORM_DOORWAY ? own_sprite(art, id, ".across") : NULL;
    tile.sprite = tile.sprite ? tile.sprite : own_sprite(art, id, "");
    tile.other = tile.sprite && others[tile.form] ? own_sprite(art, id, others[tile.form]) : NULL;
    return tile;
}

/* The ground's materials, belts and walls are painted from the world's textures. */
static bool needs_sprite(TileForm form) {
    return form == FORM_BRIDGE || form == FORM_INLAY || form == FORM_DOORWAY ||
           (form >= FORM_TREE && !form_is_thing(form));
}

static void find_tiles(Tileset *tileset, const WorldArt *art) {
    const Content *content = art->content;
    LandTile own[MAX_NAMED] = {{0}};
    for (TileId id = TILE_NONE + 1; id < content->tuning.tile_count; id++) {
        own[id] = own_tile(art, id);
    }
    for (TileId id = TILE_NONE + 1; id < content->tuning.tile_count; id++) {
        LandTile *tile = &tileset->tiles[id];
        *tile = own[id];
        for (TileId like = id; like >= 0 && !tile->sprite && !form_is_thing(tile->form);
             like = next_likeness(content, SORT_TILE, like)) {
            tile->sprite = own[like].sprite;
            tile->other = own[like].other;
        }
        if (!tile->sprite && needs_sprite(tile->form)) {
            tile->sprite = atlas_stand_in(art->atlas);
        }
        tile->other = tile->other || tile->form == FORM_BRIDGE ? tile->other : tile->sprite;
    }
}

void tileset_init(Tileset *tileset, const Atlas *atlas, const Content *content, Theme theme) {
    *tileset = (Tileset){.style = theme_style(content, theme)};
    const struct {
        const char *name;
        const Sprite **sprite;
    } wanted[] = {
        {"depths", &tileset->textures[MATERIAL_PIT]},
        {"ripples", &tileset->textures[MATERIAL_WATER]},
        {"shallows", &tileset->textures[MATERIAL_SHALLOWS]},
        {"oil", &tileset->textures[MATERIAL_OIL]},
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
        {"conveyor", &tileset->conveyor},
        {"wall.top", &tileset->wall_top},
        {"wall.core", &tileset->wall_core},
        {"wall.face", &tileset->wall_face},
        {"wall.trim", &tileset->wall_trim},
    };
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        const Sprite *sprite = world_sprite(atlas, content, theme, wanted[i].name);
        /* A world called `tile` gets past tileset_accepts(). The stand-in will do for any piece. */
        const bool fits =
            sprite && piece_accepts(wanted[i].name, sprite->name,
                                    (Point){sprite->first.width, sprite->first.height}, NULL);
        *wanted[i].sprite = fits ? sprite : atlas_stand_in(atlas);
    }
    find_tiles(tileset, &(WorldArt){atlas, content, theme, tileset});
}

Image texture_for_square(const Sprite *texture, Point square) {
    const Point block = {int_floor_div(square.x * TILE_ART, texture->first.width),
                         int_floor_div(square.y * TILE_ART, texture->first.height)};
    return sprite_frame(texture, noise_hash(block, 0) % texture->frame_count);
}
