#include "store/tracks/replay_schema.h"

#include "sim/map/map.h"
#include "store/replay.h"
#include "store/snapshot/world_schema.h"

#define A_PERCENT -1000, 1000

enum {
    MOST_CELLS = MAP_MAX_SIDE * MAP_MAX_SIDE
};

const ChunkType info_chunk = {"INFO", 1};
const ChunkType index_chunk = {"INDX", 1};
const ChunkType start_chunk = {"STRT", 1};
const ChunkType stage_chunk = {"STAG", 1};
const ChunkType scenes_chunk = {"SCEN", 1};
const ChunkType steps_chunk = {"STEP", 1};

static const Field info_fields[] = {
    TEXT(1, ReplayInfo, level_id),
    TEXT(2, ReplayInfo, level_name),
    WORDS(3, ReplayInfo, rules_revision, 0, INT32_MAX),
    WORDS(5, ReplayInfo, rules, ONE_OF(RULES_COUNT)),
    WORDS(6, ReplayInfo, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(7, ReplayInfo, hero, KIND_NONE, KIND_FLYING),
    WORDS(8, ReplayInfo, players, 0, MAX_PLAYERS),
    WORDS(9, ReplayInfo, seed_low, ANY_VALUE),
    WORDS(10, ReplayInfo, seed_high, ANY_VALUE),
    WORDS(11, ReplayInfo, time, ANY_VALUE),
    WORDS(12, ReplayInfo, first_tick, A_CLOCK),
    WORDS(13, ReplayInfo, last_tick, A_CLOCK),
    WORDS(14, ReplayInfo, outcome, ONE_OF(OUTCOME_COUNT)),
    WORDS(15, ReplayInfo, score, 0, MAX_SCORE),
    WORDS(16, ReplayInfo, depth, A_TIMER),
    WORDS(17, ReplayInfo, level_ticks, A_CLOCK),
    WORDS(18, ReplayInfo, assisted, YES_OR_NO),
    WORDS(19, ReplayInfo, hash_low, ANY_VALUE),
    WORDS(20, ReplayInfo, hash_high, ANY_VALUE),
    WORDS(21, ReplayInfo, level, ANY_VALUE),
    WORDS(22, ReplayInfo, run, ANY_VALUE),
    WORDS(23, ReplayInfo, is_ranked, YES_OR_NO),
    WORDS(24, ReplayInfo, is_stock, YES_OR_NO),
    TEXT(25, ReplayInfo, mode_name),
    TEXT(26, ReplayInfo, pack),
};
const Schema info_schema = SCHEMA("info", ReplayInfo, info_fields);

static const Field moment_fields[] = {
    WORDS(1, Moment, frame, A_CLOCK),
    WORDS(2, Moment, type, ONE_OF(MOMENT_COUNT)),
};
const Schema moment_schema = SCHEMA("moment", Moment, moment_fields);

static const Field length_fields[] = {
    {1, FIELD_WORDS, "frames", 0, sizeof(int32_t), 1, BLOCK_MAX_FRAMES, NULL, SORT_NUMBER},
};
const Schema length_schema = SCHEMA("block", int32_t, length_fields);

static const Field stage_fields[] = {
    RECORDS(1, ReplayStage, label, label_schema),
    WORDS(2, ReplayStage, width, 0, MAP_MAX_SIDE),
    WORDS(3, ReplayStage, height, 0, MAP_MAX_SIDE),
    NAMES(4, ReplayStage, theme, SORT_THEME),
};
const Schema stage_schema = SCHEMA("stage", ReplayStage, stage_fields);

static const Field player_fields[] = {
    NAMES(1, ScenePlayer, kind, SORT_KIND),
    WORDS(2, ScenePlayer, health, A_TALLY),
    WORDS(3, ScenePlayer, max_health, A_TALLY),
    WORDS(4, ScenePlayer, meter_percent, A_PERCENT),
    WORDS(5, ScenePlayer, armour, A_TALLY),
    WORDS(6, ScenePlayer, max_armour, A_TALLY),
    WORDS(7, ScenePlayer, revive_percent, A_BALANCE),
    NAMES(8, ScenePlayer, bag, SORT_TILE),
    WORDS(9, ScenePlayer, selected, ONE_OF(BAG_SLOTS)),
    WORDS(10, ScenePlayer, at, A_PIXEL),
    WORDS(11, ScenePlayer, dash_percent, A_PERCENT),
    WORDS(12, ScenePlayer, call_lock_percent, A_PERCENT),
};
static const Schema player_schema = SCHEMA("player", ScenePlayer, player_fields);

static const Field hud_fields[] = {
    NAMES(1, Hud, mode, SORT_MODE),
    WORDS(2, Hud, rules, ONE_OF(RULES_COUNT)),
    WORDS(3, Hud, difficulty, ONE_OF(DIFFICULTY_COUNT)),
    WORDS(4, Hud, phase, ONE_OF(PHASE_COUNT)),
    WORDS(5, Hud, outcome, ONE_OF(OUTCOME_COUNT)),
    WORDS(6, Hud, depth, A_TIMER),
    WORDS(7, Hud, seed_low, ANY_VALUE),
    WORDS(8, Hud, seed_high, ANY_VALUE),
    WORDS(9, Hud, score, 0, MAX_SCORE),
    WORDS(10, Hud, chain, 0, 99),
    WORDS(11, Hud, chain_percent, A_PERCENT),
    WORDS(12, Hud, alarm, 0, MAX_ALARM),
    WORDS(13, Hud, treasure_taken, A_BALANCE),
    WORDS(14, Hud, treasure_left, A_BALANCE),
    WORDS(15, Hud, treasure_lost, A_BALANCE),
    WORDS(16, Hud, ufos_left, A_TIMER),
    NAMES(17, Hud, boss_kind, SORT_KIND),
    WORDS(18, Hud, boss_health_percent, A_PERCENT),
    WORDS(19, Hud, level_ticks, A_CLOCK),
    WORDS(20, Hud, par_ticks, A_CLOCK),
    WORDS(21, Hud, over_ticks, A_CLOCK),
    WORDS(22, Hud, steps, A_CLOCK),
    WORDS(23, Hud, kills, A_CLOCK),
    WORDS(24, Hud, crossfire_kills, A_CLOCK),
    WORDS(25, Hud, medals, 0, MEDAL_ALL),
    NAMES(26, Hud, killer, SORT_KIND),
    WORDS(27, Hud, prompt, ONE_OF(PROMPT_COUNT)),
    WORDS(28, Hud, prompt_player, ONE_OF(MAX_PLAYERS)),
    WORDS(29, Hud, rewinds_left, -1, 99),
    WORDS(30, Hud, assisted, YES_OR_NO),
    RECORDS(33, Hud, players, player_schema),
    WORDS(34, Hud, mode_flags, 0, MODE_ALL_FLAGS),
    NAMES(35, Hud, perks, SORT_PERK),
    RECORDS(36, Hud, offer, offer_schema),
    NAMES(37, Hud, goal, SORT_GOAL),
    WORDS(38, Hud, goal_line, A_BALANCE),
    WORDS(39, Hud, calls, A_CLOCK),
    WORDS(40, Hud, big_calls, A_CLOCK),
    WORDS(41, Hud, best_call, A_TALLY),
    RECORDS(42, Hud, queue, weapon_schema),
    WORDS(43, Hud, next_charge_percent, A_PERCENT),
    RECORDS(44, Hud, wing, weapon_schema),
    RECORDS(45, Hud, challenge, challenge_schema),
    WORDS(46, Hud, challenge_count, 0, MAX_SCORE),
    WORDS(47, Hud, money, 0, MAX_MONEY),
    WORDS(48, Hud, greed, 0, MAX_GREED),
    WORDS(49, Hud, heat, 0, MAX_HEAT),
    WORDS(50, Hud, free_treasure, A_BALANCE),
};
static const Schema hud_schema = SCHEMA("hud", Hud, hud_fields);

static const Field frame_fields[] = {
    WORDS(1, ReplayFrame, tick, A_CLOCK),
    WORDS(2, ReplayFrame, canvas, A_PIXEL),
    WORDS(3, ReplayFrame, view, A_PIXEL),
    WORDS(4, ReplayFrame, revision, 0, INT32_MAX),
    RECORDS(5, ReplayFrame, hud, hud_schema),
    WORDS(6, ReplayFrame, pointer_count, 0, SCENE_MAX_POINTERS),
    WORDS(7, ReplayFrame, pointers, A_PIXEL),
    WORDS(8, ReplayFrame, actor_count, 0, MAX_ENTITIES),
    WORDS(9, ReplayFrame, event_count, 0, MAX_EVENTS),
    WORDS(10, ReplayFrame, change_count, 0, MOST_CELLS),
};
const Schema frame_schema = SCHEMA("frame", ReplayFrame, frame_fields);

static const Field id_fields[] = {
    {1, FIELD_WORDS, "id", 0, sizeof(int32_t), 1, INT32_MAX, NULL, SORT_NUMBER},
};
const Schema id_schema = SCHEMA("actor", int32_t, id_fields);

/* The id is in a table of its own. */
static const Field actor_fields[] = {
    NAMES(1, SceneActor, kind, SORT_KIND),
    WORDS(2, SceneActor, at, A_PIXEL),
    WORDS(3, SceneActor, height, A_PIXEL),
    WORDS(4, SceneActor, velocity, A_VELOCITY),
    WORDS(5, SceneActor, facing, ONE_OF(DIRECTION_COUNT)),
    WORDS(6, SceneActor, pose, ONE_OF(POSE_COUNT)),
    WORDS(7, SceneActor, pose_ticks, A_TIMER),
    WORDS(8, SceneActor, mood, ONE_OF(MOOD_COUNT)),
    WORDS(9, SceneActor, looks, 0, INT32_MAX),
    WORDS(10, SceneActor, health_percent, A_PERCENT),
    NAMES(11, SceneActor, carried_tile, SORT_TILE),
    NAMES(12, SceneActor, carried_kind, SORT_KIND),
    WORDS(13, SceneActor, player, A_SEAT),
    WORDS(14, SceneActor, mark.shape, ONE_OF(MARK_COUNT)),
    WORDS(15, SceneActor, mark.at, A_PIXEL),
    WORDS(16, SceneActor, mark.radius, 0, 2048),
    WORDS(17, SceneActor, mark.percent, A_PERCENT),
    WORDS(18, SceneActor, mark.figure, ONE_OF(SHAPE_COUNT)),
    WORDS(19, SceneActor, mark.element, ONE_OF(ELEMENT_COUNT)),
    WORDS(20, SceneActor, mark.reach, -1024, 1024),
    WORDS(21, SceneActor, charge_percent, A_PERCENT),
    WORDS(22, SceneActor, plates, 0, MAX_PLATES),
    RECORDS(23, SceneActor, weapon, weapon_schema),
};
const Schema actor_schema = SCHEMA("actor", SceneActor, actor_fields);

static const Field event_fields[] = {
    WORDS(1, Event, type, ONE_OF(EVENT_COUNT)),
    WORDS(2, Event, tick, A_CLOCK),
    NAMES(3, Event, who, SORT_KIND),
    NAMES(4, Event, whom, SORT_KIND),
    WORDS(5, Event, who_id, A_HANDLE),
    WORDS(6, Event, whom_id, A_HANDLE),
    NAMES(7, Event, tile, SORT_TILE),
    WORDS(8, Event, at, A_PIXEL),
    WORDS(9, Event, amount, -1, MAX_SCORE),
    WORDS(10, Event, player, A_SEAT),
    NAMES(11, Event, perk, SORT_PERK),
};
const Schema event_schema = SCHEMA("event", Event, event_fields);

static const Field change_fields[] = {
    WORDS(1, CellChange, index, ONE_OF(MOST_CELLS)),
    NAMES(2, CellChange, ground, SORT_TILE),
    NAMES(3, CellChange, top, SORT_TILE),
    WORDS(4, CellChange, wear, 0, UINT8_MAX),
};
const Schema change_schema = SCHEMA("cell", CellChange, change_fields);

static const Field seat_fields[] = {
    WORDS(1, PlayerInput, buttons, ANY_VALUE), WORDS(2, PlayerInput, join, ANY_VALUE),
    WORDS(3, PlayerInput, leave, ANY_VALUE),   WORDS(4, PlayerInput, drop, ANY_VALUE),
    WORDS(5, PlayerInput, choice, ANY_VALUE),
};
static const Schema seat_schema = SCHEMA("seat", PlayerInput, seat_fields);

static const Field step_fields[] = {
    RECORDS(1, Step, input.players, seat_schema),   WORDS(2, Step, input.assists, ANY_VALUE),
    WORDS(4, Step, input.rewinds_spent, ANY_VALUE), WORDS(5, Step, hash_low, ANY_VALUE),
    WORDS(6, Step, hash_high, ANY_VALUE),
};
const Schema step_schema = SCHEMA("step", Step, step_fields);
