#include "sim/event.h"

#include "sim/map/map.h"

static const char *const names[EVENT_COUNT] = {
    [EVENT_JOINED] = "joined",
    [EVENT_LEFT] = "left",
    [EVENT_MOVED] = "moved",
    [EVENT_BUMPED] = "bumped",
    [EVENT_PUNCHED] = "punched",
    [EVENT_HIT] = "hit",
    [EVENT_HURT] = "hurt",
    [EVENT_BLOCKED] = "blocked",
    [EVENT_KILLED] = "killed",
    [EVENT_CROSSFIRE] = "crossfire",
    [EVENT_DIED] = "died",
    [EVENT_REVIVED] = "revived",
    [EVENT_HEALED] = "healed",
    [EVENT_SCORED] = "scored",
    [EVENT_COLLECTED] = "collected",
    [EVENT_TOOK] = "took",
    [EVENT_BAG_FULL] = "bag_full",
    [EVENT_PUT_DOWN] = "put_down",
    [EVENT_USED] = "used",
    [EVENT_SELECTED] = "selected",
    [EVENT_SWUNG] = "swung",
    [EVENT_SWATTED] = "swatted",
    [EVENT_GUARDED] = "guarded",
    [EVENT_ABSORBED] = "absorbed",
    [EVENT_DISCHARGED] = "discharged",
    [EVENT_TOOK_OFF] = "took_off",
    [EVENT_LANDED] = "landed",
    [EVENT_NOTICED] = "noticed",
    [EVENT_LOST_TRACK] = "lost_track",
    [EVENT_WARNED] = "warned",
    [EVENT_ATTACKED] = "attacked",
    [EVENT_WEBBED] = "webbed",
    [EVENT_SNARED] = "snared",
    [EVENT_JUMPED] = "jumped",
    [EVENT_SWALLOWED] = "swallowed",
    [EVENT_DIGESTED] = "digested",
    [EVENT_RELEASED] = "released",
    [EVENT_HOWLED] = "howled",
    [EVENT_WOKE] = "woke",
    [EVENT_LEARNED] = "learned",
    [EVENT_FELL] = "fell",
    [EVENT_ROSE] = "rose",
    [EVENT_STOLE] = "stole",
    [EVENT_STASHED] = "stashed",
    [EVENT_CRASHED] = "crashed",
    [EVENT_ARRIVED] = "arrived",
    [EVENT_LOCKED_ON] = "locked_on",
    [EVENT_FIRED] = "fired",
    [EVENT_BURST] = "burst",
    [EVENT_EXPLODED] = "exploded",
    [EVENT_REFLECTED] = "reflected",
    [EVENT_UFO_HIT] = "ufo_hit",
    [EVENT_UFO_DOWNED] = "ufo_downed",
    [EVENT_BEAMED_UP] = "beamed_up",
    [EVENT_CARRIED_OFF] = "carried_off",
    [EVENT_DROPPED] = "dropped",
    [EVENT_CHIPPED] = "chipped",
    [EVENT_BROKE] = "broke",
    [EVENT_PUSHED] = "pushed",
    [EVENT_UNLOCKED] = "unlocked",
    [EVENT_PLATE_PRESSED] = "plate_pressed",
    [EVENT_GATE_OPENED] = "gate_opened",
    [EVENT_ALARM_ROSE] = "alarm_rose",
    [EVENT_DEFENDER_READY] = "defender_ready",
    [EVENT_BOARDED] = "boarded",
    [EVENT_DISMOUNTED] = "dismounted",
    [EVENT_WRECKED] = "wrecked",
    [EVENT_WAVE_BEGAN] = "wave_began",
    [EVENT_WAVE_WON] = "wave_won",
    [EVENT_BOSS_APPEARED] = "boss_appeared",
    [EVENT_BOSS_ENRAGED] = "boss_enraged",
    [EVENT_BOSS_DEFEATED] = "boss_defeated",
    [EVENT_PERK_CHOSEN] = "perk_chosen",
    [EVENT_WON] = "won",
    [EVENT_LOST] = "lost",
};

const char *event_name(EventType type) {
    return names[type];
}

static void describe_party(int32_t kind, int32_t id, Buffer *out) {
    if (kind == KIND_NONE) {
        buffer_printf(out, "-");
    } else if (id == 0) {
        buffer_printf(out, "%s", kind_name((Kind)kind));
    } else {
        buffer_printf(out, "%s#%d", kind_name((Kind)kind), (int)(id & ((1 << ID_SLOT_BITS) - 1)));
    }
}

void event_describe(const Event *event, Buffer *out) {
    buffer_printf(out, "%d ", (int)event->tick);
    describe_party(event->who, event->who_id, out);
    buffer_printf(out, " %s ", event_name((EventType)event->type));
    const bool has_tile = event->tile != TILE_NONE;
    if (has_tile && event->whom == KIND_NONE) {
        buffer_printf(out, "%s", tile_id_name((TileId)event->tile));
    } else {
        describe_party(event->whom, event->whom_id, out);
    }
    const Point square = square_of(event->at);
    buffer_printf(out, " at %d,%d amount %d", (int)square.x, (int)square.y, (int)event->amount);
    if (has_tile && event->whom != KIND_NONE) {
        buffer_printf(out, " item %s", tile_id_name((TileId)event->tile));
    }
    buffer_printf(out, "\n");
}
