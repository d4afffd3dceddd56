/* The designs. stamp.h has the legend. */
#include "level/generate/stamp.h"

/* clang-format off */
const SetPiece set_pieces[] = {
    /* An island shrine. */
    {IN_EVERY_WORLD, {
        "    ~~~HH~~~    ",
        "  ~~~~~HH~~~~~  ",
        " ~~~!......!~~~ ",
        "HHHH........HHHH",
        "HHHH........HHHH",
        " ~~~Y......Y~~~ ",
        "  ~~~~~HH~~~~~  ",
        "    ~~~HH~~~    ",
    }},
    /* A ring of standing stones. */
    {PIECES_MONASTIC | PIECES_FROZEN, {
        "    I  I  I    ",
        "  I  .....  I  ",
        "    .......    ",
        " I ..-----.. I ",
        "   ..------.   ",
        " I ..-----.. I ",
        "    .......    ",
        "  I  .....  '  ",
        "    I  '  I    ",
    }},
    /* Four basins. */
    {IN_EVERY_WORLD, {
        "Y.....---.....Y",
        ".~~~~.---.~~~~.",
        ".~~~~.---.~~~~.",
        ".....!---!.....",
        "---------------",
        ".....!---!.....",
        ".~~~~.---.~~~~.",
        ".~~~~.---.~~~~.",
        "Y.....---.....Y",
    }},
    /* A stepped altar. */
    {PIECES_SUNKEN, {
        "~~~~~..--..~~~~~",
        "~!##...--...##!~",
        "~#.....--.....#~",
        "....Y------Y....",
        "----------------",
        "....Y------Y....",
        "~#.....--.....#~",
        "~!##...--...##!~",
        "~~~~~..--..~~~~~",
    }},
    /* An assembly line. */
    {PIECES_INDUSTRIAL, {
        "!##..#######..##!",
        ".................",
        ".>>>>>>>>>>>>>>v.",
        ".^.....OOO.....v.",
        ".^.K...OOO.....v.",
        ".^.....OOO.....v.",
        ".^<<<<<<<<<<<<<<.",
        ".................",
        "!##..#######..##!",
    }},
    /* A fountain. */
    {IN_EVERY_WORLD, {
        " ..... ",
        "..~~~..",
        "..~Y~..",
        "..~~~..",
        " ..... ",
    }},
    /* A graveyard. */
    {PIECES_MONASTIC | PIECES_FROZEN, {
        "Y,,Y,,Y",
        ",,,,,,,",
        ",,,,,,,",
        "Y,,',,Y",
    }},
    /* An orchard. */
    {PIECES_MONASTIC, {
        "T,,T,,T",
        ",,,,,,,",
        ",,,,,,,",
        "T,,,,,T",
    }},
    /* A bath. */
    {PIECES_SUNKEN, {
        "I.....I",
        ".~~~~~.",
        ".~~~~~.",
        "I.....I",
    }},
    /* A sphinx walk. */
    {PIECES_SUNKEN, {
        "Y~~Y~~Y",
        "-------",
        "-------",
        "Y~~Y~~Y",
    }},
    /* An orrery. */
    {PIECES_FROZEN, {
        "\\.___./",
        "._____.",
        "._____.",
        "._____.",
        "/.___.\\",
    }},
    /* A mirror gallery. */
    {PIECES_FROZEN, {
        "\\..!../",
        "_______",
        "_______",
    }},
    /* A rink. */
    {PIECES_FROZEN, {
        " ______ ",
        "________",
        "____Y___",
        "________",
        " ______ ",
    }},
    /* A carousel of belts. */
    {PIECES_INDUSTRIAL, {
        ">>>>>v",
        "^....v",
        "^....v",
        "^<<<<<",
    }},
    /* A casting pit. */
    {PIECES_INDUSTRIAL, {
        "!OOHHOO!",
        "OO....OO",
        "OO....OO",
        "!OOHHOO!",
    }},
};
/* clang-format on */

const int32_t set_piece_count = COUNT_OF(set_pieces);
