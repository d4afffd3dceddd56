#include "present/terrain/style.h"

static const Style abbey = {
    .surfaces =
        {
            [MATERIAL_PIT] = {COLOUR_INK, COLOUR_INK, 0, 0, 0, 55, false},
            [MATERIAL_WATER] = {0xff23558f, 0xff204c85, OPAQUE, 0, 0, 55, false},
            [MATERIAL_ICE] = {0xff6098c0, 0xff548cbc, 175, 0xffbde4f2, 0xff5a86b8, 25, false},
            [MATERIAL_PATH] = {0xff7d7472, 0xff706c68, 135, 0xff8c8484, 0xff565060, 30, false},
            [MATERIAL_FLOOR] = {0xff5f667e, 0xff4c6668, 135, 0xff8088a4, 0xff454964, 0, false},
            [MATERIAL_GRASS] = {0xff467658, 0xff2c5a52, 125, 0xff579260, 0xff2c5a48, 100, true},
            [MATERIAL_WILD] = {0xff173a3c, 0xff122e36, 130, 0xff24504a, 0xff1c443f, 100, true},
        },
    .shallows = 0xff3a86b4,
    .foam = 0xffb4e4f0,
    .wall_light = COLOUR_SILVER,
    .wall_shade = COLOUR_STONE,
    .wall_outline = COLOUR_NIGHT,
    .cracked = 0x78c08c58,
    .wall_rounding = 1,
    .ruin_percent = 22,
    .tree_sway = 2,
    .gloom = 0x700f1f30,
    .shadow = 0xff9c9cc0,
    .ambient = 0xffe8ecf4,
    .torch_light = 0x78ffb028,
    .torch_radius = 60,
};

static const Style temple = {
    .surfaces =
        {
            [MATERIAL_PIT] = {COLOUR_INK, COLOUR_INK, 0, 0, 0, 55, false},
            [MATERIAL_WATER] = {0xff17697c, 0xff165f76, OPAQUE, 0, 0, 55, false},
            [MATERIAL_ICE] = {0xff60a0bc, 0xff5494b8, 175, 0xffbde4f2, 0xff5a90b0, 25, false},
            [MATERIAL_PATH] = {0xff946450, 0xff846850, 170, 0xff9c7c60, 0xff54383a, 5, false},
            [MATERIAL_FLOOR] = {0xff7a6c64, 0xff566c60, 150, 0xffbc9a70, 0xff68483f, 0, false},
            [MATERIAL_GRASS] = {0xffac946c, 0xff98805e, 150, 0xffc4a674, 0xff8c6c52, 70, false},
            [MATERIAL_WILD] = {0xff183c38, 0xff123034, 130, 0xff3c6444, 0xff28503e, 100, true},
        },
    .shallows = 0xff2ea0a0,
    .foam = COLOUR_FROST,
    .wall_light = COLOUR_CREAM,
    .wall_shade = 0xffa98261,
    .wall_outline = COLOUR_PLUM,
    .cracked = 0x80c0603c,
    .wall_rounding = 1,
    .ruin_percent = 14,
    .tree_sway = 2,
    .gloom = 0x780c222c,
    .shadow = 0xffa898b8,
    .ambient = 0xffe4e8ec,
    .torch_light = 0x60ffb040,
    .torch_radius = 60,
};

static const Style observatory = {
    .surfaces =
        {
            [MATERIAL_PIT] = {COLOUR_INK, COLOUR_INK, 0, 0, 0, 55, false},
            [MATERIAL_WATER] = {0xff1e3a78, 0xff1b326c, OPAQUE, 0, 0, 55, false},
            [MATERIAL_ICE] = {0xff4a92bc, 0xff4080b8, 175, 0xffbde4f2, 0xff4474ac, 25, false},
            [MATERIAL_PATH] = {0xff70687e, 0xff6c7090, 165, 0xff88809a, 0xff484060, 5, false},
            [MATERIAL_FLOOR] = {0xff5c628c, 0xff6c78a4, 135, 0xff8890b8, 0xff42446c, 0, false},
            [MATERIAL_GRASS] = {0xff8ca4c4, 0xff708cb4, 150, 0xffbcc8e4, 0xff7480b4, 60, false},
            [MATERIAL_WILD] = {0xff3c4472, 0xff323864, 150, 0xff6874a4, 0xff5c6898, 100, false},
        },
    .shallows = 0xff2e64a8,
    .foam = COLOUR_ICE,
    .wall_light = COLOUR_WHITE,
    .wall_shade = COLOUR_MIST,
    .wall_outline = COLOUR_NIGHT,
    .cracked = 0x78c08c58,
    .wall_rounding = 2,
    .tree_sway = 2,
    .gloom = 0xa01a1e44,
    .shadow = 0xffa0a8d4,
    .ambient = 0xffdce4fc,
    .torch_light = 0x60ffac20,
    .torch_radius = 60,
};

static const Style foundry = {
    .surfaces =
        {
            [MATERIAL_PIT] = {0xff883014, 0xff602418, 115, 0, 0, 0, false},
            [MATERIAL_WATER] = {0xff14585c, 0xff124e56, OPAQUE, 0, 0, 0, false},
            [MATERIAL_ICE] = {0xff5890b8, 0xff4c84b4, 175, 0xffbde4f2, 0xff5a86b8, 25, false},
            [MATERIAL_PATH] = {0xff907c54, 0xff806c54, 150, 0xffa89068, 0xff303848, 0, false},
            [MATERIAL_FLOOR] = {0xff606c7c, 0xff66606a, 140, 0xff8c8c9c, 0xff3a3848, 0, false},
            [MATERIAL_GRASS] = {0xff847880, 0xff6c606c, 115, 0xff8c8080, 0xff4b4448, 90, false},
            [MATERIAL_WILD] = {0xff1e1a2c, 0xff281a28, 90, 0xff4b4650, 0xff3a3640, 0, false},
        },
    .shallows = 0xff24887c,
    .foam = 0xff90e8c8,
    .wall_light = COLOUR_FROST,
    .wall_shade = 0xff3d6a78,
    .wall_outline = COLOUR_INK,
    .cracked = 0xa0b8683c,
    .wall_rounding = 3,
    .gloom = 0x78181426,
    .shadow = 0xff9890ac,
    .ambient = 0xfff4e4e0,
    .torch_light = 0x5840d0e0,
    .torch_radius = 44,
    .pit_light = 0x3cff7828,
};

Theme style_theme(int32_t theme) {
    return theme >= 0 && theme < THEME_SPACE ? (Theme)theme : THEME_ABBEY;
}

const Style *style_of(int32_t theme) {
    static const Style *const styles[THEME_SPACE] = {
        [THEME_ABBEY] = &abbey,
        [THEME_TEMPLE] = &temple,
        [THEME_OBSERVATORY] = &observatory,
        [THEME_FOUNDRY] = &foundry,
    };
    return styles[style_theme(theme)];
}
