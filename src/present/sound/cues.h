/* Which effect an event asks for, at what pitch, and from where. A patch is named for its event,
 * "warned", or for its event and subject, "warned goblin", and the second is preferred. */
#pragma once

#include "present/sound/sound.h"
#include "synth/patch.h"

typedef struct Cue {
    SoundPatch *patch;
    float semitones;
    float pan;  /* from -1, left, to 1 */
    float gain; /* 1 within the view */
} Cue;

typedef struct Cues {
    SoundPatch *by_kind[EVENT_COUNT][KIND_COUNT]; /* under KIND_NONE is the event's plain patch */
    SoundPatch *by_tile[EVENT_COUNT][TILE_COUNT];
    SoundPatch *interface[UI_SOUND_COUNT];
} Cues;

/* Fails if an event has no patch, or a patch no event. The cues borrow from the bank. */
bool cues_index(Cues *cues, const Bank *effects, Error *error);

/* Its patch is null for an event that is unknown, as from a newer replay, or too far to hear. */
Cue cues_for_event(const Cues *cues, const Event *event, Rect view);
