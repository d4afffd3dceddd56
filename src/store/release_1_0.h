/* What release 1.0 stored, brought up to date as it is read. Nothing else knows of the difference.
 * A Reader here is at the start of the table that has just been read by today's schema, to be read
 * again for the fields that today's lacks. */
#pragma once

#include "sim/world.h"
#include "store/format/names.h"
#include "store/profile_rows.h"
#include "store/replay.h"
#include "store/tracks/block.h"

enum {
    RULES_OF_1_0 = 1,
    PROFILE_OF_1_0 = 1,
};

/* It stored no names: these are what its numbers stood for. */
void list_names_of_1_0(Names *names);

typedef struct RowName {
    char text[NAME_BYTES];
} RowName;

/* Of the profile's row that keeps what 1.0 had for a level, or for the campaign's table. */
RowName row_name_of_1_0(const char *name);

bool read_tuning_of_1_0(Source *source, Reader *reader, World *world);
bool read_profile_of_1_0(Source *source, Reader *reader, Profile *profile);

bool upgrade_world_from_1_0(Source *source, Reader *reader, World *world);
bool upgrade_info_from_1_0(Source *source, Reader *reader, ReplayInfo *info);
bool upgrade_block_from_1_0(Source *source, Reader *reader, Block *block);
