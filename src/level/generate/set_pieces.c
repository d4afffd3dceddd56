/* The designs. stamp.h has the legend. There may be up to 64, and each has one `@`. */
#include "level/generate/stamp.h"

enum {
    ABBEY = 1 << THEME_ABBEY,
    TEMPLE = 1 << THEME_TEMPLE,
    OBSERVATORY = 1 << THEME_OBSERVATORY,
    FOUNDRY = 1 << THEME_FOUNDRY,
    ANY = ABBEY | TEMPLE | OBSERVATORY | FOUNDRY,
};

/* clang-format off */
const Stamp set_pieces[] = {
    /* A cloister round its garth. */
    {STAMP_GRAND, ANY, {
        "!##?%#...#?###!",
        "#.............#",
        "?.I.I.I.I.I.I.#",
        "...,,,$,$,,,...",
        "...,,,,*,@,,...",
        "...,,,$,$,,,...",
        "#.I.I.'.I.I.I.?",
        "#.............?",
        "!###?#...##?%#!",
    }},
    /* An island shrine. */
    {STAMP_GRAND, ANY, {
        "    ===HH===    ",
        "  =====HH=====  ",
        " ===!......!=== ",
        "HHHH..$..$..HHHH",
        "HHHH...*@...HHHH",
        " ===Y.$..$.Y=== ",
        "  =====HH=====  ",
        "    ===HH===    ",
    }},
    /* A nave with its apse. */
    {STAMP_GRAND, ABBEY | TEMPLE, {
        "##?#..##?#..###   ",
        "!.............##  ",
        "..I..I..I..I..!## ",
        "---------$--$...##",
        "-------@------*.Y#",
        "---------$--$...##",
        "..I..'..I..I..!## ",
        "!.............##  ",
        "#?%#..####..#?#   ",
    }},
    /* A ring of standing stones. */
    {STAMP_GRAND, ABBEY | OBSERVATORY, {
        "    I  I  I    ",
        "  I  .....  I  ",
        "    ..$.$..    ",
        " I ..-----.. I ",
        "   .$--*@-$.   ",
        " I ..-----.. I ",
        "    ..$.$..    ",
        "  I  .....  '  ",
        "    I  '  I    ",
    }},
    /* Four basins. */
    {STAMP_GRAND, ANY, {
        "Y.....---.....Y",
        ".====.-$-.====.",
        ".====.---.====.",
        ".....!---!.....",
        "--$----*@---$--",
        ".....!---!.....",
        ".====.---.====.",
        ".====.-$-.====.",
        "Y.....---.....Y",
    }},
    /* A stepped altar. */
    {STAMP_GRAND, TEMPLE, {
        "~~~~~..--..~~~~~",
        "~!##...--...##!~",
        "~#...$.--.$...#~",
        "....Y------Y....",
        "-------*@-------",
        "....Y------Y....",
        "~#...$.--.$...#~",
        "~!##...--...##!~",
        "~~~~~..--..~~~~~",
    }},
    /* The great telescope's dome. */
    {STAMP_GRAND, OBSERVATORY, {
        "    ##?...?##    ",
        "  ###.......###  ",
        " ##!..\\___/..!## ",
        " ....__$_$__.... ",
        " ....___*_@_.... ",
        " ....__$_$__.... ",
        " ##!../___\\..!## ",
        "  ##?.......###  ",
        "    ###...?##    ",
    }},
    /* An assembly line. */
    {STAMP_GRAND, FOUNDRY, {
        "!##..#######..##!",
        ".................",
        ".>>>>>>>>>>>>>>v.",
        ".^..$..OOO..$..v.",
        ".^.K.@.OOO.*...v.",
        ".^..$..OOO..$..v.",
        ".^<<<<<<<<<<<<<<.",
        ".................",
        "!##..#######..##!",
    }},
    /* A strongroom. */
    {STAMP_VAULT, TEMPLE | FOUNDRY, {
        "#######",
        "#$.*.$#",
        "#..@..#",
        "#!LL!##",
    }},
    /* A tomb. */
    {STAMP_VAULT, TEMPLE | FOUNDRY, {
        "######!",
        "#$..$.L",
        "#*.@..L",
        "#$..Y#!",
        "###### ",
    }},
    /* A moated cell. */
    {STAMP_VAULT, TEMPLE | FOUNDRY, {
        "=######=",
        "=#$**$#=",
        "=#.@..#=",
        "=!#LL#!=",
    }},
    /* A shrine. */
    {STAMP_SMALL, ANY, {
        "!.Y.!",
        ".$*$.",
        "..@..",
    }},
    /* A fallen tower. */
    {STAMP_SMALL, ANY, {
        " ##?# ",
        "##$.!#",
        "?.*@..",
        "##$...",
        " ##?' ",
    }},
    /* A fountain. */
    {STAMP_SMALL, ANY, {
        " .$... ",
        "..===..",
        "$.=Y=@$",
        "..===..",
        " ...$. ",
    }},
    /* A colonnade. */
    {STAMP_SMALL, ANY, {
        "I..I..I..'",
        "-$--$@-$--",
        "----------",
        "I..'..I..I",
    }},
    /* The corner of a lost hall. */
    {STAMP_SMALL, ANY, {
        "!###?#'",
        "#*$... ",
        "#$.@.  ",
        "?..    ",
        "'      ",
    }},
    /* Two gateposts. */
    {STAMP_SMALL, ANY, {
        "?#!...!#?",
        " ..$@$.. ",
        " Y..$..Y ",
    }},
    /* A graveyard. */
    {STAMP_SMALL, ABBEY | OBSERVATORY, {
        "Y,,Y,,Y",
        "$,,$,,$",
        ",,,@,,,",
        "Y,,',,Y",
    }},
    /* A powder store. */
    {STAMP_SMALL, ABBEY, {
        "##%%##",
        "#K.$K%",
        "%.*@..",
        "#K.$..",
        "##%#! ",
    }},
    /* An orchard. */
    {STAMP_SMALL, ABBEY, {
        "T,,T,,T",
        ",$,,,$,",
        ",,,@,,,",
        "T,,$,,T",
    }},
    /* A smugglers' camp. */
    {STAMP_SMALL, ABBEY, {
        "K.$..C",
        "..!@..",
        "$...*K",
    }},
    /* A wharf, whose crates make a short cut. */
    {STAMP_SMALL, TEMPLE, {
        "  .C..  ",
        " ~~~~~~ ",
        "~~$.*.HH",
        "~~.@.$HH",
        " ~~~~~~ ",
        "   ..C. ",
    }},
    /* A bath. */
    {STAMP_SMALL, TEMPLE, {
        "I.$.$.I",
        ".~~~~~.",
        ".~~~~~@",
        "I.$.$.I",
    }},
    /* A sphinx walk. */
    {STAMP_SMALL, TEMPLE, {
        "Y~~Y~~Y",
        "-$-@-$-",
        "---*---",
        "Y~~Y~~Y",
    }},
    /* An orrery. */
    {STAMP_SMALL, OBSERVATORY, {
        "\\.___./",
        ".__$__.",
        "._$*$@.",
        ".__$__.",
        "/.___.\\",
    }},
    /* A mirror gallery. */
    {STAMP_SMALL, OBSERVATORY, {
        "\\..!../",
        "_$_@_$_",
        "___$___",
    }},
    /* A rink. */
    {STAMP_SMALL, OBSERVATORY, {
        " ______ ",
        "__$__$__",
        "___@Y___",
        "__$__$__",
        " ______ ",
    }},
    /* A carousel of belts. */
    {STAMP_SMALL, FOUNDRY, {
        ">>>>>v",
        "^.$$.v",
        "^.*@.v",
        "^<<<<<",
    }},
    /* A casting pit. */
    {STAMP_SMALL, FOUNDRY, {
        "!OOHHOO!",
        "OO.$$.OO",
        "OO.*@.OO",
        "!OOHHOO!",
    }},
    /* A loading bay. */
    {STAMP_SMALL, FOUNDRY, {
        "#!###!#",
        "C$.@.$K",
        ">>>>>>>",
        "<<<<<<<",
    }},
};
/* clang-format on */

const int32_t set_piece_count = COUNT_OF(set_pieces);
