/* Made by `cmake --build build --target shipped_update`. */
#include "run/shipped.h"

/* clang-format off */
const Shipped shipped_now[] = {
    {"numbers", 0xfffd45d441cc7b15},
    {"1-1", 0xaab258242c798f0c},
    {"1-2", 0xf413f6e0e7a1b255},
    {"1-3", 0xad97867e95b1372d},
    {"1-4", 0xb3d79d1d3f0a763d},
    {"1-5", 0x3472dbbf9d0989aa},
    {"1-6", 0x44dd6b08bad6e658},
    {"2-1", 0x0b896b99f98a4a88},
    {"2-2", 0x5aa843b88edda6aa},
    {"2-3", 0x68757315cbb2b9b4},
    {"2-4", 0x5782ce13c237cac7},
    {"2-5", 0xeb97c50e7233da46},
    {"2-6", 0x303b8222763e4c1d},
    {"3-1", 0xc9eb0235a47779eb},
    {"3-2", 0xca94b2a1ddec4693},
    {"3-3", 0x47fa1a47caf821cb},
    {"3-4", 0x19653af402c97e13},
    {"3-5", 0x7f72ebe501e3060d},
    {"3-6", 0x70e85f93f376684a},
    {"4-1", 0x34812e8ddb59f4b0},
    {"4-2", 0x0f12b38f3645f319},
    {"4-3", 0x66ec914248372f9c},
    {"4-4", 0x27e135869ad6719d},
    {"4-5", 0xea08c560f7cddacb},
    {"4-6", 0x8da241057dd42327},
    {"dungeon", 0x70d43cbd31ca72a4},
    {0},
};
