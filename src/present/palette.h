/* Colours, and those of assets/art/palette.txt by name. A test keeps the two alike. */
#pragma once

#include <stdint.h>

typedef uint32_t Colour; /* 0xAARRGGBB, which is SDL_PIXELFORMAT_ARGB8888; not premultiplied */

#define COLOUR_INK 0xff0d0b1eU
#define COLOUR_NIGHT 0xff1c1938U
#define COLOUR_DUSK 0xff2c2a52U
#define COLOUR_SLATE 0xff44466eU
#define COLOUR_STONE 0xff666d94U
#define COLOUR_MIST 0xff98a3c0U
#define COLOUR_WHITE 0xfff2f5ffU
#define COLOUR_DEEP_GREEN 0xff14303aU
#define COLOUR_PINE 0xff1f4d46U
#define COLOUR_LEAF 0xff34784fU
#define COLOUR_GRASS 0xff6cb455U
#define COLOUR_LIME 0xffc4e87aU
#define COLOUR_PLUM 0xff3d2234U
#define COLOUR_BARK 0xff6e3b38U
#define COLOUR_RUST 0xffb3623aU
#define COLOUR_ORANGE 0xffec9a3eU
#define COLOUR_GOLD 0xffffd95aU
#define COLOUR_SKIN 0xfff7c9a0U
#define COLOUR_WINE 0xff8c1f42U
#define COLOUR_RED 0xffe0413fU
#define COLOUR_MAGENTA 0xffff3d9aU      /* for enemy lasers alone */
#define COLOUR_PALE_MAGENTA 0xffffb8e0U /* for enemy lasers alone */
#define COLOUR_VIOLET 0xff4b2a7dU
#define COLOUR_PURPLE 0xff8657c9U
#define COLOUR_LILAC 0xffc5a3f5U
#define COLOUR_NAVY 0xff1f4fa3U
#define COLOUR_BLUE 0xff2f8fe0U
#define COLOUR_CYAN 0xff4fe3e8U
#define COLOUR_FROST 0xffbdfaf2U
#define COLOUR_SILVER 0xffc9d3e8U
#define COLOUR_UMBER 0xff8f6b52U
#define COLOUR_SAND 0xffc29a6bU
#define COLOUR_PALE_SAND 0xffe6c88fU
#define COLOUR_DEEP_TEAL 0xff17677aU
#define COLOUR_TEAL 0xff2aa3a8U
#define COLOUR_ICE_SHADE 0xff6f9bcfU
#define COLOUR_ICE 0xffa6cdf0U
#define COLOUR_SOOT 0xff3a3640U
#define COLOUR_IRON 0xff5e565cU
#define COLOUR_ASH 0xff8c8080U
#define COLOUR_CREAM 0xfffff3b0U

#define NO_TINT 0xffffffffU /* the lamp under which every colour is itself */

enum {
    OPAQUE = 255
};

static inline int32_t colour_alpha(Colour colour) {
    return (int32_t)(colour >> 24);
}

/* The alpha is held between 0 and OPAQUE. */
static inline Colour colour_with_alpha(Colour colour, int32_t alpha) {
    const Colour held = alpha < 0 ? 0 : (Colour)(alpha > OPAQUE ? OPAQUE : alpha);
    return (colour & 0xffffffU) | held << 24;
}

/* `from` at an amount of 0, `to` at OPAQUE. The alpha is that of `from`. */
static inline Colour colour_mix(Colour from, Colour to, int32_t amount) {
    const uint32_t share = (uint32_t)(amount + (amount >> 7));
    const uint32_t red_blue = (from & 0xff00ffU) * (256 - share) + (to & 0xff00ffU) * share;
    const uint32_t green = (from & 0xff00U) * (256 - share) + (to & 0xff00U) * share;
    return (from & 0xff000000U) | (red_blue >> 8 & 0xff00ffU) | (green >> 8 & 0xff00U);
}

/* `top` laid on `under` by its alpha. Only an opaque colour changes the alpha beneath it. */
static inline Colour colour_over(Colour under, Colour top) {
    return colour_alpha(top) == OPAQUE ? top : colour_mix(under, top, colour_alpha(top));
}

/* A surface of the first colour under a lamp of the second. */
static inline Colour colour_multiply(Colour colour, Colour lamp) {
    const uint32_t red = (colour >> 16 & 0xff) * ((lamp >> 16 & 0xff) + 1) >> 8;
    const uint32_t green = (colour >> 8 & 0xff) * ((lamp >> 8 & 0xff) + 1) >> 8;
    const uint32_t blue = (colour & 0xff) * ((lamp & 0xff) + 1) >> 8;
    return (colour & 0xff000000U) | red << 16 | green << 8 | blue;
}

/* Brightness as the eye has it, from 0 to 255. */
static inline int32_t colour_luma(Colour colour) {
    return (int32_t)((colour >> 16 & 0xff) * 77 + (colour >> 8 & 0xff) * 150 +
                     (colour & 0xff) * 29) >>
           8;
}
