#include "store/snapshot/world_schema.h"

static const Field head_fields[] = {
    WORDS(1, SaveHead, rules_revision, 0, INT32_MAX),
    WORDS(2, SaveHead, size.width, 0, MAP_MAX_SIDE),
    WORDS(3, SaveHead, size.height, 0, MAP_MAX_SIDE),
    WORDS(5, SaveHead, size.route_count, 0, MAX_ENTITIES / 2 * ROUTE_MAX),
    WORDS(6, SaveHead, entity_count, MAX_PLAYERS, MAX_ENTITIES),
    WORDS(7, SaveHead, run, ANY_VALUE),
};
const Schema head_schema = SCHEMA("head", SaveHead, head_fields);

static const Field label_fields[] = {
    TEXT(1, Label, id),         TEXT(2, Label, name), TEXT(3, Label, hint),
    TEXT(4, Label, art_source), TEXT(5, Label, pack),
};
const Schema label_schema = SCHEMA("label", Label, label_fields);

static const Field origin_fields[] = {
    WORDS(1, Origin, level, ANY_VALUE),     WORDS(2, Origin, run, ANY_VALUE),
    WORDS(3, Origin, copy, ANY_VALUE),      WORDS(4, Origin, began, ANY_VALUE),
    WORDS(5, Origin, is_ranked, YES_OR_NO), WORDS(6, Origin, numbers, ANY_VALUE),
};
static const Schema origin_schema = SCHEMA("origin", Origin, origin_fields);

static const Field weapon_fields[] = {NAMES(1, Weapon, hull, SORT_KIND),
                                      WORDS(2, Weapon, rank, 0, MAX_RANK)};
const Schema weapon_schema = SCHEMA("weapon", Weapon, weapon_fields);

static const Field offer_row_fields[] = {
    NAMES(1, OfferRow, perk, SORT_PERK),      RECORDS(2, OfferRow, weapon, weapon_schema),
    WORDS(3, OfferRow, heal_percent, 0, 100), WORDS(4, OfferRow, money, 0, MAX_MONEY),
    WORDS(5, OfferRow, lane, 0, ROUTE_LANES), WORDS(6, OfferRow, is_restock, YES_OR_NO),
    WORDS(7, OfferRow, price, 0, MAX_MONEY),  WORDS(8, OfferRow, wound_percent, 0, 100),
    WORDS(9, OfferRow, is_sold, YES_OR_NO),   WORDS(10, OfferRow, is_closed, YES_OR_NO),
};
static const Schema offer_row_schema = SCHEMA("row", OfferRow, offer_row_fields);

static const Field offer_fields[] = {
    WORDS(1, Offer, topic, ONE_OF(OFFER_TOPIC_COUNT)), WORDS(2, Offer, count, 0, OFFER_ROWS),
    RECORDS(3, Offer, rows, offer_row_schema), WORDS(4, Offer, seat, ONE_OF(MAX_PLAYERS))};
const Schema offer_schema = SCHEMA("offer", Offer, offer_fields);

static const Field stop_fields[] = {
    WORDS(1, RouteStop, danger, 0, MAX_DANGER),
    NAMES(2, RouteStop, theme, SORT_THEME),
    NAMES(3, RouteStop, goal, SORT_GOAL),
    NAMES(4, RouteStop, sky, SORT_KIND),
    NAMES(5, RouteStop, boss, SORT_KIND),
    WORDS(6, RouteStop, is_champion, YES_OR_NO),
    WORDS(7, RouteStop, reward, ONE_OF(OFFER_TOPIC_COUNT)),
    NAMES(8, RouteStop, family, SORT_PERK),
    WORDS(9, RouteStop, ways, BITS(ROUTE_LANES)),
};
static const Schema stop_schema = SCHEMA("stop", RouteStop, stop_fields);

static const Field column_fields[] = {RECORDS(1, RouteColumn, stops, stop_schema),
                                      WORDS(2, RouteColumn, lane, ONE_OF(ROUTE_LANES))};
static const Schema column_schema = SCHEMA("column", RouteColumn, column_fields);

static const Field route_map_fields[] = {WORDS(1, RouteMap, depth, 0, ROUTE_DEPTH),
                                         RECORDS(2, RouteMap, columns, column_schema)};
static const Schema route_map_schema = SCHEMA("route", RouteMap, route_map_fields);

static const Field run_fields[] = {
    NAMES(1, RunState, mode, SORT_MODE),
    WORDS(2, RunState, rules, ONE_OF(RULES_COUNT)),
    WORDS(3, RunState, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(4, RunState, seed_low, ANY_VALUE),
    WORDS(5, RunState, seed_high, ANY_VALUE),
    WORDS(6, RunState, depth, 1, 1 << 20),
    WORDS(7, RunState, tick, A_CLOCK),
    WORDS(8, RunState, score, 0, MAX_SCORE),
    WORDS(9, RunState, steps, A_CLOCK),
    WORDS(10, RunState, kills, A_CLOCK),
    WORDS(11, RunState, crossfire_kills, A_CLOCK),
    WORDS(12, RunState, damage_taken, 0, MAX_SCORE),
    WORDS(15, RunState, assists_used, 0, ASSIST_ALL),
    WORDS(16, RunState, mode_flags, 0, MODE_ALL_FLAGS),
    NAMES(17, RunState, perks, SORT_PERK),
    RECORDS(18, RunState, offer, offer_schema),
    WORDS(19, RunState, calls, A_CLOCK),
    WORDS(20, RunState, big_calls, A_CLOCK),
    WORDS(21, RunState, best_call, A_TALLY),
    RECORDS(22, RunState, wing, weapon_schema),
    WORDS(23, RunState, best_call_tick, A_CLOCK),
    WORDS(24, RunState, money, 0, MAX_MONEY),
    WORDS(25, RunState, heat, 0, MAX_HEAT),
    WORDS(27, RunState, measures, 0, MAX_SCORE),
    NAMES(28, RunState, locked, SORT_PERK),
    RECORDS(29, RunState, route, route_map_schema),
};
static const Schema run_schema = SCHEMA("run", RunState, run_fields);

static const Field wave_fields[] = {
    WORDS(1, Wave, count, 0, WAVE_MAX),
    NAMES(2, Wave, kinds, SORT_KIND),
};
static const Schema wave_schema = SCHEMA("wave", Wave, wave_fields);

static const Field challenge_fields[] = {WORDS(1, Challenge, type, ONE_OF(CHALLENGE_COUNT)),
                                         WORDS(2, Challenge, amount, A_TALLY)};
const Schema challenge_schema = SCHEMA("challenge", Challenge, challenge_fields);

static const Field move_fields[] = {
    WORDS(1, TrickMove, verb, ONE_OF(DO_COUNT)),
    WORDS(2, TrickMove, way, ONE_OF(DIRECTION_COUNT)),
    WORDS(3, TrickMove, square, -1, MAP_MAX_SIDE),
};
static const Schema move_schema = SCHEMA("move", TrickMove, move_fields);

static const Field settings_fields[] = {
    NAMES(1, LevelSettings, theme, SORT_THEME),
    WORDS(2, LevelSettings, par_seconds, A_TIMER),
    WORDS(3, LevelSettings, teach, ANY_VALUE),
    RECORDS(4, LevelSettings, alarm, wave_schema),
    RECORDS(5, LevelSettings, finale, wave_schema),
    WORDS(6, LevelSettings, threat_percent, 0, MAX_THREAT_PERCENT),
    NAMES(7, LevelSettings, goal, SORT_GOAL),
    NAMES(8, LevelSettings, perks, SORT_PERK),
    WORDS(9, LevelSettings, quota_percent, 0, 100),
    WORDS(10, LevelSettings, outlast_seconds, A_TIMER),
    WORDS(11, LevelSettings, calls, 0, MAX_CALLS),
    RECORDS(12, LevelSettings, challenge, challenge_schema),
    RECORDS(13, LevelSettings, hunters, wave_schema),
    RECORDS(20, LevelSettings, solution, move_schema),
};
const Schema settings_schema = SCHEMA("settings", LevelSettings, settings_fields);

static const Field sighting_fields[] = {
    NAMES(1, Sighting, kind, SORT_KIND),
    WORDS(2, Sighting, tick, A_CLOCK),
    WORDS(3, Sighting, square, A_SQUARE),
};
static const Schema sighting_schema = SCHEMA("sighting", Sighting, sighting_fields);

static const Field tally_fields[] = {
    WORDS(1, CallTally, call, A_CLOCK), WORDS(2, CallTally, kills, 0, 1 << 23),
    WORDS(3, CallTally, saucer, A_HANDLE), WORDS(4, CallTally, player, A_SEAT)};
static const Schema tally_schema = SCHEMA("tally", CallTally, tally_fields);

static const Field trick_fields[] = {
    RECORDS(1, TrickState, doing, move_schema),     RECORDS(2, TrickState, next, move_schema),
    WORDS(3, TrickState, ticks, A_TIMER),           WORDS(4, TrickState, actions, A_CLOCK),
    WORDS(5, TrickState, held_ticks, A_TIMER),      WORDS(6, TrickState, has_punched, YES_OR_NO),
    WORDS(7, TrickState, followed, -1, MOST_MOVES), WORDS(8, TrickState, is_hinting, YES_OR_NO),
};
static const Schema trick_schema = SCHEMA("trick", TrickState, trick_fields);

static const Field level_fields[] = {
    WORDS(1, LevelState, phase, ONE_OF(PHASE_COUNT)),
    WORDS(2, LevelState, outcome, ONE_OF(OUTCOME_COUNT)),
    WORDS(3, LevelState, ticks, A_CLOCK),
    WORDS(4, LevelState, over_ticks, A_CLOCK),
    WORDS(5, LevelState, alarm, 0, MAX_ALARM),
    WORDS(6, LevelState, treasure_taken, A_BALANCE),
    WORDS(7, LevelState, treasure_left, A_BALANCE),
    WORDS(8, LevelState, treasure_lost, A_BALANCE),
    WORDS(9, LevelState, chain, 0, 99),
    WORDS(10, LevelState, chain_ticks, A_TIMER),
    WORDS(11, LevelState, times_hurt, A_CLOCK),
    WORDS(12, LevelState, medals, 0, MEDAL_ALL),
    NAMES(13, LevelState, killer, SORT_KIND),
    WORDS(14, LevelState, rewinds_spent, A_TIMER),
    WORDS(15, LevelState, reinforcements, A_CLOCK),
    WORDS(16, LevelState, boss, A_HANDLE),
    RECORDS(17, LevelState, sightings, sighting_schema),
    RECORDS(18, LevelState, tallies, tally_schema),
    NAMES(19, LevelState, last_downed, SORT_KIND),
    WORDS(20, LevelState, chained_call, A_CLOCK),
    WORDS(21, LevelState, counts, 0, MAX_SCORE),
    WORDS(22, LevelState, goal_total, A_TALLY),
    WORDS(23, LevelState, greed, 0, MAX_GREED),
    WORDS(24, LevelState, hunters_sent, A_TALLY),
    WORDS(25, LevelState, leavers_wound_percent, 0, 100),
    WORDS(26, LevelState, answered, BITS(OFFER_TOPIC_COUNT)),
    WORDS(27, LevelState, restocks, A_TIMER),
    RECORDS(30, LevelState, trick, trick_schema),
    WORDS(40, LevelState, perk_counts, A_TIMER),
    WORDS(41, LevelState, gadget_toll, A_TIMER),
};
static const Schema level_schema = SCHEMA("level", LevelState, level_fields);

static const Field line_fields[] = {
    WORDS(1, UfoLine, count, 0, MOST_WAITING),
    NAMES(2, UfoLine, kinds, SORT_KIND),
};
static const Schema line_schema = SCHEMA("line", UfoLine, line_fields);

static const Field sky_fields[] = {
    WORDS(1, SpaceGame, field, A_PIXEL),
    RECORDS(2, SpaceGame, waiting, line_schema),
    WORDS(3, SpaceGame, arrival_rest, A_TIMER),
    WORDS(4, SpaceGame, lock_rest, A_TIMER),
    WORDS(5, SpaceGame, alarm_sent, 0, WAVE_MAX),
    WORDS(6, SpaceGame, spares_sent, A_CLOCK),
    WORDS(7, SpaceGame, arrivals, A_CLOCK),
    WORDS(8, SpaceGame, has_power, YES_OR_NO),
    WORDS(9, SpaceGame, wrecks, A_TALLY),
    WORDS(10, SpaceGame, dive_rest, A_TIMER),
    WORDS(11, SpaceGame, wing_turn, ONE_OF(WING_PLACES)),
};
static const Schema sky_schema = SCHEMA("sky", SpaceGame, sky_fields);

static const Field player_fields[] = {
    TEXT(1, Player, hero.name),
    NAMES(2, Player, hero.kind, SORT_KIND),
    WORDS(3, Player, hero.health, A_TALLY),
    WORDS(4, Player, hero.damage, A_TALLY),
    WORDS(5, Player, hero.flag, YES_OR_NO),
    WORDS(6, Player, max_health, A_TALLY),
    WORDS(7, Player, bag.size, 0, INVENTORY_MAX),
    WORDS(8, Player, bag.selected, ONE_OF(INVENTORY_MAX)),
    NAMES(9, Player, bag.slots, SORT_TILE),
    WORDS(10, Player, held, 0, BUTTON_ALL),
    WORDS(11, Player, pending, -1, 1),
    WORDS(12, Player, attack_buffer, A_TIMER),
    WORDS(13, Player, special_buffer, A_TIMER),
    WORDS(14, Player, special_ticks, A_TIMER),
    WORDS(15, Player, special_rest, A_TIMER),
    WORDS(16, Player, safe, A_TIMER),
    WORDS(17, Player, shield, A_TIMER),
    WORDS(18, Player, boots, A_TIMER),
    WORDS(19, Player, mirror, A_TIMER),
    WORDS(20, Player, magnet, A_TIMER),
    WORDS(22, Player, notice_ticks, A_TIMER),
    WORDS(23, Player, notice, ONE_OF(PROMPT_COUNT)),
    WORDS(24, Player, stamina, A_TIMER),
    WORDS(25, Player, effort, A_TALLY),
    WORDS(26, Player, lessons, 0, LESSON_ALL),
    WORDS(28, Player, vehicle, A_HANDLE),
    WORDS(29, Player, captor, A_HANDLE),
    WORDS(30, Player, dummy, A_HANDLE),
    WORDS(31, Player, smoke, A_HANDLE),
    WORDS(32, Player, trail_length, 0, TRAIL_SQUARES),
    WORDS(33, Player, trail, A_SQUARE),
    WORDS(34, Player, perk_rests, -1, 1 << 20),
    WORDS(35, Player, dash_buffer, A_TIMER),
    WORDS(36, Player, dash_ticks, A_TIMER),
    WORDS(37, Player, dash_rest, A_TIMER),
    WORDS(38, Player, call_buffer, A_TIMER),
    WORDS(39, Player, call_lock, A_TIMER),
    WORDS(40, Player, slowed, A_TIMER),
    WORDS(41, Player, combo, A_TIMER),
    WORDS(42, Player, combo_ticks, A_TIMER),
    WORDS(43, Player, reserved, A_HANDLE),
};
static const Schema player_schema = SCHEMA("player", Player, player_fields);

static const Field world_fields[] = {
    RECORDS(1, World, label, label_schema),
    RECORDS(2, World, run, run_schema),
    RECORDS(3, World, settings, settings_schema),
    RECORDS(4, World, level, level_schema),
    RECORDS(5, World, sky, sky_schema),
    WORDS(6, World, rng, ANY_VALUE),
    WORDS(7, World, view, A_PIXEL),
    RECORDS(8, World, players, player_schema),
    WORDS(9, World, map.revision, 0, INT32_MAX),
    RECORDS(10, World, origin, origin_schema),
};
const Schema world_schema = SCHEMA("world", World, world_fields);

static const Field entity_fields[] = {
    NAMES(1, Entity, kind, SORT_KIND),
    WORDS(2, Entity, generation, 0, MAX_GENERATION),
    WORDS(3, Entity, flags, 0, FLAG_ALL),
    WORDS(4, Entity, born, A_CLOCK),
    WORDS(5, Entity, body.at, A_PIXEL),
    WORDS(6, Entity, body.velocity, A_VELOCITY),
    WORDS(7, Entity, body.carry, -SUBPIXELS, SUBPIXELS),
    WORDS(8, Entity, square, A_SQUARE),
    WORDS(9, Entity, home, A_SQUARE),
    WORDS(10, Entity, aim, A_PIXEL),
    WORDS(11, Entity, facing, ONE_OF(DIRECTION_COUNT)),
    WORDS(12, Entity, pose, ONE_OF(POSE_COUNT)),
    WORDS(13, Entity, pose_ticks, A_TIMER),
    WORDS(14, Entity, mood, ONE_OF(MOOD_COUNT)),
    WORDS(15, Entity, attack, ONE_OF(ATTACK_COUNT)),
    WORDS(16, Entity, busy, A_TIMER),
    WORDS(17, Entity, reload, A_TIMER),
    WORDS(18, Entity, interest, A_TIMER),
    WORDS(19, Entity, freeze, A_TIMER),
    WORDS(20, Entity, flash, A_TIMER),
    WORDS(21, Entity, health, A_TALLY),
    WORDS(22, Entity, max_health, A_TALLY),
    WORDS(23, Entity, damage, A_TALLY),
    WORDS(24, Entity, speed, 0, 128 * SUBPIXELS),
    WORDS(25, Entity, sight, 0, 128),
    WORDS(26, Entity, player, A_SEAT),
    NAMES(27, Entity, source, SORT_KIND),
    WORDS(28, Entity, owner, A_HANDLE),
    WORDS(29, Entity, target, A_HANDLE),
    NAMES(30, Entity, carried, SORT_TILE),
    NAMES(31, Entity, carried_kind, SORT_KIND),
    NAMES(32, Entity, loot, SORT_TILE),
    WORDS(33, Entity, route_start, A_TALLY),
    WORDS(34, Entity, route_length, 0, ROUTE_MAX),
    WORDS(35, Entity, route_next, ONE_OF(ROUTE_MAX)),
    WORDS(36, Entity, state, -(1 << 16), 1 << 30),
    WORDS(37, Entity, plates, 0, MAX_PLATES),
    WORDS(38, Entity, nook, 0, 2),
    WORDS(39, Entity, lure, A_HANDLE),
    WORDS(40, Entity, ailment.type, ONE_OF(AILMENT_COUNT)),
    WORDS(41, Entity, ailment.ticks, A_TIMER),
    WORDS(42, Entity, ailment.element, ONE_OF(ELEMENT_COUNT)),
    WORDS(43, Entity, ailment.spread, -1, 4),
    WORDS(44, Entity, ailment.proof_ticks, A_TIMER),
    WORDS(45, Entity, launch.squares, 0, 64),
    WORDS(46, Entity, launch.way, ONE_OF(DIRECTION_COUNT)),
    WORDS(47, Entity, launch.player, 0, MAX_PLAYERS),
    RECORDS(48, Entity, weapon, weapon_schema),
    WORDS(49, Entity, charge, A_TIMER),
    WORDS(50, Entity, call, A_CLOCK),
    WORDS(51, Entity, ward, A_TIMER),
};
const Schema entity_schema = SCHEMA("entity", Entity, entity_fields);

static const Field route_fields[] = {
    WORDS(1, Point, x, A_SQUARE),
    WORDS(2, Point, y, A_SQUARE),
};
const Schema route_schema = SCHEMA("route", Point, route_fields);
