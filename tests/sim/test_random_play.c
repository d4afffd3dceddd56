/* Seeded random play in every mode, held to laws.c. Set SAUCERFALL_ROUNDS for more of it. */
#include "base/text.h"
#include "bot/bot.h"
#include "sim/laws.h"
#include "store/save.h"

enum {
    STRETCH = 90, /* ticks of one way of playing */
    AFTERMATH = 200,
};

static Rng rng;

static int32_t rounds(void) {
    const char *asked = getenv("SAUCERFALL_ROUNDS");
    int32_t number = 1;
    assert_true(asked == NULL || text_to_int(asked, 1, INT32_MAX, &number));
    return number;
}

static Kind any_hero(void) {
    return (Kind)rng_between(&rng, KIND_PLAIN, KIND_FLYING);
}

static void choose_options(uint64_t seed) {
    rng = rng_seeded(seed);
    options = (RunOptions){.catalogue = testing_catalogue(), .seed = seed};
    options.difficulty = (Difficulty)rng_below(&rng, DIFFICULTY_COUNT);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options.heroes[seat] = seat == 0 || rng_percent(&rng, 25) ? any_hero() : KIND_NONE;
    }
}

/* Now and then a player comes or goes, and a field gets a number that means nothing. */
static void mash(PlayerInput *keys) {
    const int32_t held = keys->buttons;
    *keys = (PlayerInput){.buttons = rng_percent(&rng, 10) ? (int32_t)rng_next(&rng) : held};
    const int32_t whim = rng_below(&rng, 1000);
    keys->join = whim == 0 ? (int32_t)any_hero() : (whim == 1 ? (int32_t)rng_next(&rng) : 0);
    keys->leave = whim == 2;
    keys->drop = whim < 20 ? rng_between(&rng, -5, content->tuning.tile_count + 5) : 0;
}

/* So that one game sees more of the items, and lasts. */
static void meddle(void) {
    const int32_t seat = rng_below(&rng, MAX_PLAYERS);
    Player *lucky = &world->players[seat];
    const TileId item = (TileId)rng_between(&rng, TILE(bomb), TILE(repair_kit));
    if (entity_is_alive(world, &world->entities[seat]) && world->run.rules != RULES_FORAGE) {
        inventory_take(&lucky->bag, item);
        superhero_set_health(&lucky->hero, lucky->max_health, NULL);
    }
}

static Run save_and_load(void) {
    const Run saved = {.content = content, .world = world};
    Run loaded = {0};
    Buffer bytes = {0};
    Error error;
    if (!save_encode(&saved, &bytes, &error) ||
        !save_decode(&loaded, options.catalogue, bytes.bytes, bytes.size, "twin", &error)) {
        fail_msg("seed %d, tick %d: %s", (int)options.seed, world->run.tick, error.message);
    }
    buffer_free(&bytes);
    return loaded;
}

/* A twin that is loaded from a save, and forgets its caches before every tick, must keep in step.
 */
static void play_stretch(Bot *bot) {
    Run twin = save_and_load();
    for (int32_t tick = 0; tick < STRETCH; tick++) {
        if (bot != NULL) {
            input = bot_play(bot, world);
        }
        for (int32_t seat = 0; seat < MAX_PLAYERS && bot == NULL; seat++) {
            mash(&input.players[seat]);
        }
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            input.players[seat].choice = 0;
        }
        play(1);
        laws_check();
        world_rebuild_caches(twin.world);
        assert_true(run_step(&twin, &input, NULL));
    }
    const bool is_in_step = world_hash(twin.world) == world_hash(world);
    run_close(&twin);
    assert_true(is_in_step);
    assert_true(scene()->actor_count > 0);
}

/* The bot plays some stretches, so that the game gets further than random buttons would take it. */
static void play_at_random(int32_t ticks) {
    Bot *bot = bot_create(BOT_EXPERT, options.seed);
    assert_non_null(bot);
    const bool has_perks = rng_coin(&rng);
    for (Perk perk = PERK_NONE + 1; has_perks && perk < tuning.perk_count; perk++) {
        perks_take(world, rng_coin(&rng) ? perk : PERK_NONE);
    }
    laws_begin();
    while (world->run.tick < ticks && world->level.over_ticks < AFTERMATH) {
        meddle();
        play_stretch(rng_coin(&rng) ? bot : NULL);
        if (phase_awaits_choice(world->level.phase)) {
            choose(rng_below(&rng, world->run.offer.count));
            laws_begin();
        }
    }
    bot_free(bot);
}

TEST(the_laws_hold_in_every_raid) {
    for (int32_t i = 0; i < content->level_count * rounds(); i++) {
        choose_options((uint64_t)i);
        open_named(content->levels[i % content->level_count].id);
        play_at_random(4000);
    }
}

/* The campaign's levels need a sky, so this one has their fixtures and items instead. */
TEST(the_laws_hold_for_every_species_under_the_dungeons_rules) {
    static const char map[] = "$..k..~~....#..$..p\n"
                              ".b.C.O..__..L..K...\n"
                              "..>>v..A....#..w...\n"
                              ".P..v.d.s.B.G..../.\n"
                              "$.S.M.m..||.#.&&==$\n";
    for (int32_t i = 0; i < content->tuning.kind_count * rounds(); i++) {
        const Kind kind = i % content->tuning.kind_count;
        const EntityClass *class = kind_class(&tuning, kind);
        if (content->kinds[kind].family != FAMILY_MONSTER || tuning.kinds[kind].plates > 0 ||
            ((const MonsterClass *)class)->is_rooted) {
            continue;
        }
        const char *name = content_name(content, SORT_KIND, kind);
        Buffer things = {0};
        buffer_printf(&things, "%s 1 2\n%s 10 0\ngoblin 16 2", name, name);
        choose_options((uint64_t)i);
        open_dungeon(map, buffer_text(&things));
        buffer_free(&things);
        play_at_random(1500);
    }
}

TEST(the_laws_hold_in_the_other_modes) {
    const char *const modes[] = {"endless", "invasion", "dungeon", "expedition"};
    for (int32_t i = 0; i < 3 * COUNT_OF(modes) * rounds(); i++) {
        choose_options((uint64_t)i);
        open_named(modes[i % COUNT_OF(modes)]);
        play_at_random(6000);
    }
}

/* Patches of every sort of ground, with a clearing for the heroes, under every hull. */
static void open_wilderness(void) {
    enum {
        WIDTH = 36,
        HEIGHT = 18,
        PATCH = 3,
    };
    static const char grounds[] = "....||&&___~==w#X";
    char patches[HEIGHT / PATCH][WIDTH / PATCH];
    for (size_t i = 0; i < sizeof patches; i++) {
        patches[i / (WIDTH / PATCH)][i % (WIDTH / PATCH)] =
            grounds[rng_below(&rng, (int32_t)sizeof grounds - 1)];
    }
    Buffer map = {0};
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Point at = {i % WIDTH, i / WIDTH};
        const bool is_clear = at.y == HEIGHT / 2;
        buffer_printf(&map, "%c%s",
                      is_clear ? (at.x == 18 ? 'A' : '.') : patches[at.y / PATCH][at.x / PATCH],
                      at.x == WIDTH - 1 ? "\n" : "");
    }
    open_raid(buffer_text(&map),
              "gold 0 9\ngold 35 9\ndefender 20 9\nburrow 6 9\nmite 28 9 count=40\n"
              "goblin 10 9 count=4 plates=1\nzombie 12 9 count=3\nblob 14 9 count=2\n"
              "ram 23 9\nmirror_crab 24 9\njumping_spider 25 9\nghost 3 9\nmugger 2 9 loot=key");
    buffer_free(&map);
    for (Kind hull = KIND_NONE; hull < tuning.kind_count; hull++) {
        if (tuning.kinds[hull].charge > 0 && rng_coin(&rng)) {
            charged_ufo(hull);
        }
    }
    world->level.alarm = 1;
    world->sky.has_power = rng_percent(&rng, 25);
}

TEST(the_laws_hold_among_crowds_and_elements) {
    int32_t seen[EVENT_COUNT] = {0};
    for (int32_t i = 0; i < 24 * rounds(); i++) {
        choose_options((uint64_t)i);
        open_wilderness();
        input.assists = rng_coin(&rng) ? ASSIST_INVULNERABLE : 0;
        play_at_random(2000);
        for (EventType type = 0; type < EVENT_COUNT; type++) {
            seen[type] += count(type);
        }
    }
    const EventType wanted[] = {EVENT_TALLIED, EVENT_DASHED,   EVENT_BOWLED,
                                EVENT_IGNITED, EVENT_FROZE,    EVENT_MELTED,
                                EVENT_SHOCKED, EVENT_UNPLATED, EVENT_EMERGED};
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(seen[wanted[i]] > 0);
    }
}

static void take_perks_at_full_stacks(int32_t percent) {
    for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
        const int32_t stacks = rng_percent(&rng, percent) ? tuning.perks[perk].stacks : 0;
        while (perks_stacks(world, perk) < stacks && world->cache.perks.count < MOST_PERKS_HELD) {
            perks_take(world, perk);
        }
    }
}

/* The caps on deeds and entities are for packs. The game's own perks must stay far from them, or
 * what a build does would hang on a limit that no player can see. */
TEST(any_perks_at_full_stacks_keep_the_laws_and_a_small_tick) {
    enum {
        MOST_DEEDS = PERK_DEEDS_A_TICK / 4,
        MOST_THINGS = 1500,
    };
    for (int32_t i = 0; i < 10 * rounds(); i++) {
        choose_options((uint64_t)i);
        open_wilderness();
        take_perks_at_full_stacks(100 - i % 10 * 9);
        Bot *bot = bot_create(BOT_EXPERT, options.seed);
        laws_begin();
        for (int32_t tick = 0; tick < 1200; tick++) {
            input = bot_play(bot, world);
            play(1);
            laws_check();
            assert_in_range(world->cache.perks.fired, 0, MOST_DEEDS);
            assert_in_range(world->entity_count, 1, MOST_THINGS);
        }
        bot_free(bot);
        assert_true(count(EVENT_PERK_ACTED) > 0);
    }
}

/* Nothing is used, so every item must stay in play. */
static void assert_items_are_conserved(void) {
    int32_t before[MAX_NAMED] = {0};
    for (TileId item = TILE(potion); item <= TILE(repair_kit); item++) {
        before[item] = items_in_play(item);
    }
    laws_begin();
    for (int32_t tick = 0; tick < 2000; tick++) {
        mash(&input.players[0]);
        input.players[0].buttons &= ~BUTTON_USE;
        play(1);
        laws_check();
    }
    for (TileId item = TILE(potion); item <= TILE(repair_kit); item++) {
        assert_int_equal(items_in_play(item), before[item]);
    }
}

TEST(no_item_is_made_or_lost_by_take_and_put_down) {
    static const char map[] = "pkds.\nBS#Mm\nr.A.$\nkp~..";
    int32_t put_down = 0;
    for (options.seed = 0; options.seed < 30 * (uint64_t)rounds(); options.seed++) {
        rng = rng_seeded(options.seed);
        if (options.seed % 3 == 0) {
            open_forage(12, 12);
        } else {
            (options.seed % 3 == 1 ? open_raid : open_dungeon)(map, "mugger 4 3 loot=key");
        }
        assert_items_are_conserved();
        put_down += count(EVENT_PUT_DOWN);
    }
    assert_true(put_down > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(the_laws_hold_in_every_raid),
        SCENARIO(the_laws_hold_for_every_species_under_the_dungeons_rules),
        SCENARIO(the_laws_hold_in_the_other_modes),
        SCENARIO(the_laws_hold_among_crowds_and_elements),
        SCENARIO(any_perks_at_full_stacks_keep_the_laws_and_a_small_tick),
        SCENARIO(no_item_is_made_or_lost_by_take_and_put_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
