/* The keys that the simulation reads. Their limits keep every product there far from overflow. */
#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "sim/perks/perks.h"
#include "sim/route_map.h"

#define GAME(member, least, most) NUMBER_KEY(GameTuning, member, least, most)
#define KIND(member, least, most) NUMBER_KEY(KindTuning, member, least, most)
#define CHOICE_KEY(key, Type, member, names, count)                                                \
    { KEY_AT(key, Type, member), .type = KEY_CHOICE, .high = (count)-1, .choices = (names) }

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEED_KEYS(Type, deed)                                                                      \
    {KEY_AT("does", Type, deed.effect), .type = KEY_NAMES, .sort = SORT_EFFECT},                   \
        {KEY_AT("amount", Type, deed.amount), .high = MINUTE},                                     \
        {KEY_AT("makes", Type, deed.makes), .type = KEY_NAMES, .sort = SORT_KIND}, {               \
        KEY_AT("gives", Type, deed.gives), .type = KEY_NAMES, .sort = SORT_TILE                    \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    MOST_CHANGE = 1000,
};

const Key game_keys[] = {
    GAME(safe_ticks, 0, MINUTE),
    GAME(buffer_ticks, 1, MINUTE),
    GAME(punch_ticks, 1, MINUTE),
    GAME(punch_reach, 1, 256),
    GAME(chain_ticks, 1, MINUTE),
    GAME(max_chain, 1, 99),
    GAME(alarm_gap_ticks, 1, MINUTE),
    GAME(wave_gap_ticks, 1, MINUTE),
    GAME(max_ufos, 1, 64),
    GAME(revive_ticks, 1, MINUTE),
    GAME(web_speed_percent, 1, 100),
    GAME(conveyor_speed, 0, 64),
    GAME(easy_damage_percent, 1, 1000),
    GAME(hard_damage_percent, 1, 1000),
    GAME(easy_speed_percent, 10, 200),
    GAME(hard_speed_percent, 10, 200),
    GAME(coop_health_percent, 0, 100),
    GAME(depth_damage_percent, 0, 100),
    GAME(rewinds, 0, 99),
    GAME(dungeon_damage_percent, 0, 100),
    GAME(beat_ticks, 1, 600),
    GAME(plant_ticks, 0, 600),
    GAME(draw_reach, 0, 512),
    GAME(patience_ticks, 0, MINUTE),
    GAME(whiff_ticks, 0, MINUTE),
    GAME(dash_reach, 0, 512),
    GAME(dash_ticks, 1, 60),
    GAME(dash_rest_ticks, 0, MINUTE),
    GAME(combo_punches, 1, 99),
    GAME(combo_rest_ticks, 0, MINUTE),
    GAME(launch_squares, 0, 20),
    GAME(bowl_damage, 0, THING_MAX_VALUE),
    GAME(catch_rest_ticks, 0, MINUTE),
    GAME(quota_percent, 0, 100),
    GAME(hunters, 0, 20),
    GAME(route_threat_percent, 0, 300),
    GAME(danger_threat_percent, 0, 100),
    GAME(lair_threat_percent, 0, 300),
    GAME(perk_price, 0, 1000),
    GAME(saucer_price, 0, 1000),
    GAME(heal_price, 0, 1000),
    GAME(restock_price, 0, 1000),
    GAME(prize_money, 0, 1000),
    GAME(shop_heal_percent, 0, 100),
    GAME(rest_heal_percent, 0, 100),
    GAME(shrine_wound_percent, 0, 99),
    {0},
};

const Key kind_keys[] = {
    NAMES_KEY(KindTuning, class, SORT_CLASS),
    KIND(health, 0, THING_MAX_VALUE),
    KIND(damage, 0, THING_MAX_VALUE),
    KIND(monster_damage, 0, THING_MAX_VALUE),
    KIND(speed, 0, 24 * SUBPIXELS),
    KIND(size, 0, KIND_MAX_SIZE),
    KIND(sight, 0, 40),
    KIND(range, 0, 1024),
    KIND(windup, 0, MINUTE),
    KIND(reload, 0, MINUTE),
    KIND(time, 0, MINUTE),
    KIND(armour, 0, 100),
    KIND(score, 0, 100000),
    KIND(first_wave, 0, 1000),
    NAMES_KEY(KindTuning, makes, SORT_KIND),
    NAMES_KEY(KindTuning, launches, SORT_KIND),
    NAMES_KEY(KindTuning, lays, SORT_TILE),
    KIND(plates, 0, MAX_PLATES),
    KIND(brood, 0, 1000),
    CHOICE_KEY("shape", KindTuning, shape, shape_names, SHAPE_COUNT),
    NAMES_KEY(KindTuning, element, SORT_ELEMENT),
    KIND(charge, 0, MINUTE),
    KIND(blast, 0, 256),
    KIND(length, 0, 384),
    {0},
};

static const char *const tile_class_names[] = {"open", "item", "obstacle", NULL};
static const char *const ways[] = {"nowhere", "east", "south", "west", "north", NULL};

static const char *const substances[] = {"none", "fuel", "water", "ice", NULL};
static const char *const reactions[] = {"nothing", "burn",    "douse", "freeze",
                                        "melt",    "conduct", "slow",  NULL};

#define MEETS(key, substance)                                                                      \
    CHOICE_KEY(key, ElementTuning, reactions[substance], reactions, REACTION_COUNT)

const Key element_keys[] = {
    MEETS("fuel", SUBSTANCE_FUEL),
    MEETS("water", SUBSTANCE_WATER),
    MEETS("ice", SUBSTANCE_ICE),
    MEETS("monster", SUBSTANCE_MONSTER),
    MEETS("hero", SUBSTANCE_HERO),
    NUMBER_KEY(ElementTuning, damage_percent, 0, 1000),
    NUMBER_KEY(ElementTuning, time, 0, MINUTE),
    NUMBER_KEY(ElementTuning, spread, 0, 4),
    {0},
};

const Key tile_keys[] = {
    CHOICE_KEY("class", TileTuning, class, tile_class_names, TILE_CLASS_COUNT),
    {KEY_AT("traits", TileTuning, traits), .type = KEY_BITS, .high = TRAIT_LOOTABLE - 1,
     .choices = tile_trait_names},
    NUMBER_KEY(TileTuning, hits, 0, 99),
    CHOICE_KEY("carries", TileTuning, carries, ways, COUNT_OF(ways) - 1),
    NAMES_KEY(TileTuning, becomes, SORT_TILE),
    CHOICE_KEY("substance", TileTuning, substance, substances, COUNT_OF(substances) - 1),
    NUMBER_KEY(TileTuning, score, 0, 100000),
    NUMBER_KEY(TileTuning, heal_percent, 0, 100),
    NUMBER_KEY(TileTuning, money, 0, 1000),
    DEED_KEYS(TileTuning, use),
    {0},
};

/* `ring_radius +15%` or `bolts +1`. */
static bool read_change(char *text, StatChange *change, Error *cause) {
    const size_t length = strcspn(text, "+-");
    const char sign = text[length];
    char *amount = text_trim(text + length + (sign != '\0'));
    text[length] = '\0';
    char *percent = strchr(amount, '%');
    if (percent != NULL && percent[1] == '\0') {
        *percent = '\0';
    }
    int32_t value = 0;
    if (!text_to_int(text_trim(amount), 0, MOST_CHANGE, &value)) {
        return error_set(
            cause, "`stat` takes a name and a change of up to %d, as `speed +10%%` or `bolts +1`",
            MOST_CHANGE);
    }
    *(percent != NULL ? &change->percent : &change->add) = sign == '-' ? -value : value;
    const bool ok = key_read_choice(text_trim(text), stat_names + 1, &change->stat, cause);
    change->stat++;
    return ok;
}

static bool read_stats(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    StatChange *changes = memset(member, 0, STATS_A_PERK * sizeof(StatChange));
    int32_t count = 0;
    for (char *item; (item = key_next_item(&text)) != NULL; count++) {
        if (count == STATS_A_PERK) {
            return error_set(cause, "a perk changes at most %d stats", STATS_A_PERK);
        }
        if (!read_change(item, &changes[count], cause)) {
            return false;
        }
    }
    return true;
}

const Key perk_keys[] = {
    {KEY_AT("stat", PerkTuning, stats), .type = KEY_CUSTOM, .low = -MOST_CHANGE,
     .high = MOST_CHANGE, .read = read_stats},
    CHOICE_KEY("on", PerkTuning, trigger, trigger_names, TRIGGER_COUNT),
    NUMBER_KEY(PerkTuning, heat, 0, MAX_HEAT),
    NAMES_KEY(PerkTuning, wing, SORT_KIND),
    CHOICE_KEY("if", PerkTuning, condition, condition_names, CONDITION_COUNT),
    NUMBER_KEY(PerkTuning, every, 0, 1000),
    NUMBER_KEY(PerkTuning, rest, 0, MINUTE),
    FLAG_KEY(PerkTuning, once),
    NUMBER_KEY(PerkTuning, stacks, 0, 9),
    NAMES_KEY(PerkTuning, family, SORT_PERK),
    CHOICE_KEY("rarity", PerkTuning, rarity, rarity_names, RARITY_COUNT),
    NAMES_KEY(PerkTuning, hero, SORT_KIND),
    DEED_KEYS(PerkTuning, deed),
    {0},
};
