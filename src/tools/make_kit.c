/* Makes the starter kit's picture, tileset and object types from the game's art and data. */
#include <stdio.h>

#include "base/file.h"
#include "base/platform/safe_file.h"
#include "content/catalogue.h"
#include "level/keys/setting.h"
#include "level/tiled/kit.h"
#include "level/tiled/tiled.h"
#include "present/likeness.h"
#include "present/terrain/terrain.h"

enum {
    /* Terrain is drawn by its neighbours, so each tile is shown in the middle of a small map. */
    SAMPLE_SIDE = 5,
    SAMPLE_MIDDLE = SAMPLE_SIDE / 2,
};

/* As large as fits, up to twice its size, in the middle of its place. */
static void draw_fitted(Canvas *sheet, Image image, int32_t id) {
    const int32_t side = int_max(TILE_ART, int_max(image.width, image.height));
    const int32_t span = side <= TILE_ART + 3 ? TILE_ART : int_max(side, KIT_TILE_PX);
    const Point corner = {id % KIT_COLUMNS * KIT_TILE_PX, id / KIT_COLUMNS * KIT_TILE_PX};
    for (int32_t y = 0; y < KIT_TILE_PX; y++) {
        for (int32_t x = 0; x < KIT_TILE_PX; x++) {
            const Point from = {x * span / KIT_TILE_PX + (image.width - span) / 2,
                                y * span / KIT_TILE_PX + (image.height - span) / 2};
            if (rect_contains((Rect){0, 0, image.width, image.height}, from)) {
                *canvas_at(sheet, corner.x + x, corner.y + y) =
                    image.pixels[from.y * image.pitch + from.x];
            }
        }
    }
}

static Cell sample_cell(const Content *content, TileId tile, Point square) {
    const bool is_middle = square.x == SAMPLE_MIDDLE && square.y == SAMPLE_MIDDLE;
    const bool is_alone = piece_is_drawn_by_game(content, (Piece){.tile = tile});
    if (content_tile_is(content, tile, TRAIT_GROUND)) {
        return (Cell){.ground = is_middle || !is_alone ? (uint8_t)tile : TILE_FLOOR};
    }
    const uint8_t beside = square.y == SAMPLE_MIDDLE && tile != TILE_TREE ? TILE_WALL : TILE_NONE;
    return (Cell){.ground = tile == TILE_TREE ? TILE_GRASS : TILE_FLOOR,
                  .top = is_middle ? (uint8_t)tile : beside};
}

static void draw_terrain(Canvas *sheet, Landscape *landscape, const Kit *kit, TileId tile) {
    Cell cells[SAMPLE_SIDE * SAMPLE_SIDE];
    for (int32_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = sample_cell(kit->content, tile, (Point){i % SAMPLE_SIDE, i / SAMPLE_SIDE});
    }
    const Terrain terrain = {SAMPLE_SIDE, SAMPLE_SIDE, 0, (int32_t)tile, cells};
    const Rect middle = {SAMPLE_MIDDLE * TILE_ART, SAMPLE_MIDDLE * TILE_ART, TILE_ART, TILE_ART};
    Colour pixels[TILE_ART * TILE_ART];
    Canvas square = {pixels, TILE_ART, TILE_ART, {0, 0, TILE_ART, TILE_ART}};
    landscape_draw(landscape, &square, &terrain, (Point){middle.x, middle.y}, 0);
    Prop prop;
    const bool is_prop = landscape_props(landscape, &terrain, middle, 0, &prop, 1) == 1;
    draw_fitted(sheet, is_prop ? prop.image : canvas_image(&square, canvas_bounds(&square)),
                kit_id_of(kit, (Piece){.tile = tile}));
}

/* A piece with no sprite of its own takes that of the one that its `like` names. */
static const Sprite *find_sprite(const Atlas *atlas, const Content *content, Piece piece) {
    const Sort sort = piece.kind != KIND_NONE ? SORT_KIND : SORT_TILE;
    const Sprite *sprite = NULL;
    for (int32_t id = sort == SORT_KIND ? piece.kind : piece.tile; id >= 0 && sprite == NULL;
         id = next_likeness(content, sort, id)) {
        const char *name = content_name(content, sort, id);
        sprite = sort == SORT_TILE
                     ? atlas_findf(atlas, "tile.%s", name)
                     : atlas_findf(atlas, "%s.idle%s", name, kind_is_hero(id) ? ".down" : "");
    }
    return sprite;
}

static bool make_picture(const Kit *kit, const char *folder, Error *error) {
    Canvas sheet = {0};
    Atlas *atlas = atlas_load(error);
    Landscape *landscape = atlas == NULL ? NULL : landscape_create(error);
    bool ok = landscape != NULL &&
              canvas_init(&sheet, KIT_COLUMNS * KIT_TILE_PX, kit_rows(kit) * KIT_TILE_PX, error);
    if (ok) {
        landscape_use(landscape, atlas, kit->content);
    }
    for (int32_t id = 0; ok && id < kit->count; id++) {
        const Piece piece = kit->pieces[id];
        const Sprite *sprite = find_sprite(atlas, kit->content, piece);
        if (sprite != NULL) {
            draw_fitted(&sheet, sprite_frame(sprite, 0), id);
        } else if (piece.tile != TILE_NONE) {
            draw_terrain(&sheet, landscape, kit, piece.tile);
        }
    }
    Path path;
    ok = ok && path_format(&path, error, "%s/" KIT_IMAGE, folder) &&
         canvas_save_png(&sheet, path.text, error);
    canvas_free(&sheet);
    landscape_free(landscape);
    atlas_free(atlas);
    return ok;
}

static void write_object_type(const Content *content, Piece piece, Buffer *out) {
    const bool is_monster = content->kinds[piece.kind].family == FAMILY_MONSTER;
    buffer_printf(out, " <objecttype name=\"%s\" color=\"%s\"", piece_name(content, piece),
                  is_monster ? "#e0413f" : "#4fe3e8");
    if (piece.kind == KIND_NONE) {
        buffer_printf(out, "/>\n");
        return;
    }
    buffer_printf(out, ">\n");
    /* The settings from `sight` on are for monsters alone. */
    for (int32_t key = 0; key < (is_monster ? SETTING_COUNT : SETTING_SIGHT); key++) {
        buffer_printf(out, "  <property name=\"%s\" type=\"%s\"/>\n", setting_keys[key],
                      setting_types[key]);
    }
    buffer_printf(out, " </objecttype>\n");
}

static void write_object_types(const Kit *kit, Buffer *out) {
    buffer_printf(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for (int32_t id = 0; id < kit->count; id++) {
        if (piece_is_known(kit->pieces[id])) {
            write_object_type(kit->content, kit->pieces[id], out);
        }
    }
    buffer_printf(out, " <objecttype name=\"route\" color=\"#ffd95a\"/>\n</objecttypes>\n");
}

/* Frees the contents. */
static bool save(const char *folder, const char *name, Buffer *contents, Error *error) {
    Path path;
    const bool ok = path_format(&path, error, "%s/%s", folder, name) &&
                    safe_write(path.text, contents, 0, error);
    buffer_free(contents);
    return ok;
}

int main(int argc, char **argv) {
    Error error = {"usage: make_kit FOLDER"};
    Buffer text = {0};
    Kit kit;
    Catalogue *catalogue = argc == 2 ? catalogue_open(NULL, &error) : NULL;
    bool ok = catalogue != NULL && kit_load(&kit, catalogue_base(catalogue), &error) &&
              make_picture(&kit, argv[1], &error);
    if (ok) {
        tiled_write_tileset(&kit, KIT_IMAGE, &text);
        ok = save(argv[1], KIT_TILESET, &text, &error);
    }
    if (ok) {
        write_object_types(&kit, &text);
        ok = save(argv[1], "objecttypes.xml", &text, &error);
    }
    catalogue_close(catalogue);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return ok ? 0 : 1;
}
