/* Each boss has three phases, and is beaten only by turning one height against the other. */
#include "sim/scenario.h"

static Entity *open_boss(Kind kind, const char *things) {
    open_raid(FIELD, things);
    input.assists = ASSIST_INVULNERABLE;
    return the(kind);
}

static void put_in_phase(Entity *boss, int32_t phase) {
    boss->health = boss->max_health * (4 - phase) / 3;
}

static void assert_unharmed_by(Entity *boss, HitType first, HitType end) {
    for (HitType type = first; type <= end; type++) {
        strike(boss, type, THING_MAX_VALUE);
    }
    assert_int_equal(boss->health, boss->max_health);
}

/* The hero stands still, so the lasers come down on what is beside them. */
static void assert_beaten_by_the_sky(void) {
    assert_true(play_until(EVENT_BOSS_DEFEATED, 20 * PATIENCE));
    assert_int_equal(count(EVENT_BOSS_APPEARED), 1);
    assert_int_equal(count(EVENT_BOSS_ENRAGED), 2);
    assert_int_equal(last(EVENT_BOSS_ENRAGED)->amount, 3);
}

TEST(only_the_sky_hurts_the_ogre_king) {
    Entity *king = open_boss(KIND(ogre_king), "ogre_king 12 5");
    assert_unharmed_by(king, HIT_BLOW, HIT_MISSILE);
    assert_unharmed_by(king, HIT_BLAST, HIT_BLAST);
    assert_beaten_by_the_sky();
}

TEST(the_ogre_king_stomps_then_charges_then_calls_goblins) {
    const Attack attacks[] = {ATTACK_SLAM, ATTACK_CHARGE, ATTACK_OTHER};
    for (int32_t phase = 1; phase <= 3; phase++) {
        Entity *king = open_boss(KIND(ogre_king), "ogre_king 16 5 sight=10");
        put_in_phase(king, phase);
        await(EVENT_ATTACKED);
        assert_int_equal(king->attack, attacks[phase - 1]);
        assert_int_equal(population(KIND(goblin)) > 0, phase == 3);
    }
}

TEST(the_final_wave_waits_for_the_boss) {
    Entity *king = open_boss(KIND(ogre_king), "ogre_king 18 5\ngold 9 5");
    walk_to(9, 5);
    play(10);
    assert_int_equal(world->level.phase, PHASE_LOOT);
    assert_int_equal(scene()->hud.boss_kind, KIND(ogre_king));
    strike(king, HIT_LASER, THING_MAX_VALUE);
    play(1);
    assert_int_equal(world->level.phase, PHASE_DEFEND);
}

TEST(the_harvester_turns_every_hit_and_chokes_on_monsters) {
    assert_unharmed_by(open_boss(KIND(harvester), "harvester 10 0"), HIT_BLOW, HIT_BLAST);
    assert_beaten_by_the_sky();
    assert_int_equal(count(EVENT_UFO_HIT), numbers(KIND(harvester))->health);
    assert_true(count(EVENT_BEAMED_UP) >= count(EVENT_UFO_HIT));
}

TEST(the_harvester_chokes_on_kegs_and_fires_only_after_its_first_phase) {
    const Entity *harvester = open_boss(KIND(harvester), "harvester 10 0 health=60\nkeg 10 4");
    await(EVENT_BEAMED_UP);
    assert_int_equal(tiles_of(TILE_KEG), 0);
    assert_int_equal(ufo_hits(harvester), count(EVENT_BEAMED_UP));
    play(600);
    assert_int_equal(population(KIND_LASER) + count(EVENT_BURST), 0);
    put_in_phase(the(KIND(harvester)), 2);
    await(EVENT_BURST);
}

TEST(the_colossus_can_be_punched_only_while_a_laser_has_bared_it) {
    Entity *colossus = open_boss(KIND(frost_colossus), "frost_colossus 12 5 health=5000");
    assert_unharmed_by(colossus, HIT_BLOW, HIT_MISSILE);
    strike(colossus, HIT_LASER, 100);
    assert_true(shown(colossus)->looks & LOOK_BARE);
    const int32_t thawed = colossus->health;
    strike(colossus, HIT_BLOW, 8);
    assert_int_equal(colossus->health, thawed - 8);

    world->level.ticks += numbers(KIND(frost_colossus))->time;
    strike(colossus, HIT_BLOW, 8);
    assert_int_equal(colossus->health, thawed - 8);
}

TEST(the_colossus_is_beaten_by_lasers_and_punches) {
    open_boss(KIND(frost_colossus), "frost_colossus 11 5");
    input.players[0].buttons = BUTTON_ATTACK;
    assert_beaten_by_the_sky();
}

TEST(the_colossus_calls_down_more_icicles_in_each_phase) {
    int32_t icicles[3];
    for (int32_t phase = 1; phase <= 3; phase++) {
        put_in_phase(open_boss(KIND(frost_colossus), "frost_colossus 18 5"), phase);
        await(EVENT_ATTACKED);
        icicles[phase - 1] = population(KIND(icicle));
    }
    assert_true(icicles[0] == 0 && icicles[1] > 0 && icicles[2] > icicles[1]);
}

TEST(the_motherships_shield_lets_in_only_what_its_crabs_bounce) {
    assert_unharmed_by(open_boss(KIND(mothership), "mothership 10 0"), HIT_BLOW, HIT_BLAST);
    assert_true(play_until(EVENT_BOSS_ENRAGED, 10 * PATIENCE));
    assert_int_equal(last(EVENT_DROPPED)->whom, KIND(mirror_crab));
    assert_int_equal(last(EVENT_UFO_HIT)->who, KIND(mirror_crab));
}

TEST(the_motherships_volley_widens_and_the_defender_finishes_it) {
    for (int32_t phase = 1; phase <= 3; phase++) {
        put_in_phase(open_boss(KIND(mothership), "mothership 10 0\ngold 9 5\ndefender 8 5"), phase);
        walk_to(9, 5);
        await(EVENT_FIRED);
        assert_int_equal(population(KIND_LASER), 2 * phase - 1);
        assert_int_equal(count(EVENT_DEFENDER_READY), phase == 3);
    }
    hold(BUTTON_LEFT, 10);
    assert_int_equal(count(EVENT_BOARDED), 1);
    input.players[0].buttons = BUTTON_ATTACK;
    for (int32_t tick = 0; tick < 3 * PATIENCE && population(KIND(mothership)) > 0; tick++) {
        if (population(KIND(mirror_crab)) > 0) {
            entity_remove(world, the(KIND(mirror_crab)));
        }
        play(1);
    }
    assert_int_equal(last(EVENT_UFO_DOWNED)->who, KIND_DEFENDER);
}

TEST(several_bosses_share_the_bar_and_all_must_fall) {
    Entity *king = open_boss(KIND(ogre_king), "ogre_king 18 2 health=300\n"
                                              "frost_colossus 18 8 health=100\ngold 9 5");
    Entity *colossus = the(KIND(frost_colossus));
    walk_to(9, 5);
    assert_int_equal(scene()->hud.boss_health_percent, 100);
    strike(king, HIT_LASER, 100);
    assert_int_equal(scene()->hud.boss_health_percent, 75);

    Entity *named = the(scene()->hud.boss_kind);
    Entity *other = named == king ? colossus : king;
    strike(named, HIT_LASER, THING_MAX_VALUE);
    play(10);
    assert_int_equal(world->level.phase, PHASE_LOOT);
    assert_int_equal(scene()->hud.boss_kind, other->kind);
    strike(other, HIT_LASER, THING_MAX_VALUE);
    play(1);
    assert_int_equal(world->level.phase, PHASE_DEFEND);
    assert_int_equal(scene()->hud.boss_kind, KIND_NONE);
}

TEST(a_boss_on_the_ground_and_one_in_the_sky_both_fight) {
    open_boss(KIND(ogre_king), "ogre_king 13 5\nharvester 10 0");
    for (int32_t i = 0; i < 2; i++) {
        assert_true(play_until(EVENT_BOSS_DEFEATED, 20 * PATIENCE));
    }
    assert_int_equal(population(KIND(ogre_king)) + population(KIND(harvester)), 0);
    assert_int_equal(count(EVENT_BOSS_ENRAGED), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(only_the_sky_hurts_the_ogre_king),
        SCENARIO(the_ogre_king_stomps_then_charges_then_calls_goblins),
        SCENARIO(the_final_wave_waits_for_the_boss),
        SCENARIO(the_harvester_turns_every_hit_and_chokes_on_monsters),
        SCENARIO(the_harvester_chokes_on_kegs_and_fires_only_after_its_first_phase),
        SCENARIO(the_colossus_can_be_punched_only_while_a_laser_has_bared_it),
        SCENARIO(the_colossus_is_beaten_by_lasers_and_punches),
        SCENARIO(the_colossus_calls_down_more_icicles_in_each_phase),
        SCENARIO(the_motherships_shield_lets_in_only_what_its_crabs_bounce),
        SCENARIO(the_motherships_volley_widens_and_the_defender_finishes_it),
        SCENARIO(several_bosses_share_the_bar_and_all_must_fall),
        SCENARIO(a_boss_on_the_ground_and_one_in_the_sky_both_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
