#include "present/sound/cues.h"

#include <string.h>

#include "base/text.h"
#include "synth/audio.h"

#define WIDEST_PAN 0.8F /* one ear alone is tiring in headphones */
#define GAIN_OUT_OF_VIEW 0.5F

enum {
    EARSHOT = 16 * TILE_PX /* beyond the edge of the view */
};

static const char *const interface_names[UI_SOUND_COUNT] = {
    "move", "confirm", "back", "error", "medal", "tally", "rewind", "screenshot",
};

/* The events that take their voice from `whom`. The rest take it from their tile, or from `who`. */
static const bool voiced_by_whom[EVENT_COUNT] = {
    [EVENT_HIT] = true,  [EVENT_HURT] = true,    [EVENT_BLOCKED] = true,    [EVENT_KILLED] = true,
    [EVENT_DIED] = true, [EVENT_UFO_HIT] = true, [EVENT_UFO_DOWNED] = true,
};

static SoundPatch **slot_for_subject(Cues *cues, int32_t type, const char *subject) {
    if (subject == NULL) {
        return &cues->by_kind[type][KIND_NONE];
    }
    const Kind kind = kind_find(subject);
    if (kind != KIND_NONE) {
        return &cues->by_kind[type][kind];
    }
    for (int32_t tile = TILE_NONE + 1; tile < TILE_COUNT; tile++) {
        if (text_same_name(subject, tile_id_name((TileId)tile))) {
            return &cues->by_tile[type][tile];
        }
    }
    return NULL;
}

static SoundPatch **slot_for(Cues *cues, const SoundPatch *patch) {
    char name[SOURCE_NAME_BYTES];
    memcpy(name, patch->name, sizeof name);
    const char *subject = word_split(name, ' ');
    if (subject != NULL && text_same_name(name, "menu")) {
        const int32_t which = text_find_name(subject, interface_names, UI_SOUND_COUNT);
        return which < 0 ? NULL : &cues->interface[which];
    }
    for (int32_t type = 0; type < EVENT_COUNT; type++) {
        if (text_same_name(name, event_name((EventType)type))) {
            return slot_for_subject(cues, type, subject);
        }
    }
    return NULL;
}

bool cues_index(Cues *cues, const Bank *effects, Error *error) {
    memset(cues, 0, sizeof *cues);
    for (int32_t i = 0; i < bank_count(effects); i++) {
        SoundPatch *patch = bank_at(effects, i);
        SoundPatch **slot = slot_for(cues, patch);
        if (slot == NULL) {
            return error_set(error, "sound/effects: nothing in the game is called [%s]",
                             patch->name);
        }
        *slot = patch;
    }
    for (int32_t type = 0; type < EVENT_COUNT; type++) {
        if (cues->by_kind[type][KIND_NONE] == NULL) {
            return error_set(error, "sound/effects: [%s] is missing", event_name((EventType)type));
        }
    }
    for (int32_t i = 0; i < UI_SOUND_COUNT; i++) {
        if (cues->interface[i] == NULL) {
            return error_set(error, "sound/effects: [menu %s] is missing", interface_names[i]);
        }
    }
    return true;
}

static SoundPatch *patch_for(const Cues *cues, const Event *event) {
    const int32_t type = event->type;
    const int32_t kind = voiced_by_whom[type] ? event->whom : event->who;
    if (event->tile > 0 && event->tile < TILE_COUNT && cues->by_tile[type][event->tile] != NULL) {
        return cues->by_tile[type][event->tile];
    }
    if (kind > 0 && kind < KIND_COUNT && cues->by_kind[type][kind] != NULL) {
        return cues->by_kind[type][kind];
    }
    return cues->by_kind[type][KIND_NONE];
}

/* What is counted climbs a pentatonic scale, on which no two neighbours clash. */
static float semitones_for(const Event *event) {
    static const float ladder[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    const int32_t rung = int_max(event->amount, 1) - 1;
    switch (event->type) {
    case EVENT_COLLECTED:
        /* Past the top it goes round the upper rungs, and so always seems to rise. */
        return ladder[rung < COUNT_OF(ladder) ? rung : 4 + (rung - 4) % 5];
    case EVENT_CROSSFIRE:
    case EVENT_ALARM_ROSE:
    case EVENT_UFO_HIT:
        return ladder[int_min(rung, COUNT_OF(ladder) - 1)];
    default:
        return 0;
    }
}

Cue cues_for_event(const Cues *cues, const Event *event, Rect view) {
    if (event->type < 0 || event->type >= EVENT_COUNT) {
        return (Cue){0};
    }
    Cue cue = {patch_for(cues, event), semitones_for(event), 0, 1};
    if (cue.patch->rank == RANK_NEWS || view.width <= 0) {
        return cue;
    }
    const Point nearest = rect_clamp(view, event->at);
    if (!point_is_within(nearest, event->at, EARSHOT - 1)) {
        return (Cue){0};
    }
    if (!point_equals(nearest, event->at)) {
        cue.gain = GAIN_OUT_OF_VIEW * (1 - (float)point_distance(nearest, event->at) / EARSHOT);
    }
    cue.pan = WIDEST_PAN * (2 * (float)(nearest.x - view.x) / (float)view.width - 1);
    return cue;
}
