#include "content/event_words.h"

#include <string.h>

#include "sim/map/map.h"

/* An event's line of the trace. A word in capitals stands for one of its fields. */
typedef struct Wording {
    const char *subject, *name, *object;
    const char *ending[2]; /* after the amount, if there is more to say */
} Wording;

static const Wording wordings[EVENT_COUNT] = {
    [EVENT_JOINED] = {"WHO", "joined", "-", {NULL}},
    [EVENT_LEFT] = {"WHO", "left", "-", {NULL}},
    [EVENT_MOVED] = {"WHO", "moved", "-", {NULL}},
    [EVENT_BUMPED] = {"WHO", "bumped", "TILE", {NULL}},
    [EVENT_PUNCHED] = {"WHO", "punched", "-", {"toward", "DIRECTION"}},
    [EVENT_HIT] = {"WHO", "hit", "WHOM", {NULL}},
    [EVENT_HURT] = {"WHO", "hurt", "WHOM", {NULL}},
    [EVENT_BLOCKED] = {"WHOM", "blocked", "WHO", {NULL}},
    [EVENT_KILLED] = {"WHO", "killed", "WHOM", {NULL}},
    [EVENT_CROSSFIRE] = {"sky", "crossfire", "WHOM", {NULL}},
    [EVENT_DIED] = {"WHOM", "died", "-", {"by", "WHO"}},
    [EVENT_REVIVED] = {"WHO", "revived", "-", {NULL}},
    [EVENT_HEALED] = {"WHO", "healed", "-", {NULL}},
    [EVENT_SCORED] = {"heroes", "scored", "-", {NULL}},
    [EVENT_COLLECTED] = {"WHO", "collected", "TILE", {NULL}},
    [EVENT_TOOK] = {"WHO", "took", "TILE", {NULL}},
    [EVENT_BAG_FULL] = {"WHO", "bag_full", "-", {"item", "TILE"}},
    [EVENT_PUT_DOWN] = {"WHO", "put_down", "TILE", {NULL}},
    [EVENT_USED] = {"WHO", "used", "TILE", {NULL}},
    [EVENT_SELECTED] = {"WHO", "selected", "next_item", {NULL}},
    [EVENT_SWUNG] = {"WHO", "swung", "-", {NULL}},
    [EVENT_SWATTED] = {"WHO", "swatted", "WHOM", {NULL}},
    [EVENT_GUARDED] = {"WHO", "guarded", "-", {NULL}},
    [EVENT_ABSORBED] = {"WHO", "absorbed", "an_attack", {NULL}},
    [EVENT_DISCHARGED] = {"WHO", "discharged", "-", {NULL}},
    [EVENT_TOOK_OFF] = {"WHO", "took_off", "-", {NULL}},
    [EVENT_LANDED] = {"WHO", "landed", "-", {NULL}},
    [EVENT_NOTICED] = {"WHO", "noticed", "WHOM", {NULL}},
    [EVENT_LOST_TRACK] = {"WHO", "lost_track", "WHOM", {NULL}},
    [EVENT_WARNED] = {"WHO", "warned", "-", {NULL}},
    [EVENT_ATTACKED] = {"WHO", "attacked", "WHOM", {NULL}},
    [EVENT_WEBBED] = {"WHO", "webbed", "-", {NULL}},
    [EVENT_SNARED] = {"TILE", "snared", "WHO", {NULL}},
    [EVENT_JUMPED] = {"WHO", "jumped", "-", {NULL}},
    [EVENT_SWALLOWED] = {"WHO", "swallowed", "WHAT", {NULL}},
    [EVENT_DIGESTED] = {"WHO", "digested", "TILE", {NULL}},
    [EVENT_RELEASED] = {"WHO", "released", "WHAT", {NULL}},
    [EVENT_HOWLED] = {"WHO", "howled", "-", {NULL}},
    [EVENT_WOKE] = {"WHO", "woke", "-", {NULL}},
    [EVENT_LEARNED] = {"WHO", "learned", "-", {"from", "WHOM"}},
    [EVENT_FELL] = {"WHOM", "fell", "-", {"by", "WHO"}},
    [EVENT_ROSE] = {"WHO", "rose", "-", {NULL}},
    [EVENT_STOLE] = {"WHO", "stole", "WHAT", {NULL}},
    [EVENT_STASHED] = {"WHO", "stashed", "TILE", {NULL}},
    [EVENT_CRASHED] = {"WHO", "crashed", "-", {NULL}},
    [EVENT_ARRIVED] = {"WHO", "arrived", "-", {NULL}},
    [EVENT_LOCKED_ON] = {"WHO", "locked_on", "-", {NULL}},
    [EVENT_FIRED] = {"WHO", "fired", "WHOM", {NULL}},
    [EVENT_BURST] = {"WHO", "burst", "-", {NULL}},
    [EVENT_EXPLODED] = {"WHO", "exploded", "-", {NULL}},
    [EVENT_REFLECTED] = {"WHAT", "reflected", "WHO", {NULL}},
    [EVENT_UFO_HIT] = {"WHO", "ufo_hit", "WHOM", {NULL}},
    [EVENT_UFO_DOWNED] = {"WHO", "ufo_downed", "WHOM", {NULL}},
    [EVENT_BEAMED_UP] = {"WHO", "beamed_up", "WHAT", {NULL}},
    [EVENT_CARRIED_OFF] = {"WHO", "carried_off", "WHAT", {NULL}},
    [EVENT_DROPPED] = {"WHO", "dropped", "WHOM", {NULL}},
    [EVENT_CHIPPED] = {"WHO", "chipped", "TILE", {NULL}},
    [EVENT_BROKE] = {"WHO", "broke", "TILE", {NULL}},
    [EVENT_PUSHED] = {"WHO", "pushed", "TILE", {"toward", "DIRECTION"}},
    [EVENT_UNLOCKED] = {"WHO", "unlocked", "TILE", {NULL}},
    [EVENT_PLATE_PRESSED] = {"WHO", "plate_pressed", "TILE", {NULL}},
    [EVENT_GATE_OPENED] = {"WHO", "gate_opened", "TILE", {NULL}},
    [EVENT_ALARM_ROSE] = {"-", "alarm_rose", "-", {NULL}},
    [EVENT_DEFENDER_READY] = {"WHO", "defender_ready", "-", {NULL}},
    [EVENT_BOARDED] = {"WHO", "boarded", "WHOM", {NULL}},
    [EVENT_DISMOUNTED] = {"WHO", "dismounted", "WHOM", {NULL}},
    [EVENT_WRECKED] = {"WHO", "wrecked", "WHOM", {NULL}},
    [EVENT_WAVE_BEGAN] = {"-", "wave_began", "-", {NULL}},
    [EVENT_WAVE_WON] = {"heroes", "wave_won", "-", {NULL}},
    [EVENT_BOSS_APPEARED] = {"WHO", "boss_appeared", "-", {NULL}},
    [EVENT_BOSS_ENRAGED] = {"WHO", "boss_enraged", "-", {NULL}},
    [EVENT_BOSS_DEFEATED] = {"heroes", "boss_defeated", "WHO", {NULL}},
    [EVENT_PERK_CHOSEN] = {"heroes", "perk_chosen", "PERK", {NULL}},
    [EVENT_CHARGED_UP] = {"WHO", "charged_up", "-", {NULL}},
    [EVENT_CALLED] = {"WHO", "called", "WHOM", {NULL}},
    [EVENT_STRUCK] = {"WHO", "struck", "-", {"from", "WHOM"}},
    [EVENT_TALLIED] = {"call", "tallied", "WHOM", {NULL}},
    [EVENT_WHIFFED] = {"WHO", "whiffed", "-", {NULL}},
    [EVENT_DASHED] = {"WHO", "dashed", "-", {"toward", "DIRECTION"}},
    [EVENT_LAUNCHED] = {"WHO", "launched", "WHOM", {NULL}},
    [EVENT_BOWLED] = {"WHO", "bowled", "WHOM", {NULL}},
    [EVENT_IGNITED] = {"fire", "ignited", "WHAT", {NULL}},
    [EVENT_DOUSED] = {"frost", "doused", "WHAT", {NULL}},
    [EVENT_FROZE] = {"frost", "froze", "WHAT", {NULL}},
    [EVENT_MELTED] = {"fire", "melted", "WHAT", {NULL}},
    [EVENT_SHOCKED] = {"shock", "shocked", "WHAT", {NULL}},
    [EVENT_SLOWED] = {"WHO", "slowed", "WHOM", {NULL}},
    [EVENT_ARCED] = {"call", "arced", "WHOM", {"from", "WHO"}},
    [EVENT_UNPLATED] = {"WHO", "unplated", "WHOM", {NULL}},
    [EVENT_UNSEALED] = {"WHO", "unsealed", "TILE", {NULL}},
    [EVENT_EMERGED] = {"WHOM", "emerged", "-", {"from", "WHO"}},
    [EVENT_DIVED] = {"WHO", "dived", "-", {NULL}},
    [EVENT_CAPTURED] = {"heroes", "captured", "WHOM", {NULL}},
    [EVENT_SEIZED] = {"WHO", "seized", "TILE", {NULL}},
    [EVENT_DRAGGED] = {"WHO", "dragged", "WHOM", {NULL}},
    [EVENT_GREED_ROSE] = {"heroes", "greed_rose", "-", {NULL}},
    [EVENT_SPLIT] = {"WHOM", "split", "-", {"from", "WHO"}},
    [EVENT_PERK_ACTED] = {"PERK", "perk_acted", "-", {NULL}},
    [EVENT_BLASTED] = {"WHO", "blasted", "-", {NULL}},
    [EVENT_ZAPPED] = {"WHO", "zapped", "WHOM", {NULL}},
    [EVENT_PULLED] = {"heroes", "pulled", "monsters", {NULL}},
    [EVENT_WON] = {"heroes", "won", "-", {NULL}},
    [EVENT_LOST] = {"heroes", "lost", "-", {NULL}},
};

const char *event_name(EventType type) {
    return wordings[type].name;
}

static Wording wording_of(const Event *event) {
    const Wording usual = wordings[event->type];
    if (event->type == EVENT_REFLECTED && event->who != KIND_LASER && event->who != KIND_BOLT) {
        /* This one was made from a hit, which names the laser's sender and not the laser. */
        return (Wording){"WHOM", usual.name, "laser", {"from", "WHO"}};
    }
    if (event->whom != KIND_NONE && event->tile != TILE_NONE) {
        return (Wording){usual.subject, usual.name, usual.object, {"item", "TILE"}};
    }
    return usual;
}

static void describe_actor(const Content *content, int32_t kind, int32_t id, Buffer *out) {
    if (kind == KIND_NONE) {
        buffer_printf(out, "someone");
    } else if (id == 0) {
        buffer_printf(out, "%s", content_name(content, SORT_KIND, kind));
    } else {
        buffer_printf(out, "%s#%d", content_name(content, SORT_KIND, kind),
                      (int)(id & ((1 << ID_SLOT_BITS) - 1)));
    }
}

/* The word goes after a space. */
static void describe_word(const Content *content, const Event *event, const char *word,
                          Buffer *out) {
    buffer_printf(out, " ");
    if (strcmp(word, "WHAT") == 0) {
        word = event->whom != KIND_NONE ? "WHOM" : "TILE";
    }
    if (strcmp(word, "WHO") == 0) {
        describe_actor(content, event->who, event->who_id, out);
    } else if (strcmp(word, "WHOM") == 0) {
        describe_actor(content, event->whom, event->whom_id, out);
    } else if (strcmp(word, "TILE") == 0) {
        buffer_printf(out, "%s",
                      event->tile != TILE_NONE ? content_name(content, SORT_TILE, event->tile)
                                               : "something");
    } else if (strcmp(word, "DIRECTION") == 0) {
        buffer_printf(out, "%s", direction_name(event->amount));
    } else if (strcmp(word, "PERK") == 0) {
        buffer_printf(out, "%s", content_name(content, SORT_PERK, event->perk));
    } else {
        buffer_printf(out, "%s", word);
    }
}

/* These keep a Direction or a Perk in the field, which would be false as a quantity. */
static bool has_amount(const Event *event) {
    return event->type != EVENT_PUNCHED && event->type != EVENT_KILLED &&
           event->type != EVENT_PUSHED && event->type != EVENT_DASHED &&
           event->type != EVENT_PERK_CHOSEN;
}

void event_describe(const Content *content, const Event *event, Buffer *out) {
    const Wording wording = wording_of(event);
    const Point square = square_of(event->at);
    buffer_printf(out, "%d", (int)event->tick);
    describe_word(content, event, wording.subject, out);
    describe_word(content, event, wording.name, out);
    describe_word(content, event, wording.object, out);
    buffer_printf(out, " at %d,%d amount %d", (int)square.x, (int)square.y,
                  has_amount(event) ? (int)event->amount : 0);
    if (wording.ending[0] != NULL) {
        describe_word(content, event, wording.ending[0], out);
        describe_word(content, event, wording.ending[1], out);
    }
    buffer_printf(out, "\n");
}
