/* Forage's commands, as people type or pipe them. */
#pragma once

#include <stdint.h>
#include <stdio.h>

typedef enum ForageVerb {
    FORAGE_UNKNOWN,
    FORAGE_PRESS, /* a move, or take */
    FORAGE_DROP,
    FORAGE_INVENTORY,
    FORAGE_MAP,
    FORAGE_HELP,
    FORAGE_QUIT,
} ForageVerb;

typedef struct ForageCommand {
    ForageVerb verb;
    int32_t buttons;
    char words[64]; /* what to drop, or the start of an unknown line; safe to print */
} ForageCommand;

/* The next line that is not blank. The end of the input is FORAGE_QUIT. */
ForageCommand forage_command_read(FILE *in);
