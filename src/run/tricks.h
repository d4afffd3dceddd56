/* The game's own trick shots, which are the files levels/t-1.txt, t-2.txt and so on. */
#pragma once

#include "level/level.h"

typedef struct TrickName {
    char id[ID_BYTES];
    char file[2 * ID_BYTES];
} TrickName;

/* Indexes are from 0. */
int32_t tricks_count(const Content *content);
TrickName tricks_name(int32_t index);
int32_t tricks_find(const Content *content, const char *id); /* or -1 */

/* For a level whose goal is a trick: whether it fits the screen, and its solution wins. */
void tricks_check(const Level *level, Problems *problems);
