/* The image's shape is taken as a bit for each pixel, so a whole row is spread with one shift. */
#include "present/rim.h"

enum {
    SHAPE_SIDE = 64,
    PIECE_SIDE = SHAPE_SIDE - 2 * RIM_MOST_REACH, /* a larger rim is drawn in pieces */
};

/* Over an area of the canvas. The lowest bit of a row is its left end. */
typedef struct Silhouette {
    Rect area;
    uint64_t rows[SHAPE_SIDE];
} Silhouette;

/* `whole` is where the image lies on the canvas. */
static Silhouette silhouette_of(const Image *image, Rect whole, const Paint *paint, Rect area) {
    Silhouette shape = {.area = area};
    const Rect seen = rect_overlap(whole, area);
    const int64_t step = paint->flip_x ? -1 : 1;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const Colour *in = image_pixel(image, (Point){seen.x - whole.x, y - whole.y}, paint);
        uint64_t bits = 0;
        for (int32_t x = seen.width - 1; x >= 0; x--) {
            bits = bits << 1 | in[x * step] >> 31;
        }
        shape.rows[y - area.y] = bits << (seen.x - area.x);
    }
    return shape;
}

/* Four copies of it: moved to the left, to the right, up and down. */
static void spread(Silhouette *shape, int32_t distance) {
    const Silhouette old = *shape;
    for (int32_t y = 0; y < old.area.height; y++) {
        shape->rows[y] = old.rows[y] << distance | old.rows[y] >> distance |
                         (y >= distance ? old.rows[y - distance] : 0) |
                         (y + distance < old.area.height ? old.rows[y + distance] : 0);
    }
}

static void fill(Canvas *canvas, const Silhouette *shape, Rect piece, Colour colour) {
    const uint64_t in_piece = (UINT64_C(1) << piece.width) - 1;
    for (int32_t y = piece.y; y < piece.y + piece.height; y++) {
        Colour *row = canvas_at(canvas, piece.x, y);
        uint64_t bits = shape->rows[y - shape->area.y] >> (piece.x - shape->area.x) & in_piece;
        for (; bits != 0; bits &= bits - 1) {
            Colour *pixel = row + __builtin_ctzll(bits);
            *pixel = colour_over(*pixel, colour);
        }
    }
}

void rim_draw(Canvas *canvas, Image image, Point at, Paint paint, int32_t reach, Colour colour) {
    paint.scale = 1;
    const Rect whole = image_place(image, at, &paint);
    const Rect seen = rect_overlap(rect_grown(whole, reach), canvas->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y += PIECE_SIDE) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x += PIECE_SIDE) {
            const Rect piece = rect_overlap((Rect){x, y, PIECE_SIDE, PIECE_SIDE}, seen);
            Silhouette shape = silhouette_of(&image, whole, &paint, rect_grown(piece, reach));
            spread(&shape, reach - 1);
            spread(&shape, 1);
            fill(canvas, &shape, piece, colour_with_alpha(colour, OPAQUE - paint.fade));
        }
    }
}
