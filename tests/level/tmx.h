/* Small Tiled maps for tests: 4 x 2 squares of 8 px. */
#pragma once

#define TMX_OPEN                                                                                   \
    "<map orientation='orthogonal' width='4' height='2' tilewidth='8' tileheight='8'>\n"
#define TMX(body) TMX_OPEN body "</map>"

#define TMJ(body) "{\"width\":4, \"height\":2, \"tilewidth\":8, \"tileheight\":8,\n" body "}"

#define CSV_LAYER(name, cells)                                                                     \
    "<layer name='" name "'><data encoding='csv'>" cells "</data></layer>\n"
#define TILESET(tiles) "<tileset firstgid='1' tilewidth='8' tileheight='8'>" tiles "</tileset>\n"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>\n"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
