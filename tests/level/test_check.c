#include "level/level_testing.h"

TEST(a_sound_level_has_no_problem) {
    assert_problems("#####\n#A$D#\n#####", "");
}

TEST(only_what_flies_may_start_in_a_wall) {
    assert_problems("A$#~~\n[things]\ngoblin 2 0\nram 3 0\nghost 2 0\nbomber 2 0\nkey 4 0",
                    "map:3: the goblin at 2,0 is in the wall\n"
                    "map:4: the ram at 3,0 is in the water\n"
                    "map:7: the key at 4,0 is in the water\n");
    assert_problems("#$\n[things]\nhero 0 0", "map:3: the hero at 0,0 is in the wall\n");
}

TEST(goals_must_be_reachable) {
    assert_problems("; top\nA$#*+\n..#DA",
                    "map:2: the chest at 3,0 is unreachable\n"
                    "map:3: the defender at 3,1 is unreachable\n"
                    "map:2: warning: the health at 4,0 is unreachable on foot, and the Dungeon's "
                    "rules demand it\n"
                    "map:3: warning: the hero at 4,1 is cut off from the first\n");
}

TEST(a_key_behind_its_own_door_is_named) {
    assert_problems(
        "A.Lk$", "map:1: the key at 3,0 is behind the door that it must open\n"
                 "map:1: the gold at 4,0 is unreachable: no key is left for the door before it\n");
    assert_problems("A$Lk", "map:1: the key at 3,0 is behind the door that it must open\n");
    assert_problems("kAL$Lk", "");
}

TEST(routes_must_be_walkable) {
    assert_problems("A$.#.\n[things]\n"
                    "goblin 2 0 route=1,0;3,0;4,0;5,0\n"
                    "ghost 2 0 route=3,0;4,0;0,-1",
                    "map:3: the goblin has a broken route: 3,0 is in the wall\n"
                    "map:3: the goblin has a broken route: 4,0 cannot be walked to\n"
                    "map:3: the goblin has a broken route: 5,0 is off the map\n"
                    "map:4: the ghost has a broken route: 0,-1 is off the map\n");
}

TEST(there_are_four_seats) {
    assert_problems("AAAA$", "");
    assert_problems("AAAA$\nA....", "map:2: more than the limit of 4 heroes\n");
}

TEST(a_map_that_needs_stocking_passes_with_a_warning) {
    assert_problems("..", "map: warning: the map has no hero and no treasure, so play will stock "
                          "it from the seed\n");
    assert_problems(".$",
                    "map: warning: the map has no hero, so play will stock it from the seed\n");
    assert_problems("A#..", "map: the map has no treasure, nor the room to add any\n");
    assert_problems(".#.", "map: the map has no hero and no treasure, nor the room to add any\n");
}

TEST(a_stocked_hero_counts_toward_the_limit) {
    Buffer text = {0};
    buffer_printf(&text, "..$\n[things]\n");
    for (int32_t i = 1; i < LEVEL_MAX_THINGS; i++) {
        buffer_printf(&text, "blob 0 0\n");
    }
    assert_problems(buffer_text(&text),
                    "map: warning: the map has no hero, so play will stock it from the seed\n");
    buffer_printf(&text, "blob 0 0\n");
    assert_problems(buffer_text(&text),
                    "map: with a hero, there would be more than the limit of 60000 things\n");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_level_has_no_problem),
        cmocka_unit_test(only_what_flies_may_start_in_a_wall),
        cmocka_unit_test(goals_must_be_reachable),
        cmocka_unit_test(a_key_behind_its_own_door_is_named),
        cmocka_unit_test(routes_must_be_walkable),
        cmocka_unit_test(there_are_four_seats),
        cmocka_unit_test(a_map_that_needs_stocking_passes_with_a_warning),
        cmocka_unit_test(a_stocked_hero_counts_toward_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
