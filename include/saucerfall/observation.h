/* Observations: all that a player would see, exactly as `saucerfall agent` tells it. The manual's
 * page on the agent lists the keys. */
#ifndef SAUCERFALL_OBSERVATION_H
#define SAUCERFALL_OBSERVATION_H

#include "saucerfall/game.h"

/* An observation or any part of one: an object, a list, a text, a number or a flag. */
typedef struct SaucerfallValue SaucerfallValue;

/* `keys` names the keys that are wanted, with spaces between, such as "players warnings"; null
 * means all of them, with the map and its legend. A key that does not exist is an error. `reward`,
 * `step`, `events` and `map_changed` tell of the last tick. The observation may outlive the game.
 */
SAUCERFALL_API SaucerfallValue *saucerfall_game_observe(const SaucerfallGame *game,
                                                        const char *keys, SaucerfallError *error);

/* Only for what saucerfall_game_observe gave, whose parts go with it. Accepts null. */
SAUCERFALL_API void saucerfall_value_destroy(SaucerfallValue *observation);

/* ---- Each of these reads the part at a path of keys and indices, such as "players.0.bag". The
 *      empty path is the value itself. They accept a null value, which has no parts. */

/* Null if there is no such part, or if it does not apply now. */
SAUCERFALL_API const SaucerfallValue *saucerfall_value_at(const SaucerfallValue *value,
                                                          const char *path);

/* How many items a list has, or keys an object; 0 for anything else. */
SAUCERFALL_API int32_t saucerfall_value_count(const SaucerfallValue *value, const char *path);

/* An item of a list, or a member of an object, from 0; null as for saucerfall_value_at. */
SAUCERFALL_API const SaucerfallValue *saucerfall_value_item(const SaucerfallValue *value,
                                                            const char *path, int32_t index);

/* The key of that member of an object; null for anything else. */
SAUCERFALL_API const char *saucerfall_value_key(const SaucerfallValue *value, const char *path,
                                                int32_t index);

/* A number, or 1 for a flag that is true; 0 for anything else. The first drops any fraction. */
SAUCERFALL_API int32_t saucerfall_value_int(const SaucerfallValue *value, const char *path);
SAUCERFALL_API double saucerfall_value_real(const SaucerfallValue *value, const char *path);

/* Null for anything but a text. */
SAUCERFALL_API const char *saucerfall_value_text(const SaucerfallValue *value, const char *path);

/* As one line of JSON, which the caller frees with free(). Null if there is no such part, or if
 * memory runs out. */
SAUCERFALL_API char *saucerfall_value_json(const SaucerfallValue *value, const char *path);

#endif
