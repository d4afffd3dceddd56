#include "present/sound/cues.h"

#include <string.h>

#include "base/text.h"
#include "content/event_words.h"
#include "present/likeness.h"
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

/* What a patch's name says that it is for. */
typedef struct CueUse {
    int32_t menu_sound; /* or -1, and then the rest counts */
    int32_t type;
    Kind kind;
    TileId tile;
} CueUse;

/* What follows the words at the start of a name: "" if nothing does, null if they are not there. */
static const char *after_words(const char *name, const char *words) {
    char start[SOURCE_NAME_BYTES] = "";
    const size_t length = strlen(words);
    if (strlen(name) < length || strchr(" _-", name[length]) == NULL) {
        return NULL;
    }
    memcpy(start, name, length);
    return text_same_name(start, words) ? name + length + (name[length] != '\0') : NULL;
}

static bool find_subject(CueUse *use, const Content *content, const char *subject) {
    use->kind = int_max(content_find(content, SORT_KIND, subject), KIND_NONE);
    use->tile = int_max(content_find(content, SORT_TILE, subject), TILE_NONE);
    return *subject == '\0' || use->kind != KIND_NONE || use->tile != TILE_NONE;
}

static bool find_use(CueUse *use, const Content *content, const char *name) {
    const char *rest = after_words(name, "menu");
    *use = (CueUse){.menu_sound =
                        rest == NULL ? -1 : text_find_name(rest, interface_names, UI_SOUND_COUNT)};
    for (; use->menu_sound < 0 && use->type < EVENT_COUNT; use->type++) {
        rest = after_words(name, event_name((EventType)use->type));
        if (rest != NULL && find_subject(use, content, rest)) {
            return true;
        }
    }
    return use->menu_sound >= 0;
}

bool cues_have_use_for(const Content *content, const char *name) {
    CueUse use;
    return find_use(&use, content, name);
}

static SoundPatch *find_like(SoundPatch *const *patches, const Content *content, Sort sort,
                             int32_t id) {
    while (id > 0 && patches[id] == NULL) {
        id = next_likeness(content, sort, id);
    }
    return id > 0 ? patches[id] : NULL;
}

static SoundPatch *patch_for(const Cues *cues, const Content *content, CueUse use) {
    SoundPatch *patch = find_like(cues->by_tile[use.type], content, SORT_TILE, use.tile);
    patch =
        patch != NULL ? patch : find_like(cues->by_kind[use.type], content, SORT_KIND, use.kind);
    return patch != NULL ? patch : cues->by_kind[use.type][KIND_NONE];
}

static void put_in_slot(Cues *cues, const Cues *base, const Content *content, SoundPatch *patch,
                        CueUse use) {
    SoundPatch **slot = use.menu_sound >= 0     ? &cues->interface[use.menu_sound]
                        : use.tile != TILE_NONE ? &cues->by_tile[use.type][use.tile]
                                                : &cues->by_kind[use.type][use.kind];
    if (base != NULL && !patch->has_play) {
        const SoundPatch *model = *slot != NULL ? *slot : patch_for(base, content, use);
        patch->rank = model->rank;
        patch->decibels = model->decibels;
        patch->vary = model->vary;
        patch->gap = model->gap;
    }
    *slot = patch;
}

void cues_index(Cues *cues, const Cues *base, const Content *content, const Bank *effects,
                Problems *problems) {
    *cues = base != NULL ? *base : (Cues){0};
    for (int32_t i = 0; i < bank_count(effects); i++) {
        CueUse use;
        if (find_use(&use, content, bank_at(effects, i)->name)) {
            put_in_slot(cues, base, content, bank_at(effects, i), use);
        }
    }
    for (int32_t type = 0; type < EVENT_COUNT; type++) {
        if (cues->by_kind[type][KIND_NONE] == NULL) {
            problems_error(problems, 0, "sound/effects has no [%s]", event_name((EventType)type));
        }
    }
    for (int32_t i = 0; i < UI_SOUND_COUNT; i++) {
        if (cues->interface[i] == NULL) {
            problems_error(problems, 0, "sound/effects has no [menu %s]", interface_names[i]);
        }
    }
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

SoundCue cues_for_event(const Cues *cues, const Scene *scene, const Event *event) {
    const Rect view = scene->view;
    const CueUse use = {.type = event->type,
                        .kind = voiced_by_whom[event->type] ? event->whom : event->who,
                        .tile = event->tile};
    SoundCue cue = {patch_for(cues, scene->content, use), semitones_for(event), 0, 1};
    if (cue.patch->rank == RANK_NEWS || view.width <= 0) {
        return cue;
    }
    const Point nearest = rect_clamp(view, event->at);
    if (!point_is_within(nearest, event->at, EARSHOT - 1)) {
        return (SoundCue){0};
    }
    if (!point_equals(nearest, event->at)) {
        cue.gain = GAIN_OUT_OF_VIEW * (1 - (float)point_distance(nearest, event->at) / EARSHOT);
    }
    cue.pan = WIDEST_PAN * (2 * (float)(nearest.x - view.x) / (float)view.width - 1);
    return cue;
}
