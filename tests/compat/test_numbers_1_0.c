/* Files store these constants as numbers, so each keeps the one that it had in release 1.0. */
#include "testing.h"

#include "sim/world.h"
#include "store/replay.h"

/* The constants are 0, 1, 2 and so on; or the bits from the lowest. */
#define assert_counted(...) assert_series(false, (int32_t[]){__VA_ARGS__, -1})
#define assert_bits(...) assert_series(true, (int32_t[]){__VA_ARGS__, -1})

static void assert_series(bool is_bits, const int32_t *constants) {
    for (int32_t i = 0; constants[i] != -1; i++) {
        assert_int_equal(constants[i], is_bits ? 1 << i : i);
    }
}

TEST(runs_keep_their_numbers) {
    assert_counted(KIND_NONE, KIND_PLAIN, KIND_CHARGED, KIND_FLYING);
    assert_counted(RULES_RAID, RULES_DUNGEON, RULES_INVASION, RULES_FORAGE);
    assert_counted(DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD);
    assert_counted(OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST);
    assert_counted(PHASE_LOOT, PHASE_DEFEND, PHASE_PERK, PHASE_OVER);
    assert_bits(MEDAL_TREASURE, MEDAL_UNHURT, MEDAL_PAR);
}

TEST(scenes_keep_their_numbers) {
    assert_counted(POSE_IDLE, POSE_MOVE, POSE_WARN, POSE_ATTACK, POSE_SPECIAL, POSE_HURT,
                   POSE_DEATH, POSE_SLEEP);
    assert_counted(MOOD_CALM, MOOD_ASLEEP, MOOD_SUSPICIOUS, MOOD_ALERT);
    assert_bits(LOOK_FLASH, LOOK_SAFE, LOOK_SHIELDED, LOOK_CHARGED, LOOK_AIRBORNE, LOOK_FAINT,
                LOOK_BARE, LOOK_SWIFT, LOOK_MIRRORED, LOOK_MAGNETIC, LOOK_BECKONING, LOOK_FROZEN,
                LOOK_ENRAGED);
    assert_counted(MARK_NONE, MARK_RING, MARK_PATH, MARK_AIM, MARK_BLOW, MARK_BLAST, MARK_BEAM);
    assert_counted(PROMPT_NONE, PROMPT_MOVE, PROMPT_PUNCH, PROMPT_LOOT, PROMPT_RING, PROMPT_SPECIAL,
                   PROMPT_ITEM, PROMPT_BOARD, PROMPT_FIRE, PROMPT_STRUGGLE, PROMPT_NEED_KEY,
                   PROMPT_BAG_FULL, PROMPT_REVIVE, PROMPT_FINISH_ON_FOOT);
}

TEST(events_keep_their_numbers) {
    assert_counted(
        EVENT_JOINED, EVENT_LEFT, EVENT_MOVED, EVENT_BUMPED, EVENT_PUNCHED, EVENT_HIT, EVENT_HURT,
        EVENT_BLOCKED, EVENT_KILLED, EVENT_CROSSFIRE, EVENT_DIED, EVENT_REVIVED, EVENT_HEALED,
        EVENT_SCORED, EVENT_COLLECTED, EVENT_TOOK, EVENT_BAG_FULL, EVENT_PUT_DOWN, EVENT_USED,
        EVENT_SELECTED, EVENT_SWUNG, EVENT_SWATTED, EVENT_GUARDED, EVENT_ABSORBED, EVENT_DISCHARGED,
        EVENT_TOOK_OFF, EVENT_LANDED, EVENT_NOTICED, EVENT_LOST_TRACK, EVENT_WARNED, EVENT_ATTACKED,
        EVENT_WEBBED, EVENT_SNARED, EVENT_JUMPED, EVENT_SWALLOWED, EVENT_DIGESTED, EVENT_RELEASED,
        EVENT_HOWLED, EVENT_WOKE, EVENT_LEARNED, EVENT_FELL, EVENT_ROSE, EVENT_STOLE, EVENT_STASHED,
        EVENT_CRASHED, EVENT_ARRIVED, EVENT_LOCKED_ON, EVENT_FIRED, EVENT_BURST, EVENT_EXPLODED,
        EVENT_REFLECTED, EVENT_UFO_HIT, EVENT_UFO_DOWNED, EVENT_BEAMED_UP, EVENT_CARRIED_OFF,
        EVENT_DROPPED, EVENT_CHIPPED, EVENT_BROKE, EVENT_PUSHED, EVENT_UNLOCKED,
        EVENT_PLATE_PRESSED, EVENT_GATE_OPENED, EVENT_ALARM_ROSE, EVENT_DEFENDER_READY,
        EVENT_BOARDED, EVENT_DISMOUNTED, EVENT_WRECKED, EVENT_WAVE_BEGAN, EVENT_WAVE_WON,
        EVENT_BOSS_APPEARED, EVENT_BOSS_ENRAGED, EVENT_BOSS_DEFEATED, EVENT_PERK_CHOSEN, EVENT_WON,
        EVENT_LOST);
    assert_counted(MOMENT_DEATH, MOMENT_BOSS, MOMENT_BOSS_DEFEATED, MOMENT_LEVEL);
}

TEST(inputs_and_entities_keep_their_numbers) {
    assert_bits(BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_ATTACK, BUTTON_SPECIAL,
                BUTTON_USE, BUTTON_NEXT, BUTTON_DROP, BUTTON_TAKE);
    assert_bits(ASSIST_INVULNERABLE, ASSIST_AUTO_FIRE, ASSIST_SLOW);
    assert_bits(FLAG_REMOVED, FLAG_WORTHLESS, FLAG_CARRIED, FLAG_FROZEN);
    assert_counted(ATTACK_NONE, ATTACK_BLOW, ATTACK_SHOT, ATTACK_SLAM, ATTACK_CHARGE, ATTACK_OTHER);
    assert_bits(LESSON_MOVE, LESSON_PUNCH, LESSON_SPECIAL, LESSON_ITEM, LESSON_FIRE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_keep_their_numbers),
        cmocka_unit_test(scenes_keep_their_numbers),
        cmocka_unit_test(events_keep_their_numbers),
        cmocka_unit_test(inputs_and_entities_keep_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
