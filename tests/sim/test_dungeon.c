/* D1 to D10, but for D8, which is in test_map.c; and D20. */
#include "sim/scenario.h"

#include "base/file.h"

static bool is_species(Kind kind) {
    return content->kinds[kind].family == FAMILY_MONSTER && !content->kinds[kind].is_boss;
}

static bool is_classic(Kind kind) {
    const Kind twelve[] = {KIND(goblin),         KIND(ranger), KIND(blob),   KIND(web_spider),
                           KIND(jumping_spider), KIND(ghost),  KIND(howler), KIND(student),
                           KIND(zombie),         KIND(mugger), KIND(ram),    KIND(mirror_crab)};
    bool is_found = false;
    for (int32_t i = 0; i < COUNT_OF(twelve); i++) {
        is_found |= twelve[i] == kind;
    }
    return is_found;
}

TEST(d1_layout_places_and_abilities_come_from_data) {
    tuning.tiles[TILE_GOLD].score = 77;
    open_dungeon("#.$\n$.#", "hero 1 1 health=55 damage=6\n"
                             "goblin 2 0 health=20 damage=3 speed=5 sight=2 asleep=yes");
    assert_int_equal(tile_at(0, 0), TILE_WALL);
    assert_point(hero()->square, 1, 1);
    assert_int_equal(health(), 55);
    assert_int_equal(superhero_damage(&player()->hero), 6);
    const Entity *goblin = the(KIND(goblin));
    assert_point(goblin->square, 2, 0);
    assert_true(goblin->health == 20 && goblin->damage == 3);
    assert_true(goblin->speed == 5 && goblin->sight == 2);
    command(BUTTON_LEFT);
    assert_int_equal(world->run.score, 77);
}

TEST(d1_an_open_square_holds_several_things) {
    open_dungeon("A#$", "ranger 2 0\nghost 2 0 asleep=yes");
    play(3 * TURN);
    assert_int_equal(tile_at(2, 0), TILE_GOLD);
    assert_point(the(KIND(ranger))->square, 2, 0);
    assert_point(the(KIND(ghost))->square, 2, 0);
}

/* Which key gives which buttons is tested in tests/app, and for Forage in tests/cli. */
TEST(d2_the_hero_moves_in_eight_directions) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point step = direction_step(direction);
        open_dungeon(FIELD, "");
        command(buttons_from_step(step));
        assert_point(hero()->square, 10 + step.x, 5 + step.y);
    }
}

TEST(d3_the_pending_command_is_carried_out_every_half_second) {
    open_dungeon(FIELD, "");
    tap(BUTTON_LEFT);
    tap(BUTTON_RIGHT);
    play(25);
    assert_point(hero()->square, 10, 5);
    play(1);
    assert_point(hero()->square, 11, 5);
    play(2 * 30);
    assert_point(hero()->square, 11, 5);
    hold(BUTTON_DOWN, 3 * 30);
    assert_point(hero()->square, 11, 8);
}

TEST(d3_a_command_collects_attacks_or_fails_against_a_wall) {
    open_dungeon("#A$.$", "ranger 3 0 health=50");
    command(BUTTON_LEFT);
    assert_point(hero()->square, 1, 0);
    assert_int_equal(last(EVENT_BUMPED)->tile, TILE_WALL);
    command(BUTTON_RIGHT);
    assert_int_equal(count(EVENT_COLLECTED), 1);
    command(BUTTON_RIGHT);
    assert_point(hero()->square, 2, 0);
    assert_int_equal(the(KIND(ranger))->health, 42);
    assert_int_equal(world->run.steps, 1);
}

TEST(d3_the_monsters_act_after_the_hero_even_if_the_hero_did_not) {
    open_dungeon(FIELD, "goblin 12 5 health=8 sight=5");
    play(29);
    assert_point(the(KIND(goblin))->square, 12, 5);
    play(1);
    assert_point(the(KIND(goblin))->square, 11, 5);
    command(BUTTON_RIGHT);
    assert_int_equal(population(KIND(goblin)), 0);
    assert_int_equal(count(EVENT_ATTACKED), 0);
}

TEST(d3_the_dungeon_has_every_classic_species_and_no_sky) {
    open_named("dungeon");
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        assert_true(!is_species(kind) || is_classic(kind) == (population(kind) > 0));
    }
    open_dungeon("A$$D", "simple_saucer 0 0");
    command(BUTTON_RIGHT);
    play(10 * TURN);
    assert_int_equal(space_game_ufos_left(world) + population(KIND_DEFENDER), 0);
}

TEST(d4_it_is_won_when_no_gold_or_health_is_left) {
    tuning.tiles[TILE_HEALTH].heal_percent = 20;
    open_dungeon("A$+", "");
    set_health(50);
    command(BUTTON_RIGHT);
    assert_int_equal(world->run.score, tuning.tiles[TILE_GOLD].score);
    assert_int_equal(health(), 50);
    assert_true(world_is_running(world));
    command(BUTTON_RIGHT);
    assert_int_equal(health(), 70);
    assert_int_equal(world->level.outcome, OUTCOME_WON);
    assert_ptr_equal(tile_of(TILE_GOLD)->vtable, tile_of(TILE_HEALTH)->vtable);
}

TEST(d4_what_a_blob_ate_no_longer_counts) {
    open_dungeon("A$#.+", "blob 3 0");
    command(BUTTON_RIGHT);
    await(EVENT_SWALLOWED);
    assert_int_equal(world->level.outcome, OUTCOME_WON);
}

TEST(d4_it_is_lost_when_a_blob_ate_it_all) {
    open_dungeon("A.#.$", "blob 3 0");
    await(EVENT_SWALLOWED);
    assert_int_equal(world->level.outcome, OUTCOME_LOST);
    assert_int_equal(world->level.killer, KIND_NONE);
    assert_int_equal(world->run.score, 0);
}

TEST(d4_it_is_lost_when_the_hero_dies) {
    open_dungeon("A.$", "goblin 1 0");
    set_health(1);
    play(TURN);
    assert_int_equal(health(), 0);
    assert_int_equal(world->level.outcome, OUTCOME_LOST);
    assert_int_equal(world->level.killer, KIND(goblin));
}

TEST(d5_heroes_and_monsters_take_damage_and_a_slain_one_leaves_loot) {
    open_dungeon("A.", "goblin 1 0 health=16 loot=potion");
    const Entity *goblin = the(KIND(goblin));
    command(BUTTON_RIGHT);
    assert_true(entity_is_alive(world, goblin) && entity_is_alive(world, hero()));
    assert_int_equal(health(), 100 - last(EVENT_HURT)->amount);
    command(BUTTON_RIGHT);
    assert_false(entity_is_alive(world, goblin));
    assert_int_equal(tile_at(1, 0), TILE(potion));
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    assert_false(entity_is_alive(world, hero()));
}

TEST(d5_every_hero_is_tougher_than_most_monsters) {
    for (Kind kind = KIND_PLAIN; kind <= KIND_FLYING; kind++) {
        const Superhero made = superhero_default(kind);
        const int32_t toughness = superhero_health(&made) * 100 / (100 - tuning.kinds[kind].armour);
        int32_t margin = 0;
        for (Kind other = KIND_NONE; other < content->tuning.kind_count; other++) {
            margin += is_species(other) ? int_sign(toughness - tuning.kinds[other].health) : 0;
        }
        assert_true(margin > 0);
    }
}

TEST(d6_one_routine_attacks_before_it_pursues_and_pursues_before_it_idles) {
    open_dungeon("A........", "goblin 4 0 sight=3 route=4,0;8,0");
    Entity *goblin = the(KIND(goblin));
    play(TURN);
    assert_point(goblin->square, 5, 0);
    place(goblin, 2, 0);
    play(TURN);
    assert_point(goblin->square, 1, 0);
    assert_int_equal(count(EVENT_ATTACKED), 0);
    place(goblin, 3, 0);
    play(TURN);
    assert_point(goblin->square, 3, 0);
    assert_int_equal(count(EVENT_ATTACKED), 1);
}

TEST(d6_each_species_supplies_five_parts) {
    int32_t species = 0;
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (content->kinds[kind].family == FAMILY_MONSTER) {
            const MonsterClass *parts = (const MonsterClass *)kind_class(&tuning, kind);
            assert_true(parts->can_attack && parts->attack && parts->can_detect && parts->advance &&
                        parts->own_business);
            species += is_species(kind) && !parts->is_rooted;
        }
    }
    assert_int_equal(species, 22);
}

TEST(d7_all_species_are_stepped_and_shown_from_one_collection) {
    open_raid(FIELD, "");
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (is_species(kind)) {
            entity_spawn(world, kind, centre_of((Point){world_count(world, FAMILY_MONSTER), 0}));
        }
    }
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        world->entities[slot].reload = 10;
    }
    play(3);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        assert_int_equal(world->entities[slot].reload, 7);
        assert_int_equal(shown(&world->entities[slot])->kind, world->entities[slot].kind);
    }
}

TEST(d9_no_two_species_differ_only_in_numbers) {
    for (Kind a = KIND_NONE; a < content->tuning.kind_count; a++) {
        for (Kind b = KIND_NONE; b < a && is_species(a); b++) {
            const MonsterClass *one = (const MonsterClass *)kind_class(&tuning, a);
            const MonsterClass *other = (const MonsterClass *)kind_class(&tuning, b);
            /* Burrows are one species, which lets out several. */
            assert_true(!is_species(b) || one->is_rooted ||
                        one->entity.step != other->entity.step ||
                        one->can_attack != other->can_attack || one->attack != other->attack ||
                        one->can_detect != other->can_detect || one->advance != other->advance ||
                        one->own_business != other->own_business);
        }
    }
}

TEST(d9_a_tougher_goblin_is_data) {
    tuning.game.dungeon_damage_percent = 100;
    open_dungeon("A.", "goblin 1 0 health=200 damage=37");
    command(BUTTON_RIGHT);
    assert_int_equal(the(KIND(goblin))->health, 192);
    assert_int_equal(health(), 63);
}

TEST(d10_the_trace_says_when_who_what_whom_where_and_how_much) {
    tuning.game.dungeon_damage_percent = 100;
    open_dungeon("A.", "goblin 1 0 health=10 damage=5");
    command(BUTTON_RIGHT);
    command(BUTTON_RIGHT);
    const char *const lines[] = {
        "30 plain#0 hit goblin#4 at 1,0 amount 8\n", "30 goblin#4 hurt plain#0 at 0,0 amount 5\n",
        "60 plain#0 hit goblin#4 at 1,0 amount 2\n", "60 plain#0 killed goblin#4 at 1,0"};
    const char *rest = trace();
    for (int32_t i = 0; i < COUNT_OF(lines) && rest != NULL; i++) {
        rest = strstr(rest, lines[i]);
    }
    assert_non_null(rest);

    open_dungeon("A.", "mugger 1 0");
    give(TILE(key));
    play(TURN);
    assert_non_null(strstr(trace(), "30 mugger#4 stole plain#0 at 0,0 amount 0 item key\n"));
}

TEST(d10_every_event_has_its_own_name) {
    for (EventType a = 0; a < EVENT_COUNT; a++) {
        assert_non_null(event_name(a));
        for (EventType b = 0; b < a; b++) {
            assert_string_not_equal(event_name(a), event_name(b));
        }
    }
}

/* Whether the words come before the next heading. */
static bool section_has(const char *section, const char *words) {
    const char *found = strstr(section, words);
    const char *end = strstr(section + 1, "\n#");
    return found != NULL && (end == NULL || found < end);
}

static void assert_documented(const char *bestiary, Kind kind) {
    Path text;
    path_format(&text, NULL, "\n### %s\n", content->kinds[kind].named.title);
    const char *section = strstr(bestiary, text.text);
    if (section == NULL) {
        fail_msg("the bestiary has no %s", content->kinds[kind].named.title);
        return;
    }
    const char *const parts[] = {"**Detects**", "**Advances**", "**Attacks**", "**Idles**"};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        assert_true(section_has(section, parts[i]));
    }
    path_format(&text, NULL, "(pictures/bestiary/%s.png)", content_name(content, SORT_KIND, kind));
    assert_true(section_has(section, text.text));
    path_format(&text, NULL, "%s/docs/pictures/bestiary/%s.png", getenv("SAUCERFALL_SOURCE"),
                content_name(content, SORT_KIND, kind));
    Buffer picture = {0};
    assert_true(file_read(text.text, 1 << 20, &picture, NULL));
    assert_memory_equal(buffer_text(&picture), "\x89PNG", 4);
    buffer_free(&picture);
}

TEST(d20_each_species_is_documented_with_its_picture) {
    Path path;
    Buffer bestiary = {0};
    path_format(&path, NULL, "%s/docs/bestiary.md", getenv("SAUCERFALL_SOURCE"));
    assert_true(file_read(path.text, 1 << 20, &bestiary, NULL));
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (content->kinds[kind].family == FAMILY_MONSTER ||
            content->kinds[kind].family == FAMILY_UFO) {
            assert_documented(buffer_text(&bestiary), kind);
        }
    }
    buffer_free(&bestiary);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d1_layout_places_and_abilities_come_from_data),
        SCENARIO(d1_an_open_square_holds_several_things),
        SCENARIO(d2_the_hero_moves_in_eight_directions),
        SCENARIO(d3_the_pending_command_is_carried_out_every_half_second),
        SCENARIO(d3_a_command_collects_attacks_or_fails_against_a_wall),
        SCENARIO(d3_the_monsters_act_after_the_hero_even_if_the_hero_did_not),
        SCENARIO(d3_the_dungeon_has_every_classic_species_and_no_sky),
        SCENARIO(d4_it_is_won_when_no_gold_or_health_is_left),
        SCENARIO(d4_what_a_blob_ate_no_longer_counts),
        SCENARIO(d4_it_is_lost_when_a_blob_ate_it_all),
        SCENARIO(d4_it_is_lost_when_the_hero_dies),
        SCENARIO(d5_heroes_and_monsters_take_damage_and_a_slain_one_leaves_loot),
        SCENARIO(d5_every_hero_is_tougher_than_most_monsters),
        SCENARIO(d6_one_routine_attacks_before_it_pursues_and_pursues_before_it_idles),
        SCENARIO(d6_each_species_supplies_five_parts),
        SCENARIO(d7_all_species_are_stepped_and_shown_from_one_collection),
        SCENARIO(d9_no_two_species_differ_only_in_numbers),
        SCENARIO(d9_a_tougher_goblin_is_data),
        SCENARIO(d10_the_trace_says_when_who_what_whom_where_and_how_much),
        SCENARIO(d10_every_event_has_its_own_name),
        SCENARIO(d20_each_species_is_documented_with_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
