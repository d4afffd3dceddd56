/* Each boss has three stages, and each stage is weak to one use of the sky. */
#include "sim/bosses/boss.h"
#include "sim/map/reactions.h"
#include "sim/scenario.h"

static Entity *open_boss(Kind kind, int32_t phase, const char *things) {
    open_raid(FIELD, things);
    input.assists = ASSIST_INVULNERABLE;
    Entity *boss = the(kind);
    boss->health = boss->max_health * (4 - phase) / 3;
    return boss;
}

/* What a called shot of an element costs it. */
static int32_t cost_of_shot(Entity *boss, Element element) {
    const int32_t before = boss->health;
    entity_hit(world, boss,
               &(Hit){.type = HIT_LASER,
                      .damage = numbers(KIND_STRIKE)->monster_damage,
                      .by = KIND_STRIKE,
                      .player = -1,
                      .from_sky = true,
                      .element = (int32_t)element});
    return before - boss->health;
}

static int32_t cost_of_punch(Entity *boss) {
    const int32_t before = boss->health;
    strike(boss, HIT_BLOW, 8);
    return before - boss->health;
}

static void call_on_swarmers(Kind kind, int32_t how_many) {
    for (int32_t i = 0; i < how_many; i++) {
        stand(kind, 9 + i % 3, i < 3 ? 4 : 6);
    }
    charged_ufo(KIND(simple_saucer));
    call_down();
    play(1);
}

/* It neither summons nor attacks for a while. */
static Entity *quiet(Entity *boss) {
    boss->reload = PATIENCE;
    return boss;
}

TEST(only_the_sky_hurts_the_ogre_king) {
    Entity *king = open_boss(KIND(ogre_king), 1, "ogre_king 12 5");
    assert_int_equal(cost_of_punch(king), 0);
    assert_int_equal(cost_of_shot(king, ELEMENT_PLAIN), numbers(KIND_STRIKE)->monster_damage);
}

TEST(the_ogre_kings_own_attack_then_drops_his_shield_for_a_while) {
    Entity *king = open_boss(KIND(ogre_king), 2, "ogre_king 12 5");
    assert_int_equal(cost_of_shot(king, ELEMENT_PLAIN), 0);
    for (int32_t i = 0; i < PATIENCE && (shown(king)->looks & LOOK_SHIELDED) != 0; i++) {
        play(1);
    }
    assert_int_not_equal(king->attack, ATTACK_OTHER);
    assert_true(cost_of_shot(quiet(king), ELEMENT_PLAIN) > 0);
    play(numbers(KIND(ogre_king))->time);
    assert_int_equal(cost_of_shot(king, ELEMENT_PLAIN), 0);
}

TEST(at_the_last_only_a_call_that_slays_a_crowd_drops_it) {
    for (int32_t slain = SLAUGHTER_KILLS - 1; slain <= SLAUGHTER_KILLS; slain++) {
        Entity *king = quiet(open_boss(KIND(ogre_king), 3, "ogre_king 19 9"));
        call_on_swarmers(KIND(mite), slain);
        assert_int_equal(cost_of_shot(king, ELEMENT_PLAIN) > 0, slain == SLAUGHTER_KILLS);
    }
}

TEST(the_harvester_is_hurt_by_a_call_in_its_open_beam_and_by_no_other) {
    Entity *harvester = quiet(open_boss(KIND(harvester), 1, "harvester 10 0"));
    assert_int_equal(cost_of_shot(harvester, ELEMENT_PLAIN), 0);
    call_on_swarmers(KIND(hopper), 1);
    assert_int_equal(ufo_hits(harvester), 0);

    harvester->reload = 0;
    for (int32_t i = 0; i < PATIENCE && harvester->pose != POSE_SPECIAL; i++) {
        play(1);
    }
    assert_int_equal(shown(harvester)->mark.shape, MARK_BEAM);
    charged_ufo(KIND(simple_saucer));
    tap(BUTTON_CALL);
    assert_true(play_until(EVENT_UFO_HIT, 2 * game()->beat_ticks));
    assert_int_equal(ufo_hits(harvester), 1);
}

TEST(a_slaughter_hits_a_boss_in_the_sky_once) {
    const Entity *harvester = quiet(open_boss(KIND(harvester), 3, "harvester 10 0"));
    const int32_t before = harvester->health;
    call_on_swarmers(KIND(hopper), SLAUGHTER_KILLS + 1);
    play(10);
    assert_int_equal(harvester->health, before - 1);
}

TEST(the_colossus_can_be_punched_only_while_a_shot_has_bared_it) {
    Entity *colossus = quiet(open_boss(KIND(frost_colossus), 1, "frost_colossus 12 5"));
    assert_int_equal(cost_of_punch(colossus), 0);
    cost_of_shot(colossus, ELEMENT_PLAIN);
    assert_true(shown(colossus)->looks & LOOK_BARE);
    assert_int_equal(cost_of_punch(colossus), 8);
    play(2 * numbers(KIND(frost_colossus))->time);
    assert_int_equal(cost_of_punch(colossus), 0);
}

TEST(the_colossus_then_wears_frost_and_is_proof_against_it) {
    Entity *colossus = open_boss(KIND(frost_colossus), 2, "frost_colossus 12 5");
    assert_true(shown(colossus)->looks & LOOK_ICED);
    assert_int_equal(cost_of_shot(colossus, ELEMENT_FROST), 0);
    assert_true(cost_of_shot(colossus, ELEMENT_FIRE) > 0);
}

TEST(a_call_on_a_crab_bounces_up_at_the_mothership) {
    Entity *ship = quiet(open_boss(KIND(mothership), 1, "mothership 10 0"));
    assert_int_equal(cost_of_shot(ship, ELEMENT_PLAIN), 0);
    call_on_swarmers(KIND(mirror_crab), 1);
    play(numbers(KIND_BOLT)->time);
    assert_int_equal(ufo_hits(ship), 1);
}

TEST(the_defender_finishes_the_mothership) {
    Entity *ship = open_boss(KIND(mothership), 3, "mothership 10 0\ngold 9 5\ndefender 8 5");
    play(10);
    assert_int_equal(count(EVENT_DEFENDER_READY), 0);
    walk_to(9, 5);
    hold(BUTTON_LEFT, 20);
    assert_int_equal(count(EVENT_BOARDED), 1);
    ship->health = 1;
    input.players[0].buttons = BUTTON_ATTACK;
    await(EVENT_BOSS_DEFEATED);
}

TEST(the_queen_feels_each_vent_close_and_the_rest_close_with_the_stage) {
    Entity *queen = open_boss(KIND(hive_queen), 1, "hive_queen 18 5");
    assert_int_equal(cost_of_shot(queen, ELEMENT_PLAIN), 0);
    await(EVENT_DROPPED);
    play(1);
    assert_int_equal(population(KIND(hive_vent)), 2);
    queen->health = queen->max_health * 2 / 3 + 1;
    cost_of_shot(the(KIND(hive_vent)), ELEMENT_PLAIN);
    assert_true(play_until(EVENT_BOSS_ENRAGED, 3));
    play(1);
    assert_int_equal(population(KIND(hive_vent)), 0);
}

TEST(the_queen_then_learns_each_element_but_forgets_it_in_time) {
    Entity *queen = quiet(open_boss(KIND(hive_queen), 2, "hive_queen 18 5"));
    assert_true(cost_of_shot(queen, ELEMENT_FIRE) > 0);
    assert_true(shown(queen)->looks & LOOK_BURNING);
    assert_int_equal(cost_of_shot(queen, ELEMENT_FIRE), 0);
    assert_true(cost_of_shot(queen, ELEMENT_SHOCK) > 0);
    assert_int_equal(cost_of_shot(queen, ELEMENT_SHOCK), 0);
    play(2 * numbers(KIND(hive_queen))->time);
    assert_true(cost_of_shot(queen, ELEMENT_SHOCK) > 0);
}

TEST(every_stage_brings_meteors_with_fair_warning_and_saucers_to_call) {
    static const char *const things[] = {"ogre_king 18 5", "harvester 10 0", "frost_colossus 18 5",
                                         "mothership 10 0", "hive_queen 18 5"};
    const Kind kinds[] = {KIND(ogre_king), KIND(harvester), KIND(frost_colossus), KIND(mothership),
                          KIND(hive_queen)};
    for (int32_t i = 0; i < COUNT_OF(kinds) * BOSS_PHASES; i++) {
        const Entity *boss =
            open_boss(kinds[i / BOSS_PHASES], 1 + i % BOSS_PHASES, things[i / BOSS_PHASES]);
        await(EVENT_FIRED);
        const Entity *meteor = the(boss_makes(world, boss, ROLE_METEOR));
        assert_int_equal(shown(meteor)->mark.shape, MARK_BLAST);
        assert_true(meteor->busy >= 24);
        play(10 * TICKS_PER_SECOND);
        assert_true(population(numbers(boss->kind)->launches) > 0);
    }
}

TEST(floor_that_is_taken_comes_back_and_is_never_taken_from_under_a_hero) {
    open_raid(FIELD, "");
    const TileId floor = tile_at(3, 3);
    patch_lay(world, (Point){3, 3}, TILE(pit));
    patch_lay(world, hero()->square, TILE(pit));
    assert_int_equal(tile_at(3, 3), TILE(pit));
    assert_int_equal(tiles_of(TILE(pit)), 1);
    play(numbers(KIND_THAW)->time + 1);
    assert_int_equal(tile_at(3, 3), floor);
}

TEST(a_stage_whose_monsters_a_boss_does_not_make_has_its_plainest_weakness) {
    use_pack("[kind harvester]\nmakes = goblin\n");
    for (int32_t phase = 1; phase <= BOSS_PHASES; phase++) {
        const Entity *harvester = open_boss(KIND(harvester), phase, "harvester 10 0");
        assert_int_equal(boss_weakness(world, harvester), WEAK_IN_BEAM);
    }
}

TEST(several_bosses_share_the_bar_and_the_final_wave_waits_for_all) {
    Entity *king = open_boss(KIND(ogre_king), 1,
                             "ogre_king 18 2 health=300\nfrost_colossus 18 8 health=100\ngold 9 5");
    Entity *colossus = the(KIND(frost_colossus));
    walk_to(9, 5);
    assert_int_equal(scene()->hud.boss_health_percent, 100);
    strike(king, HIT_LASER, 50);
    assert_int_equal(scene()->hud.boss_health_percent, 87);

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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(only_the_sky_hurts_the_ogre_king),
        SCENARIO(the_ogre_kings_own_attack_then_drops_his_shield_for_a_while),
        SCENARIO(at_the_last_only_a_call_that_slays_a_crowd_drops_it),
        SCENARIO(the_harvester_is_hurt_by_a_call_in_its_open_beam_and_by_no_other),
        SCENARIO(a_slaughter_hits_a_boss_in_the_sky_once),
        SCENARIO(the_colossus_can_be_punched_only_while_a_shot_has_bared_it),
        SCENARIO(the_colossus_then_wears_frost_and_is_proof_against_it),
        SCENARIO(a_call_on_a_crab_bounces_up_at_the_mothership),
        SCENARIO(the_defender_finishes_the_mothership),
        SCENARIO(the_queen_feels_each_vent_close_and_the_rest_close_with_the_stage),
        SCENARIO(the_queen_then_learns_each_element_but_forgets_it_in_time),
        SCENARIO(every_stage_brings_meteors_with_fair_warning_and_saucers_to_call),
        SCENARIO(floor_that_is_taken_comes_back_and_is_never_taken_from_under_a_hero),
        SCENARIO(a_stage_whose_monsters_a_boss_does_not_make_has_its_plainest_weakness),
        SCENARIO(several_bosses_share_the_bar_and_the_final_wave_waits_for_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
