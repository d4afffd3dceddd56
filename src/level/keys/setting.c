#include "level/keys/setting.h"

#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "level/keys/value.h"

const char *const setting_keys[SETTING_COUNT] = {"health", "damage", "speed",  "sight", "loot",
                                                 "asleep", "count",  "plates", "route"};

const char *const setting_types[SETTING_COUNT] = {"int",  "int", "int", "int",   "string",
                                                  "bool", "int", "int", "object"};

static bool is_loot(const Content *content, TileId tile) {
    return content_tile_is(content, tile, TRAIT_LOOTABLE);
}

static const Subset loot = {SORT_TILE, "loot", is_loot};

static bool read_loot(const Content *content, const char *value, TileId *tile, Error *cause) {
    if (text_same_name(value, "none")) {
        *tile = TILE_NONE;
        return true;
    }
    return value_read_name(content, loot, value, tile, cause);
}

/* `3,2;9,2` */
static bool read_route(const char *value, Placement *placement, Error *cause) {
    static const char separators[] = "; \t\n";
    placement->route_length = 0;
    int32_t length = 0;
    for (const char *rest = value; *rest != '\0'; rest += strspn(rest, separators)) {
        char word[VALUE_WORD_BYTES];
        Point point = {0};
        const bool has_x =
            text_to_int(value_take_word(&rest, ",", word), INT16_MIN, INT16_MAX, &point.x);
        rest += *rest == ',';
        if (!has_x || !text_to_int(value_take_word(&rest, separators, word), INT16_MIN, INT16_MAX,
                                   &point.y)) {
            return error_set(cause, "a route is squares such as `3,2;9,2`, not `%.60s`", value);
        }
        if (length == ROUTE_MAX) {
            return error_set(cause, "a route has more than the limit of %d points", ROUTE_MAX);
        }
        placement->route[length++] = point;
    }
    placement->route_length = length;
    return true;
}

/* A thing may be given what the data could give its kind. */
bool setting_read(const Content *content, Placement *placement, SettingKey key, const char *value,
                  Error *cause) {
    Traits *traits = &placement->traits;
    const char *name = setting_keys[key];
    switch (key) {
    case SETTING_HEALTH:
        return value_read_number(name, value, THING_MAX_VALUE, &traits->health, cause);
    case SETTING_DAMAGE:
        return value_read_number(name, value, THING_MAX_VALUE, &traits->damage, cause);
    case SETTING_SPEED:
        return value_read_number(name, value, key_find(kind_keys, name)->high, &traits->speed,
                                 cause);
    case SETTING_SIGHT:
        return value_read_number(name, value, key_find(kind_keys, name)->high, &traits->sight,
                                 cause);
    case SETTING_LOOT:
        return read_loot(content, value, &traits->loot, cause);
    case SETTING_ASLEEP:
        return value_read_flag(name, value, &traits->asleep, cause);
    case SETTING_FLOCK:
        return value_read_number(name, value, MAX_FLOCK, &traits->count, cause);
    case SETTING_PLATES:
        return value_read_number(name, value, MAX_PLATES, &traits->plates, cause);
    default:
        return read_route(value, placement, cause);
    }
}

bool thing_has_settings(const Thing *thing) {
    static const Traits none = {0};
    return thing->route_length > 0 || memcmp(&thing->traits, &none, sizeof none) != 0;
}

void setting_write(const Level *level, const Thing *thing, SettingKey key, Buffer *out) {
    const Traits *traits = &thing->traits;
    const int32_t numbers[] = {
        [SETTING_HEALTH] = traits->health, [SETTING_DAMAGE] = traits->damage,
        [SETTING_SPEED] = traits->speed,   [SETTING_SIGHT] = traits->sight,
        [SETTING_FLOCK] = traits->count,   [SETTING_PLATES] = traits->plates};
    switch (key) {
    case SETTING_LOOT:
        buffer_printf(out, "%s",
                      traits->loot ? content_name(level->content, SORT_TILE, traits->loot) : "");
        break;
    case SETTING_ASLEEP:
        buffer_printf(out, "%s", traits->asleep ? "yes" : "");
        break;
    case SETTING_ROUTE:
        for (int32_t i = 0; i < thing->route_length; i++) {
            const Point point = level->routes[thing->route_start + i];
            buffer_printf(out, "%s%d,%d", i > 0 ? ";" : "", point.x, point.y);
        }
        break;
    default:
        value_write_number(numbers[key], out);
    }
}
