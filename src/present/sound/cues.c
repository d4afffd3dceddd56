#include "present/sound/cues.h"

#include <string.h>

#include "base/text.h"
#include "content/event_words.h"
#include "present/likeness.h"
#include "present/sound/pacing.h"
#include "synth/audio.h"
#include "synth/harmony.h"

#define WIDEST_PAN 0.8F /* one ear alone is tiring in headphones */
#define GAIN_OF_EMPTY_LANDING 0.5F
#define GAIN_OUT_OF_VIEW 0.5F

enum {
    EARSHOT = 16 * TILE_PX, /* beyond the edge of the view */
    HEAVIEST_LANDING = 12,  /* monsters */
    TOP_RUNG = 8,
    FIFTH = 7, /* semitones */
};

static const char *const interface_names[UI_SOUND_COUNT] = {
    "move",   "confirm",    "back", "error",  "medal", "tally",
    "rewind", "screenshot", "buy",  "shrine", "heal",  "set",
};

/* The events that take their voice from `whom`. The rest take it from their tile, or from `who`. */
static const bool voiced_by_whom[EVENT_COUNT] = {
    [EVENT_HIT] = true,        [EVENT_HURT] = true,   [EVENT_BLOCKED] = true,
    [EVENT_KILLED] = true,     [EVENT_DIED] = true,   [EVENT_UFO_HIT] = true,
    [EVENT_UFO_DOWNED] = true, [EVENT_STRUCK] = true, [EVENT_CALLED] = true,
    [EVENT_CAPTURED] = true,
};

/* What a patch's name says that it is for. */
typedef struct CueUse {
    int32_t menu_sound; /* or -1, and then the rest counts */
    int32_t type;
    Kind kind;
    TileId tile;
    int32_t element;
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
    const bool is_thing = use->kind != KIND_NONE || use->tile != TILE_NONE;
    use->element =
        is_thing ? ELEMENT_PLAIN
                 : int_max(text_find_name(subject, element_names, ELEMENT_COUNT), ELEMENT_PLAIN);
    return *subject == '\0' || is_thing || use->element != ELEMENT_PLAIN;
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
    const int32_t element =
        use.kind != KIND_NONE ? content->tuning.kinds[use.kind].element : use.element;
    patch = patch != NULL ? patch : cues->by_element[use.type][element];
    return patch != NULL ? patch : cues->by_kind[use.type][KIND_NONE];
}

static void put_in_slot(Cues *cues, const Cues *base, const Content *content, SoundPatch *patch,
                        CueUse use) {
    SoundPatch **slot = use.menu_sound >= 0            ? &cues->interface[use.menu_sound]
                        : use.tile != TILE_NONE        ? &cues->by_tile[use.type][use.tile]
                        : use.element != ELEMENT_PLAIN ? &cues->by_element[use.type][use.element]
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

/* What is counted climbs a pentatonic scale, on which no two neighbours clash. Past its top rung it
 * goes round the last octave, and so always seems to rise. */
static float climb(int32_t rung, int32_t top) {
    static const int32_t scale[] = {0, 2, 4, 7, 9};
    const int32_t round_from = top + 1 - COUNT_OF(scale);
    rung = rung <= top ? rung : round_from + (rung - round_from) % COUNT_OF(scale);
    const int32_t semitones = rung / COUNT_OF(scale) * OCTAVE + scale[rung % COUNT_OF(scale)];
    return (float)semitones;
}

/* From 0, for a call that lands on nothing, to 1. */
static float weight_of(const Event *landing) {
    return sqrtf((float)int_clamp(landing->amount, 0, HEAVIEST_LANDING) / HEAVIEST_LANDING);
}

static float semitones_for(const Event *event) {
    static const float chord[CALL_BEATS] = {0, 4, FIFTH};
    const int32_t rung = int_max(event->amount, 1) - 1;
    switch (event->type) {
    case EVENT_COLLECTED:
        return climb(rung, TOP_RUNG);
    case EVENT_TALLIED:
        return climb(rung, LONGEST_RUN - 1);
    case EVENT_CROSSFIRE:
    case EVENT_ALARM_ROSE:
    case EVENT_UFO_HIT:
        return climb(int_min(rung, TOP_RUNG), TOP_RUNG);
    case EVENT_CALLED:
        return chord[int_clamp(event->amount, 0, CALL_BEATS - 1)];
    case EVENT_STRUCK:
        return FIFTH * (1 - weight_of(event));
    case EVENT_CHARGED_UP:
    case EVENT_CAPTURED:
        return event->amount > 0 ? FIFTH : 0;
    default:
        return 0;
    }
}

/* A landing's patch is written for the heaviest, so that none is louder than was measured. */
static float gain_for(const Event *event) {
    return event->type == EVENT_STRUCK ? 1 - (1 - GAIN_OF_EMPTY_LANDING) * (1 - weight_of(event))
                                       : 1;
}

SoundCue cues_for_event(const Cues *cues, const Scene *scene, const Event *event) {
    const Rect view = scene->view;
    const CueUse use = {.type = event->type,
                        .kind = voiced_by_whom[event->type] ? event->whom : event->who,
                        .tile = event->tile};
    SoundCue cue = {patch_for(cues, scene->content, use), semitones_for(event), 0, gain_for(event)};
    if (cue.patch->rank == RANK_NEWS || view.width <= 0) {
        return cue;
    }
    const Point nearest = rect_clamp(view, event->at);
    if (!point_is_within(nearest, event->at, EARSHOT - 1)) {
        return (SoundCue){0};
    }
    if (!point_equals(nearest, event->at)) {
        cue.gain *= GAIN_OUT_OF_VIEW * (1 - (float)point_distance(nearest, event->at) / EARSHOT);
    }
    cue.pan = WIDEST_PAN * (2 * (float)(nearest.x - view.x) / (float)view.width - 1);
    return cue;
}
