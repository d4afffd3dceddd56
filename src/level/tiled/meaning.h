/* What a tile, an object or a layer is to the game, from its class, its name and its properties. */
#pragma once

#include "level/keys/setting.h"
#include "level/tiled/node.h"

typedef struct TiledReader TiledReader;

typedef enum Solidity {
    SOLIDITY_UNSAID,
    SOLIDITY_OPEN,
    SOLIDITY_SOLID,
} Solidity;

typedef enum ClueKind {
    CLUE_CLASS,
    CLUE_NAME,
    CLUE_PROPERTY,
    CLUE_LAYER,
    CLUE_TILESET,
    CLUE_SHAPES,
    CLUE_NOT_FLOOR,
    CLUE_UNPAINTED,
} ClueKind;

/* What a maker said about walls, and how. */
typedef struct Clue {
    Solidity solidity;
    ClueKind kind;
    const char *name;
    bool names_floor; /* it is `walkable`, and not merely not solid */
} Clue;

/* A marker shows where something is in its own game. The later of these mark a hero's start better.
 */
typedef enum MarkerRole {
    ROLE_NONE,
    ROLE_MARKER,
    ROLE_SPAWN,
    ROLE_START,
} MarkerRole;

typedef struct Meaning {
    const char *class; /* null if it has none */
    Piece piece;
    Clue clue;
    MarkerRole role;
    int32_t height; /* a layer's: the SAYS_ABOVE, SAYS_COVER or SAYS_GROUND of its properties */
    const char *settings[SETTING_COUNT];
} Meaning;

/* Each lays what it finds over what the meaning already has. The first reads a tile or an object.
 * The second takes a name, and the third the properties of anything. */
void meaning_read(TiledReader *reader, Meaning *meaning, const Node *node);
void meaning_read_name(const TiledReader *reader, Meaning *meaning, const char *text,
                       ClueKind kind);
void meaning_read_properties(TiledReader *reader, Meaning *meaning, const Node *node);
void meaning_merge(Meaning *meaning, const Meaning *over);

/* The meaning, laid over the defaults of its class. */
Meaning meaning_with_defaults(TiledReader *reader, const Meaning *meaning);

/* Of a layer or a tileset: its properties, over its class's. */
Meaning meaning_of_container(TiledReader *reader, const Node *node);

/* Gives the placement its settings, and reports those that are wrong. */
void meaning_apply(const TiledReader *reader, const Meaning *meaning, Placement *placement);
