/* M1 to M9, and the map's part of D8. */
#include "level/draft.h"
#include "sim/scenario.h"

static void assert_answers(const Tile *tile, const char *name, uint32_t symbol, bool is_lootable,
                           bool collides) {
    assert_string_equal(tile_name(tile), name);
    assert_int_equal(tile_symbol(tile), symbol);
    assert_int_equal(tile_is_lootable(tile), is_lootable);
    assert_int_equal(tile_collides(tile), collides);
}

static void assert_text(Buffer *text, const char *expected) {
    assert_string_equal(buffer_text(text), expected);
    buffer_free(text);
}

static void assert_bag(const Inventory *bag, const char *expected) {
    Buffer text = {0};
    inventory_print(bag, content->tiles, &text);
    assert_text(&text, expected);
}

TEST(m1_a_tile_answers_four_questions) {
    assert_answers(tile_of(TILE_FLOOR), "floor", '.', false, false);
    assert_answers(tile_of(TILE_WALL), "wall", '#', false, true);
    assert_answers(tile_of(TILE(potion)), "potion", 'p', true, false);
}

TEST(m2_tiles_are_made_from_a_name_with_or_without_a_symbol) {
    const Tile tiles[] = {
        tile_make(TILE_CLASS_ITEM, "wand", "/"),
        tile_make(TILE_CLASS_ITEM, "épée", NULL),
        tile_make(TILE_CLASS_OBSTACLE, "rock", "●"),
        tile_make(TILE_CLASS_OBSTACLE, "🌲 pine", NULL),
    };
    assert_answers(&tiles[0], "wand", '/', true, false);
    assert_answers(&tiles[1], "épée", 0xe9, true, false);
    assert_answers(&tiles[2], "rock", 0x25cf, false, true);
    assert_answers(&tiles[3], "🌲 pine", 0x1f332, false, true);
}

TEST(m2_no_shipped_tile_uses_the_players_symbol_or_anothers) {
    for (TileId id = TILE_FLOOR; id < content->tuning.tile_count; id++) {
        assert_int_not_equal(tile_symbol(tile_of(id)), 'A');
        assert_int_equal(tile_of_symbol(content, tile_symbol(tile_of(id))), id);
    }
}

TEST(m3_items_are_looted_and_obstacles_block) {
    for (TileId id = TILE_FLOOR; id < content->tuning.tile_count; id++) {
        const Tile *tile = tile_of(id);
        assert_false(tile_is_lootable(tile) && tile_collides(tile));
        assert_int_equal(tile_is_lootable(tile), id >= TILE_GOLD && id <= TILE(repair_kit));
        open_dungeon("A.", "");
        map_place(&world->map, (Point){1, 0}, id);
        command(BUTTON_RIGHT);
        assert_int_equal(hero()->square.x, tile_collides(tile) ? 0 : 1);
        assert_int_equal(count(EVENT_TOOK) + count(EVENT_COLLECTED), tile_is_lootable(tile));
    }
}

TEST(m4_one_call_places_a_tile_and_one_retrieves_it) {
    Map *map = map_create(5, 3, &tuning);
    for (int32_t i = 0; i < 15; i++) {
        assert_true(map_place(map, (Point){i % 5, i / 5}, (TileId)(TILE_OPEN_GATE + i)));
    }
    for (int32_t i = 0; i < 15; i++) {
        assert_int_equal(map_tile(map, (Point){i % 5, i / 5}), TILE_OPEN_GATE + i);
    }
    free(map);
}

TEST(m5_every_access_stops_at_the_edge_of_the_map) {
    const Point outside[] = {{-1, 0}, {0, -1}, {3, 0}, {0, 2}, {-1, 1}, {INT32_MIN, INT32_MAX}};
    open_raid("A..\n...", "");
    assert_true(map_contains(&world->map, (Point){0, 0}));
    assert_true(map_contains(&world->map, (Point){2, 1}));
    for (int32_t i = 0; i < COUNT_OF(outside); i++) {
        assert_false(map_contains(&world->map, outside[i]));
        assert_false(map_place(&world->map, outside[i], TILE_GOLD));
        assert_false(map_is_accessible(&world->map, outside[i]));
    }
    assert_int_equal(tiles_of(TILE_FLOOR), 6);
}

TEST(m5_every_move_stops_at_the_edge_of_the_map) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        open_dungeon("A", "");
        command(buttons_from_step(direction_step(direction)));
        assert_point(hero()->square, 0, 0);
        open_raid("A", "");
        hold(buttons_from_step(direction_step(direction)), 30);
        assert_point(hero()->square, 0, 0);
    }
}

TEST(m6_the_map_prints_by_symbol_with_the_player_as_a) {
    open_raid("#.$\n~Ak", "");
    Buffer text = {0};
    map_print(&world->map, content->tiles, &hero()->square, 1, &text);
    assert_text(&text, "#.$\n~Ak\n");
    map_print(&world->map, content->tiles, &(Point){2, 0}, 1, &text);
    assert_text(&text, "#.A\n~.k\n");
}

TEST(m7_every_entity_has_a_position_that_can_be_read_and_set) {
    open_raid(FIELD, "");
    for (Kind kind = KIND_FLYING; kind < content->tuning.kind_count; kind++) {
        Entity *entity = kind == KIND_FLYING ? hero() : entity_spawn(world, kind, (Point){200, 40});
        entity_set_position(world, entity, (Point){100, 70});
        assert_point(entity_position(entity), 100, 70);
        assert_point(entity->square, 3, 2);
    }
}

TEST(m8_an_item_fills_the_first_empty_slot_or_stays_on_the_map) {
    open_dungeon("Apkbdsm", "");
    for (int32_t i = 0; i < 5; i++) {
        command(BUTTON_RIGHT);
    }
    assert_bag(&player()->bag, "potion, key, bomb, decoy");
    assert_int_equal(tile_at(4, 0), TILE_FLOOR);
    assert_int_equal(tile_at(5, 0), TILE(shield));
    inventory_remove(&player()->bag, 3);
    inventory_remove(&player()->bag, 1);
    command(BUTTON_RIGHT);
    assert_int_equal(player()->bag.slots[1], TILE(magnet));
    assert_int_equal(player()->bag.slots[3], TILE_NONE);
}

static TileId put_down(Inventory *bag, const char *name) {
    return inventory_put_down(bag, content_find(content, SORT_TILE, name));
}

TEST(m9_an_item_is_put_down_by_name) {
    Inventory bag = {.size = 4, .slots = {TILE(key), TILE(pocket_mirror), TILE(key)}};
    const Inventory before = bag;
    const char *const absent[] = {"bomb", "nothing", "", "pocket", "keys"};
    for (int32_t i = 0; i < COUNT_OF(absent); i++) {
        assert_int_equal(put_down(&bag, absent[i]), TILE_NONE);
        assert_memory_equal(&bag, &before, sizeof bag);
    }
    assert_int_equal(put_down(&bag, "key"), TILE(key));
    assert_bag(&bag, "pocket_mirror, key");
    assert_int_equal(put_down(&bag, "Pocket Mirror"), TILE(pocket_mirror));
    assert_int_equal(put_down(&bag, "key"), TILE(key));
    assert_bag(&bag, "nothing");
}

TEST(m9_what_is_put_down_goes_back_on_the_map) {
    open_raid("A.", "");
    give(TILE(key));
    give(TILE(bomb));
    give(TILE(smoke));
    input.players[0].drop = TILE(shield);
    play(1);
    assert_int_equal(tiles_of(TILE_FLOOR), 2);
    input.players[0].drop = TILE(key);
    play(1);
    input.players[0].drop = TILE(smoke);
    play(1);
    input.players[0].drop = TILE(bomb);
    play(1);
    assert_int_equal(tile_at(0, 0), TILE(key));
    assert_int_equal(tile_at(1, 0), TILE(smoke));
    assert_bag(&player()->bag, "bomb");
}

TEST(d8_sight_says_whether_walls_lie_between) {
    open_raid("A.#..\n~~~#.\n.....", "");
    const Map *map = &world->map;
    assert_false(map_has_sight(map, (Point){0, 0}, (Point){4, 0}));
    assert_true(map_has_sight(map, (Point){0, 0}, (Point){2, 0}));
    assert_true(map_has_sight(map, (Point){0, 0}, (Point){0, 2}));
    assert_false(map_has_sight(map, (Point){2, 1}, (Point){3, 0}));
    assert_true(map_is_accessible(map, (Point){1, 0}));
    assert_false(map_is_accessible(map, (Point){2, 0}));
    assert_false(map_is_accessible(map, (Point){0, 1}));
}

TEST(d8_the_line_gives_its_squares) {
    const Point line[] = {{1, 1}, {2, 1}, {3, 2}, {4, 2}, {5, 2}, {6, 3}, {7, 3}};
    for (int32_t step = 0; step < COUNT_OF(line); step++) {
        assert_point(line_square(line[0], line[6], step), line[step].x, line[step].y);
    }
}

TEST(d8_sight_is_symmetric) {
    enum {
        SIDE = 12
    };
    Rng rng = rng_seeded(8);
    int32_t seen = 0;
    for (int32_t round = 0; round < 10; round++) {
        Map *map = map_create(SIDE, SIDE, &tuning);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            map_place(map, (Point){i % SIDE, i / SIDE},
                      rng_percent(&rng, 20) ? TILE_WALL : TILE_FLOOR);
        }
        for (int32_t pair = 0; pair < SIDE * SIDE * SIDE * SIDE; pair++) {
            const Point a = {pair % SIDE, pair / SIDE % SIDE};
            const Point b = {pair / SIDE / SIDE % SIDE, pair / SIDE / SIDE / SIDE};
            const int32_t steps = point_steps(a, b);
            assert_int_equal(map_has_sight(map, a, b), map_has_sight(map, b, a));
            assert_true(
                point_equals(line_square(a, b, steps / 2), line_square(b, a, steps - steps / 2)));
            seen += map_has_sight(map, a, b);
        }
        free(map);
    }
    assert_in_range(seen, 50000, 150000);
}

TEST(d8_points_know_adjacency_and_distance) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        assert_true(point_is_adjacent((Point){0, 0}, direction_step(direction)));
        assert_false(point_is_adjacent((Point){0, 0}, point_times(direction_step(direction), 2)));
    }
    assert_false(point_is_adjacent((Point){3, 3}, (Point){3, 3}));
    assert_int_equal(point_distance((Point){1, 1}, (Point){4, -3}), 5);
    assert_int_equal(point_steps((Point){1, 1}, (Point){4, -3}), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(m1_a_tile_answers_four_questions),
        SCENARIO(m2_tiles_are_made_from_a_name_with_or_without_a_symbol),
        SCENARIO(m2_no_shipped_tile_uses_the_players_symbol_or_anothers),
        SCENARIO(m3_items_are_looted_and_obstacles_block),
        SCENARIO(m4_one_call_places_a_tile_and_one_retrieves_it),
        SCENARIO(m5_every_access_stops_at_the_edge_of_the_map),
        SCENARIO(m5_every_move_stops_at_the_edge_of_the_map),
        SCENARIO(m6_the_map_prints_by_symbol_with_the_player_as_a),
        SCENARIO(m7_every_entity_has_a_position_that_can_be_read_and_set),
        SCENARIO(m8_an_item_fills_the_first_empty_slot_or_stays_on_the_map),
        SCENARIO(m9_an_item_is_put_down_by_name),
        SCENARIO(m9_what_is_put_down_goes_back_on_the_map),
        SCENARIO(d8_sight_says_whether_walls_lie_between),
        SCENARIO(d8_the_line_gives_its_squares),
        SCENARIO(d8_sight_is_symmetric),
        SCENARIO(d8_points_know_adjacency_and_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
