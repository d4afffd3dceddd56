/* The designs. stamp.h has the legend. There may be up to 64, and each has one `@`. */
#include "level/generate/stamp.h"

/* clang-format off */
const SetPiece set_pieces[] = {
    /* A cloister round its garth. */
    {STAMP_GRAND, IN_EVERY_WORLD, {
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
    {STAMP_GRAND, IN_EVERY_WORLD, {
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
    {STAMP_GRAND, PIECES_MONASTIC | PIECES_SUNKEN, {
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
    {STAMP_GRAND, PIECES_MONASTIC | PIECES_FROZEN, {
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
    {STAMP_GRAND, IN_EVERY_WORLD, {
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
    {STAMP_GRAND, PIECES_SUNKEN, {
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
    {STAMP_GRAND, PIECES_FROZEN, {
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
    {STAMP_GRAND, PIECES_INDUSTRIAL, {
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
    {STAMP_VAULT, IN_EVERY_WORLD, {
        "#######",
        "#$.*.$#",
        "#..@..#",
        "#!LL!##",
    }},
    /* A tomb. */
    {STAMP_VAULT, IN_EVERY_WORLD, {
        "######!",
        "#$..$.L",
        "#*.@..L",
        "#$..Y#!",
        "###### ",
    }},
    /* A moated cell. */
    {STAMP_VAULT, IN_EVERY_WORLD, {
        "=######=",
        "=#$**$#=",
        "=#.@..#=",
        "=!#LL#!=",
    }},
    /* A shrine. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        "!.Y.!",
        ".$*$.",
        "..@..",
    }},
    /* A fallen tower. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        " ##?# ",
        "##$.!#",
        "?.*@..",
        "##$...",
        " ##?' ",
    }},
    /* A fountain. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        " .$... ",
        "..===..",
        "$.=Y=@$",
        "..===..",
        " ...$. ",
    }},
    /* A colonnade. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        "I..I..I..'",
        "-$--$@-$--",
        "----------",
        "I..'..I..I",
    }},
    /* The corner of a lost hall. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        "!###?#'",
        "#*$... ",
        "#$.@.  ",
        "?..    ",
        "'      ",
    }},
    /* Two gateposts. */
    {STAMP_SMALL, IN_EVERY_WORLD, {
        "?#!...!#?",
        " ..$@$.. ",
        " Y..$..Y ",
    }},
    /* A graveyard. */
    {STAMP_SMALL, PIECES_MONASTIC | PIECES_FROZEN, {
        "Y,,Y,,Y",
        "$,,$,,$",
        ",,,@,,,",
        "Y,,',,Y",
    }},
    /* A powder store. */
    {STAMP_SMALL, PIECES_MONASTIC, {
        "##%%##",
        "#K.$K%",
        "%.*@..",
        "#K.$..",
        "##%#! ",
    }},
    /* An orchard. */
    {STAMP_SMALL, PIECES_MONASTIC, {
        "T,,T,,T",
        ",$,,,$,",
        ",,,@,,,",
        "T,,$,,T",
    }},
    /* A smugglers' camp. */
    {STAMP_SMALL, PIECES_MONASTIC, {
        "K.$..C",
        "..!@..",
        "$...*K",
    }},
    /* A wharf, whose crates make a short cut. */
    {STAMP_SMALL, PIECES_SUNKEN, {
        "  .C..  ",
        " ~~~~~~ ",
        "~~$.*.HH",
        "~~.@.$HH",
        " ~~~~~~ ",
        "   ..C. ",
    }},
    /* A bath. */
    {STAMP_SMALL, PIECES_SUNKEN, {
        "I.$.$.I",
        ".~~~~~.",
        ".~~~~~@",
        "I.$.$.I",
    }},
    /* A sphinx walk. */
    {STAMP_SMALL, PIECES_SUNKEN, {
        "Y~~Y~~Y",
        "-$-@-$-",
        "---*---",
        "Y~~Y~~Y",
    }},
    /* An orrery. */
    {STAMP_SMALL, PIECES_FROZEN, {
        "\\.___./",
        ".__$__.",
        "._$*$@.",
        ".__$__.",
        "/.___.\\",
    }},
    /* A mirror gallery. */
    {STAMP_SMALL, PIECES_FROZEN, {
        "\\..!../",
        "_$_@_$_",
        "___$___",
    }},
    /* A rink. */
    {STAMP_SMALL, PIECES_FROZEN, {
        " ______ ",
        "__$__$__",
        "___@Y___",
        "__$__$__",
        " ______ ",
    }},
    /* A carousel of belts. */
    {STAMP_SMALL, PIECES_INDUSTRIAL, {
        ">>>>>v",
        "^.$$.v",
        "^.*@.v",
        "^<<<<<",
    }},
    /* A casting pit. */
    {STAMP_SMALL, PIECES_INDUSTRIAL, {
        "!OOHHOO!",
        "OO.$$.OO",
        "OO.*@.OO",
        "!OOHHOO!",
    }},
    /* A loading bay. */
    {STAMP_SMALL, PIECES_INDUSTRIAL, {
        "#!###!#",
        "C$.@.$K",
        ">>>>>>>",
        "<<<<<<<",
    }},
};
/* clang-format on */

const int32_t set_piece_count = COUNT_OF(set_pieces);
