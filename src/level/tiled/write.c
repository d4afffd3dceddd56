/* A level as a Tiled map: a layer of ground, a layer of what is on it, and a layer of things. */
#include <string.h>

#include "level/keys/setting.h"
#include "level/tiled/kit.h"
#include "level/tiled/markup.h"

enum {
    GROUND_LAYER = 1,
    TOP_LAYER,
    THING_LAYER,
};

static const char xml_declaration[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

static void write_property(Markup *markup, const char *name, const char *type, const char *value) {
    markup_open(markup, "property");
    markup_text(markup, "name", name);
    markup_text(markup, "type", type);
    if (strcmp(type, "string") == 0) {
        markup_text(markup, "value", value);
    } else {
        markup_literal(markup, "value", strcmp(type, "bool") == 0 ? "true" : value);
    }
    markup_close(markup, "property");
}

/* Writes the value if there is one, and frees it. */
static void write_field(Markup *markup, const char *name, const char *type, Buffer *value) {
    if (value->size > 0) {
        write_property(markup, name, type, buffer_text(value));
    }
    markup->out->failed |= value->failed;
    buffer_free(value);
}

static void write_header(Markup *markup, const Level *level) {
    markup_open_list(markup, "properties");
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        Buffer value = {0};
        header_write(level, key, &value);
        write_field(markup, header_keys[key], header_types[key], &value);
    }
    markup_close_list(markup, "properties");
}

static void write_kit_image(Markup *markup, const Kit *kit, const char *image) {
    const bool is_xml = markup->format == TILED_XML;
    if (is_xml) {
        markup_open(markup, "image");
    }
    markup_text(markup, is_xml ? "source" : "image", image);
    markup_int(markup, is_xml ? "width" : "imagewidth", KIT_COLUMNS * KIT_TILE_PX);
    markup_int(markup, is_xml ? "height" : "imageheight", kit_rows(kit) * KIT_TILE_PX);
    if (is_xml) {
        markup_close(markup, "image");
    }
}

static void write_kit(Markup *markup, const Kit *kit, const char *image) {
    markup_text(markup, "name", "saucerfall");
    markup_int(markup, "tilewidth", KIT_TILE_PX);
    markup_int(markup, "tileheight", KIT_TILE_PX);
    markup_int(markup, "tilecount", kit_rows(kit) * KIT_COLUMNS);
    markup_int(markup, "columns", KIT_COLUMNS);
    write_kit_image(markup, kit, image);
    markup_open_list(markup, "properties");
    write_property(markup, KIT_PROPERTY, "bool", "true");
    markup_close_list(markup, "properties");
    markup_open_list(markup, "tiles");
    for (int32_t id = 0; id < kit->count; id++) {
        if (piece_is_known(kit->pieces[id])) {
            markup_open(markup, "tile");
            markup_int(markup, "id", id);
            markup_text(markup, "type", piece_name(kit->content, kit->pieces[id]));
            markup_close(markup, "tile");
        }
    }
    markup_close_list(markup, "tiles");
}

static void open_layer(Markup *markup, const char *tag, int32_t id, const char *name) {
    markup_open(markup, tag);
    markup_int(markup, "id", id);
    markup_text(markup, "name", name);
    if (markup->format == TILED_JSON) {
        markup_text(markup, "type", id == THING_LAYER ? "objectgroup" : "tilelayer");
        markup_int(markup, "x", 0);
        markup_int(markup, "y", 0);
        markup_int(markup, "opacity", 1);
        markup_literal(markup, "visible", "true");
    }
}

static void write_tile_layer(Markup *markup, const Kit *kit, const Map *map, int32_t id) {
    open_layer(markup, "layer", id, id == GROUND_LAYER ? "ground" : "tops");
    markup_int(markup, "width", map->width);
    markup_int(markup, "height", map->height);
    Buffer gids = {0};
    const int32_t area = map->width * map->height;
    for (int32_t i = 0; i < area; i++) {
        const Cell cell = map_cells(map)[i];
        const TileId tile = id == GROUND_LAYER ? cell.ground : cell.top;
        const int32_t gid = tile == TILE_NONE ? 0 : kit_id_of(kit, (Piece){.tile = tile}) + 1;
        buffer_append(&gids, &gid, sizeof gid);
    }
    markup_cells(markup, &gids, map->width);
    buffer_free(&gids);
    markup_close(markup, "layer");
}

static void open_object(Markup *markup, int32_t id, const char *type, Point pixel) {
    markup_open(markup, "object");
    markup_int(markup, "id", id);
    markup_text(markup, "type", type);
    markup_int(markup, "x", pixel.x);
    markup_int(markup, "y", pixel.y);
    if (markup->format == TILED_JSON) {
        markup_literal(markup, "visible", "true");
    }
}

static void write_settings(Markup *markup, const Level *level, const Thing *thing,
                           int32_t route_id) {
    markup_open_list(markup, "properties");
    for (SettingKey key = 0; key < SETTING_COUNT; key++) {
        Buffer value = {0};
        if (key != SETTING_ROUTE) {
            setting_write(level, thing, key, &value);
        } else if (thing->route_length > 0) {
            buffer_printf(&value, "%d", route_id);
        }
        write_field(markup, setting_keys[key], setting_types[key], &value);
    }
    markup_close_list(markup, "properties");
}

static Point centre_pixel(Point square) {
    return point_add(point_times(square, KIT_TILE_PX), (Point){KIT_TILE_PX / 2, KIT_TILE_PX / 2});
}

static void write_route(Markup *markup, const Point *route, int32_t length, int32_t id) {
    const bool is_xml = markup->format == TILED_XML;
    open_object(markup, id, "route", centre_pixel(route[0]));
    Buffer points = {0};
    markup_open_list(markup, "polyline");
    for (int32_t i = 0; i < length; i++) {
        const Point point = point_times(point_sub(route[i], route[0]), KIT_TILE_PX);
        if (is_xml) {
            buffer_printf(&points, "%s%d,%d", i > 0 ? " " : "", point.x, point.y);
        } else {
            markup_open(markup, "point");
            markup_int(markup, "x", point.x);
            markup_int(markup, "y", point.y);
            markup_close(markup, "point");
        }
    }
    markup_close_list(markup, "polyline");
    if (is_xml) {
        markup_open(markup, "polyline");
        markup_literal(markup, "points", buffer_text(&points));
        markup_close(markup, "polyline");
    }
    markup->out->failed |= points.failed;
    buffer_free(&points);
    markup_close(markup, "object");
}

/* A thing's id is its place in the list, from 1, and its route's is as far beyond the last. */
static void write_thing(Markup *markup, const Kit *kit, const Level *level, int32_t index) {
    const Thing *thing = &level->things[index];
    const Piece piece = {.kind = thing->kind};
    const Point bottom_left = {thing->square.x, thing->square.y + 1};
    const int32_t route_id = level->thing_count + index + 1;
    open_object(markup, index + 1, piece_name(kit->content, piece),
                point_times(bottom_left, KIT_TILE_PX));
    markup_int(markup, "gid", kit_id_of(kit, piece) + 1);
    markup_int(markup, "width", KIT_TILE_PX);
    markup_int(markup, "height", KIT_TILE_PX);
    if (thing_has_settings(thing)) {
        write_settings(markup, level, thing, route_id);
    }
    markup_close(markup, "object");
    if (thing->route_length > 0) {
        write_route(markup, level->routes + thing->route_start, thing->route_length, route_id);
    }
}

static void write_layers(Markup *markup, const Kit *kit, const Level *level) {
    markup_open_list(markup, "layers");
    write_tile_layer(markup, kit, level->map, GROUND_LAYER);
    write_tile_layer(markup, kit, level->map, TOP_LAYER);
    open_layer(markup, "objectgroup", THING_LAYER, "things");
    markup_open_list(markup, "objects");
    for (int32_t i = 0; i < level->thing_count; i++) {
        write_thing(markup, kit, level, i);
    }
    markup_close_list(markup, "objects");
    markup_close(markup, "objectgroup");
    markup_close_list(markup, "layers");
}

void tiled_write(const Level *level, const Kit *kit, TiledFormat format, const char *image,
                 Buffer *out) {
    Markup markup = {.format = format, .out = out};
    buffer_printf(out, "%s", format == TILED_XML ? xml_declaration : "");
    markup_open(&markup, "map");
    if (format == TILED_JSON) {
        markup_text(&markup, "type", "map");
    }
    markup_text(&markup, "version", "1.8");
    markup_text(&markup, "orientation", "orthogonal");
    markup_text(&markup, "renderorder", "right-down");
    markup_int(&markup, "width", level->map->width);
    markup_int(&markup, "height", level->map->height);
    markup_int(&markup, "tilewidth", KIT_TILE_PX);
    markup_int(&markup, "tileheight", KIT_TILE_PX);
    markup_literal(&markup, "infinite", format == TILED_XML ? "0" : "false");
    markup_int(&markup, "nextlayerid", THING_LAYER + 1);
    markup_int(&markup, "nextobjectid", 2 * level->thing_count + 1);
    write_header(&markup, level);
    markup_open_list(&markup, "tilesets");
    markup_open(&markup, "tileset");
    markup_int(&markup, "firstgid", 1);
    write_kit(&markup, kit, image);
    markup_close(&markup, "tileset");
    markup_close_list(&markup, "tilesets");
    write_layers(&markup, kit, level);
    markup_close(&markup, "map");
}

void tiled_write_tileset(const Kit *kit, const char *image, Buffer *out) {
    Markup markup = {.format = TILED_XML, .out = out};
    buffer_printf(out, "%s", xml_declaration);
    markup_open(&markup, "tileset");
    markup_text(&markup, "version", "1.8");
    write_kit(&markup, kit, image);
    markup_close(&markup, "tileset");
}
