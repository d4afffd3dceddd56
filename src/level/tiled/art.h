/* What a Tiled map looks like, as plain values, for drawing a level in its own tilesets.
 * Pixels are the map's own: one square is tile_width x tile_height of them. */
#pragma once

#include "content/content.h"

enum {
    TILED_MAX_IMAGE_SIDE = 8192,
    TILED_NO_COLOUR = -1,
};

/* A gid names a tile; 0 is none. Its top bits are flags. The diagonal flip, which swaps x and y,
 * applies first. */
#define TILED_FLIP_X 0x80000000U
#define TILED_FLIP_Y 0x40000000U
#define TILED_FLIP_DIAGONAL 0x20000000U
#define TILED_ID_MASK 0x0fffffffU

/* Doubles, because a large map has more pixels than a float can count. */
typedef struct Spot {
    double x, y;
} Spot;

typedef struct TiledBox {
    double x, y, width, height;
} TiledBox;

typedef struct TiledImage {
    char *path;            /* absolute, or else a name within the pack; see tiled_art_read_image */
    int32_t width, height; /* from the file itself, and within the limit */
    int32_t transparent;   /* the 0xRRGGBB that is to be clear, or TILED_NO_COLOUR */
    bool is_missing;
    const uint8_t *bytes; /* of an image that is embedded in the map or its tileset, or null */
    size_t size;
} TiledImage;

/* An image layer's picture, or a tile object that is mere scenery. */
typedef struct TiledSprite {
    uint32_t gid;   /* with its flips; 0 for the whole of `image` */
    int32_t image;  /* an index of `images`, where the gid is 0 */
    TiledBox box;   /* what it is stretched over, before the layer's offset */
    Spot pivot;     /* what it turns about */
    double degrees; /* clockwise */
} TiledSprite;

/* Groups are flattened: their offset, opacity, tint and visibility are in their layers. */
typedef struct TiledLayer {
    uint32_t *gids;       /* width x height of the map, by rows; null unless it is a tile layer */
    TiledSprite *sprites; /* in drawing order */
    int32_t sprite_count;
    Point offset;
    uint8_t opacity; /* with the tint's alpha; 255 is solid */
    uint32_t tint;   /* 0xRRGGBB, to multiply by */
    bool is_visible;
    bool is_overhead;          /* it is drawn over the actors */
    bool repeats_x, repeats_y; /* an image layer's picture fills the map that way */
} TiledLayer;

typedef struct TiledTileset TiledTileset;

typedef struct TiledArt {
    int32_t width, height; /* squares, as in the level's Map */
    int32_t tile_width, tile_height;
    int32_t background;    /* 0xRRGGBB, or TILED_NO_COLOUR */
    bool leftward, upward; /* the order in which a layer's squares are drawn */
    TiledLayer *layers;    /* bottom first */
    TiledImage *images;
    TiledTileset *tilesets; /* for tiled_art_tile */
    int32_t layer_count, image_count, tileset_count;
    const PackFiles *files; /* borrowed; null unless the map is a pack's */
    struct ArenaBlock *memory;
} TiledArt;

typedef struct TiledPicture {
    int32_t image; /* an index of `images` */
    Rect source;   /* within that image */
    TiledBox
        box; /* in a tile layer, from its square's top left; it may be larger than the square */
} TiledPicture;

/* Loads the map that a Label's `art_source` names: an absolute path, or else one of the files of
 * the content's pack, which must then outlive the art. */
bool tiled_art_load(TiledArt *art, const Content *content, const char *source, Error *error);

/* The same for a level in play, and fails unless the map is still of that size. */
bool tiled_art_load_sized(TiledArt *art, const Content *content, const char *source, Point size,
                          Error *error);

/* Reads the file of one of `images` into an empty buffer, which the caller frees either way. The
 * bytes are a PNG, JPEG, GIF or BMP of the size that the image states, and so are safe to decode.
 */
bool tiled_art_read_image(const TiledArt *art, int32_t image, Buffer *bytes, Error *error);

/* False where the game's own art must stand in: the tileset or its image is missing, or is the
 * starter kit's, or the tile is of a class that play moves or changes, such as gold or a door. */
bool tiled_art_tile(const TiledArt *art, uint32_t gid, TiledPicture *picture);

/* A stretch of time in milliseconds, which holds `from` and not `until`. */
typedef struct TiledSpan {
    int64_t from, until;
} TiledSpan;

/* The gid that an animated tile shows at that time, with its flips; any other gid is its own.
 * The span is narrowed to the time for which that holds. */
uint32_t tiled_art_frame(const TiledArt *art, uint32_t gid, int64_t millis, TiledSpan *span);

/* Safe on a TiledArt that is all zero. */
void tiled_art_free(TiledArt *art);
