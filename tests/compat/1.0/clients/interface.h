/* The library's interface in release 1.0. If this compiles, so does a program written then, and
 * one that was built then still links and passes the same numbers. */
#pragma once

#include <saucerfall/replay.h>

#define SIGNATURE(function, ...)                                                                   \
    _Static_assert(__builtin_types_compatible_p(__typeof__(function), __VA_ARGS__), #function)
#define CONSTANT(name, value) _Static_assert((name) == (value), #name)

CONSTANT(sizeof(SaucerfallError), 1024);
CONSTANT(offsetof(SaucerfallError, message), 0);

SIGNATURE(saucerfall_version, const char *(void));

CONSTANT(SAUCERFALL_PLAIN, 1);
CONSTANT(SAUCERFALL_CHARGED, 2);
CONSTANT(SAUCERFALL_FLYING, 3);
SIGNATURE(saucerfall_hero_create, SaucerfallHero *(SaucerfallHeroClass, const char *, int32_t,
                                                   int32_t, bool, SaucerfallError *));
SIGNATURE(saucerfall_hero_create_default, SaucerfallHero *(SaucerfallHeroClass, SaucerfallError *));
SIGNATURE(saucerfall_hero_destroy, void(SaucerfallHero *));
SIGNATURE(saucerfall_hero_class, SaucerfallHeroClass(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_name, const char *(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_health, int32_t(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_damage, int32_t(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_flag, bool(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_set_name, bool(SaucerfallHero *, const char *, SaucerfallError *));
SIGNATURE(saucerfall_hero_set_health, bool(SaucerfallHero *, int32_t, SaucerfallError *));
SIGNATURE(saucerfall_hero_set_damage, bool(SaucerfallHero *, int32_t, SaucerfallError *));
SIGNATURE(saucerfall_hero_set_flag, bool(SaucerfallHero *, bool, SaucerfallError *));
SIGNATURE(saucerfall_hero_describe, char *(const SaucerfallHero *));
SIGNATURE(saucerfall_hero_equals, bool(const SaucerfallHero *, const SaucerfallHero *));
SIGNATURE(saucerfall_hero_attack, int64_t(const SaucerfallHero *, SaucerfallHero *, uint64_t *));

CONSTANT(SAUCERFALL_SEATS, 4);
CONSTANT(SAUCERFALL_EASY, 0);
CONSTANT(SAUCERFALL_NORMAL, 1);
CONSTANT(SAUCERFALL_HARD, 2);
CONSTANT(SAUCERFALL_UP, 1);
CONSTANT(SAUCERFALL_DOWN, 2);
CONSTANT(SAUCERFALL_LEFT, 4);
CONSTANT(SAUCERFALL_RIGHT, 8);
CONSTANT(SAUCERFALL_ATTACK, 16);
CONSTANT(SAUCERFALL_SPECIAL, 32);
CONSTANT(SAUCERFALL_USE_ITEM, 64);
CONSTANT(SAUCERFALL_NEXT_ITEM, 128);
CONSTANT(SAUCERFALL_DROP_ITEM, 256);
CONSTANT(SAUCERFALL_RUNNING, 0);
CONSTANT(SAUCERFALL_WON, 1);
CONSTANT(SAUCERFALL_LOST, 2);
CONSTANT(SAUCERFALL_CHOOSING_PERK, 3);
CONSTANT(SAUCERFALL_TICKS, 0);
CONSTANT(SAUCERFALL_SCORE, 1);
CONSTANT(SAUCERFALL_STEPS, 2);
CONSTANT(SAUCERFALL_KILLS, 3);
CONSTANT(SAUCERFALL_CROSSFIRE_KILLS, 4);
CONSTANT(SAUCERFALL_TREASURE_LEFT, 5);
CONSTANT(SAUCERFALL_DEPTH, 6);
CONSTANT(SAUCERFALL_MAP_WIDTH, 7);
CONSTANT(SAUCERFALL_MAP_HEIGHT, 8);
SIGNATURE(saucerfall_setup_create, SaucerfallSetup *(void));
SIGNATURE(saucerfall_setup_destroy, void(SaucerfallSetup *));
SIGNATURE(saucerfall_setup_set_seed, void(SaucerfallSetup *, uint64_t));
SIGNATURE(saucerfall_setup_set_hero,
          bool(SaucerfallSetup *, int32_t, SaucerfallHeroClass, SaucerfallError *));
SIGNATURE(saucerfall_setup_set_difficulty,
          bool(SaucerfallSetup *, SaucerfallDifficulty, SaucerfallError *));
SIGNATURE(saucerfall_setup_set_dungeon_rules, void(SaucerfallSetup *, bool));
SIGNATURE(saucerfall_input_create, SaucerfallInput *(void));
SIGNATURE(saucerfall_input_destroy, void(SaucerfallInput *));
SIGNATURE(saucerfall_input_clear, void(SaucerfallInput *));
SIGNATURE(saucerfall_input_hold, void(SaucerfallInput *, int32_t, uint32_t));
SIGNATURE(saucerfall_input_join, void(SaucerfallInput *, int32_t, SaucerfallHeroClass));
SIGNATURE(saucerfall_input_leave, void(SaucerfallInput *, int32_t));
SIGNATURE(saucerfall_input_choose_perk, void(SaucerfallInput *, int32_t));
SIGNATURE(saucerfall_game_open,
          SaucerfallGame *(const char *, const SaucerfallSetup *, SaucerfallError *));
SIGNATURE(saucerfall_game_close, void(SaucerfallGame *));
SIGNATURE(saucerfall_game_step, bool(SaucerfallGame *, const SaucerfallInput *, SaucerfallError *));
SIGNATURE(saucerfall_game_state, SaucerfallState(const SaucerfallGame *));
SIGNATURE(saucerfall_game_stat, int64_t(const SaucerfallGame *, SaucerfallStat));
SIGNATURE(saucerfall_game_hash, uint64_t(const SaucerfallGame *));
SIGNATURE(saucerfall_game_tile, const char *(const SaucerfallGame *, int32_t, int32_t));
SIGNATURE(saucerfall_game_perk_offer, const char *(const SaucerfallGame *, int32_t));
SIGNATURE(saucerfall_game_hero, const SaucerfallHero *(const SaucerfallGame *, int32_t));
SIGNATURE(saucerfall_game_trace, char *(const SaucerfallGame *));
SIGNATURE(saucerfall_game_next_actor, int32_t(const SaucerfallGame *, int32_t));
SIGNATURE(saucerfall_game_actor_kind, const char *(const SaucerfallGame *, int32_t));
SIGNATURE(saucerfall_game_actor_position,
          bool(const SaucerfallGame *, int32_t, int32_t *, int32_t *));
SIGNATURE(saucerfall_game_actor_health, int32_t(const SaucerfallGame *, int32_t));

SIGNATURE(saucerfall_game_save, bool(const SaucerfallGame *, const char *, SaucerfallError *));
SIGNATURE(saucerfall_game_load, SaucerfallGame *(const char *, SaucerfallError *));
SIGNATURE(saucerfall_game_record, bool(SaucerfallGame *, SaucerfallError *));
SIGNATURE(saucerfall_game_write_replay, bool(SaucerfallGame *, const char *, SaucerfallError *));
SIGNATURE(saucerfall_replay_open, SaucerfallReplay *(const char *, SaucerfallError *));
SIGNATURE(saucerfall_replay_close, void(SaucerfallReplay *));
SIGNATURE(saucerfall_replay_first_tick, int64_t(const SaucerfallReplay *));
SIGNATURE(saucerfall_replay_last_tick, int64_t(const SaucerfallReplay *));
SIGNATURE(saucerfall_replay_score, int64_t(const SaucerfallReplay *));
SIGNATURE(saucerfall_replay_hash, uint64_t(const SaucerfallReplay *));
SIGNATURE(saucerfall_replay_is_current, bool(const SaucerfallReplay *));
SIGNATURE(saucerfall_replay_verify, bool(SaucerfallReplay *, SaucerfallError *));
SIGNATURE(saucerfall_replay_take_over,
          SaucerfallGame *(const SaucerfallReplay *, int64_t, SaucerfallError *));
