/* Which effect an event asks for, at what pitch, and from where. A patch is named for its event,
 * "warned", or for its event and subject, "warned goblin", and the second is preferred. A
 * subject with no patch takes that of what it is `like`, and then that of its weapon's
 * element, "struck fire". */
#pragma once

#include "present/sound/sound.h"
#include "synth/patch.h"

typedef struct SoundCue {
    SoundPatch *patch;
    float semitones;
    float pan;  /* from -1, left, to 1 */
    float gain; /* at most 1 */
} SoundCue;

typedef struct Cues {
    SoundPatch *by_kind[EVENT_COUNT][MAX_NAMED]; /* under KIND_NONE is the event's plain patch */
    SoundPatch *by_tile[EVENT_COUNT][MAX_NAMED];
    SoundPatch *by_element[EVENT_COUNT][ELEMENT_COUNT]; /* none is for ELEMENT_PLAIN */
    SoundPatch *interface[UI_SOUND_COUNT];
} Cues;

/* Whether a patch of this name would ever be played. */
bool cues_have_use_for(const Content *content, const char *name);

/* Lays the effects over the base's cues, and borrows from both. An effect that does not say how it
 * is played takes that from the one it stands in for. With no base, every event needs a patch. */
void cues_index(Cues *cues, const Cues *base, const Content *content, const Bank *effects,
                Problems *problems);

/* Its patch is null for an event that is too far to hear. */
SoundCue cues_for_event(const Cues *cues, const Scene *scene, const Event *event);
