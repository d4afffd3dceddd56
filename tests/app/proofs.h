/* Watches all text being drawn, and notes each fault of it. The linker puts proofs.c between the
 * game and the functions that it watches: see CMakeLists.txt. */
#pragma once

#include "app/rig.h"

typedef enum Blemish {
    BLEMISH_CUT, /* by an ellipsis, the canvas or the edge of its panel */
    BLEMISH_OVERLAP,
    BLEMISH_NO_GLYPH,
    BLEMISH_COUNT,
} Blemish;

typedef struct Proofs {
    const char *language; /* for the reports */
    int32_t stretch;      /* a pseudo-translation: every text is this many percent longer */
    const char *filler;   /* the letter with which it is made so */
    const char *folder;   /* for pictures; with none, little is really drawn */
    bool is_quiet;
    int32_t blemishes[BLEMISH_COUNT];
    uint64_t screens_seen; /* a bit for each ScreenId */
} Proofs;

extern Proofs proofs;

/* Draws the top screen as it is now. */
void proof_frame(void);

/* The same with each item of its menu selected in turn, once its animations are over. */
void proof_screen(ScreenId id);

void proofs_free(void);
