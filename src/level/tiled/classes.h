/* The classes and enums of a map's project. Tiled saves none of their defaults in the map. */
#pragma once

#include "level/tiled/meaning.h"

typedef struct Classes {
    Buffer rows;   /* by name */
    int32_t depth; /* how many classes' defaults are being read, one within another */
} Classes;

/* Reads the nearest .tiled-project and objecttypes.xml, in the map's folder or above it. One that
 * cannot be read is only a warning. */
void classes_load(TiledReader *reader);

/* Null if there is no such class. */
const Node *classes_find(const TiledReader *reader, const char *name);

/* All zero for a name that is null or unknown. */
Meaning classes_defaults(TiledReader *reader, const char *name);

/* A property's value, or where the type is an enum that is stored as numbers, the value's name. */
const char *classes_value(const TiledReader *reader, const Node *property);
