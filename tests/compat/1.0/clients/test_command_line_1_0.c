/* A script's use of the command line of release 1.0. It is never edited, allows new keys and
 * names, and expects nothing that a change of balance or of rules could alter. */
#include "client.h"

#define NO_DISPLAY "export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy; "

static const char result_keys[] =
    "outcome:S ticks score steps treasure_left kills crossfire_kills entities hash:S level:S "
    "name:S mode:S seed:S depth killer:SN assisted:B";

#define assert_runs(...) assert_int_equal(shell(__VA_ARGS__), 0)

TEST(sim_play_and_agent_take_every_option) {
    static const char *const commands[] = {"sim --bot novice", "play --bot expert", "agent"};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_runs(NO_DISPLAY "rm -f out.*; echo '{\"ticks\": 99}' | saucerfall %s "
                               "levels/legend.txt --hero flying --seed 18446744073709551615 "
                               "--players 2 --difficulty hard --rules raid --ticks 5 "
                               "--record out.replay --save out.save --trace out.txt "
                               "--screenshot out.png --json >out.json && tail -n 1 out.json",
                    commands[i]);
        const json_t *result = printed_json(0);
        assert_keys(result, result_keys);
        assert_value(result, "outcome", "\"running\"");
        assert_value(result, "ticks", "5");
        assert_value(result, "seed", "\"18446744073709551615\"");
        assert_value(result, "mode", "\"custom\"");
        assert_runs("grep -q PNG out.png && saucerfall verify out.replay && "
                    "grep -Eq '^[0-9]+ ogre_king#[0-9]+ boss_appeared - at [0-9]+,[0-9]+' out.txt");
        assert_runs("saucerfall agent out.save");
        const json_t *seen = printed_json(0);
        assert_value(seen, "tick", "5");
        assert_value(seen, "level.difficulty", "\"hard\"");
        assert_value(seen, "players.0.hero", "\"flying\"");
        assert_value(seen, "players.1.hero", "\"plain\"");
    }
}

TEST(sim_takes_every_what_and_every_value) {
    assert_runs("for what in 1-1 4-6 endless daily invasion dungeon levels/yard.tmx "
                "levels/pond.tmj saves/endless.save; do saucerfall sim $what --ticks 1 || exit; "
                "done");
    assert_runs("for options in '--hero plain --difficulty easy --bot idle --players 1' "
                "'--hero charged --difficulty normal --rules dungeon --players 4 --trace -'; do "
                "saucerfall sim 1-1 --ticks 1 $options || exit; done");
    assert_runs("saucerfall sim 1-1 --ticks 60 --json >a && "
                "saucerfall sim 1-1 --ticks 60 --json --seed 1 --bot expert --hero plain "
                "--players 1 --difficulty normal --rules raid >b && cmp a b");
}

TEST(a_lost_game_is_a_success) {
    assert_runs("printf '#####\\n#A.$#\\n#####\\n[things]\\ngoblin 2 1 damage=100000\\n' >doom.txt "
                "&& saucerfall sim doom.txt --bot idle --json");
    assert_value(printed_json(0), "outcome", "\"lost\"");
    assert_keys(printed_json(0), "killer:S");
}

TEST(the_title_opens_and_a_replay_is_watched_and_verified) {
    assert_runs(NO_DISPLAY "saucerfall --ticks 1");
    assert_runs(NO_DISPLAY "saucerfall watch replays/custom.replay --ticks 3 --trace seen.txt "
                           "--screenshot seen.png && grep -q PNG seen.png && test -s seen.txt");
    static const char keys[] = "ok:B resimulated:B ticks score hash:S outcome:S level:S "
                               "rules_revision differs_at:IN error:SN";
    assert_runs("saucerfall verify replays/custom.replay --json");
    assert_keys(printed_json(0), keys);
    assert_value(printed_json(0), "ok", "true");
    assert_value(printed_json(0), "level", "\"legend\"");
}

TEST(levels_are_checked_and_converted) {
    assert_runs("saucerfall convert levels/yard.tmx a.txt && saucerfall convert a.txt b.tmj && "
                "saucerfall convert b.tmj c.tmx");
    assert_runs("saucerfall check levels/yard.tmx a.txt b.tmj c.tmx --json");
    for (int32_t line = 0; line < 4; line++) {
        const json_t *report = printed_json(line);
        assert_keys(report, "file:S ok:B name:S width height things:O errors:A warnings:A");
        assert_value(report, "ok", "true");
        assert_value(report, "name", "\"The Yard\"");
        assert_value(report, "width", "8");
        assert_value(report, "height", "6");
        assert_value(report, "things.gold", "2");
    }
    assert_value(printed_json(0), "tiled.tile_layers", "1");
    assert_value(printed_json(0), "tiled.tiles", "48");
    assert_value(printed_json(0), "tiled.objects", "6");
}

static void assert_listed(const char *key, const char *names) {
    const json_t *list = value_at(printed_json(0), key);
    for (const char *name = names; *name != '\0'; name += strspn(name, " ")) {
        const size_t length = strcspn(name, " ");
        bool is_listed = false;
        for (size_t i = 0; i < json_array_size(list); i++) {
            const char *id = json_string_value(json_array_get(list, i));
            is_listed = is_listed || (strlen(id) == length && strncmp(id, name, length) == 0);
        }
        if (!is_listed) {
            fail_msg("`%.*s` is not among the %s", (int)length, name, key);
        }
        name += length;
    }
}

TEST(every_id_is_listed) {
    assert_runs("saucerfall list >/dev/null && saucerfall list --json");
    assert_listed("levels", "1-1 1-2 1-3 1-4 1-5 1-6 2-1 2-2 2-3 2-4 2-5 2-6 3-1 3-2 3-3 3-4 3-5 "
                            "3-6 4-1 4-2 4-3 4-4 4-5 4-6");
    assert_listed("modes", "endless daily invasion dungeon");
    assert_listed("heroes", "plain charged flying");
    assert_listed("monsters", "goblin ranger blob web_spider jumping_spider ghost howler student "
                              "zombie mugger ram mirror_crab");
    assert_listed("ufos", "simple_saucer fast_ship super_saucer abductor bomber carrier");
    assert_listed("bosses", "ogre_king harvester frost_colossus mothership");
    assert_listed("items",
                  "potion key bomb decoy shield boots smoke pocket_mirror magnet repair_kit");
    assert_listed("perks",
                  "shockwave whirlwind bowling frost_fist uppercut chain_reaction scavenger "
                  "tar_rings wreckage twin_bolts coin_toss gold_rush lodestone bomb_pouch "
                  "blast_proof thorns second_wind afterimage sure_foot triple_cannon");
}

TEST(forage_takes_every_command) {
    static const char *const commands[] = {"w",     "a", "s",    "d",        "up",  "left", "down",
                                           "right", "1", "2",    "3",        "4",   "6",    "7",
                                           "8",     "9", "take", "drop key", "inv", "map",  "quit"};
    /* A command that is not known gets the help, which alone has this word. */
    assert_runs("echo help | saucerfall forage 9 9 --seed 1 --trace forage.txt");
    assert_printed("quit");
    assert_string_equal(last_line(), "Total steps: 0\n");
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_runs("echo %s | saucerfall forage 9 9 --seed 1", commands[i]);
        assert_null(strstr(printed(), "quit"));
        assert_has(last_line(), "Total steps: ");
    }
}

TEST(heroes_duel) {
    assert_runs("saucerfall duel plain:Ann:20:8 charged:Bo:15:6:true --seed 1 --trace duel.txt");
    assert_printed("SUPERHERO\nName: Bo\nHealth: 15\nStrength: 6\nSuit Charged: true\n");
    assert_printed("Ann hits Bo for 8, leaving 7.\nBo hits Ann for 12, leaving 8.\n");
    assert_string_equal(last_line(), "Winner: Ann\n");
    assert_runs("saucerfall duel flying charged");
    assert_printed("Flying: false\n");
}

TEST(the_exit_status_tells_a_bad_file_from_bad_usage) {
    assert_runs("saucerfall --help");
    assert_printed("verify");
    assert_runs("saucerfall --version | grep -Eq '^saucerfall [0-9]+[.][0-9]+[.][0-9]+'");
    assert_runs("printf '#####\\n#A.$#\\n#####\\n[things]\\ngoblin 9 9\\n' >bad.txt; "
                "head -c 200 replays/daily.replay >bad.replay");
    assert_refused(1, "saucerfall sim bad.txt", "bad.txt:5: ");
    assert_refused(1, "saucerfall verify bad.replay", "bad.replay");
    assert_int_equal(shell("saucerfall check bad.txt --json"), 1);
    assert_value(printed_json(0), "ok", "false");
    assert_keys(printed_json(0), "errors.0:S");
    assert_int_equal(shell("saucerfall no-such-command"), 2);
    assert_int_equal(shell("saucerfall sim 1-1 --no-such-option"), 2);
    assert_int_equal(shell("saucerfall sim 1-1 --ticks many"), 2);
    assert_int_equal(shell("saucerfall duel plain"), 2);
}

TEST(an_observation_has_every_key) {
    assert_runs("saucerfall agent saves/custom.save");
    const json_t *seen = printed_json(0);
    assert_value(seen, "type", "\"observation\"");
    assert_value(seen, "protocol", "1");
    assert_keys(seen, "tick reward done:B outcome:S phase:S hash:S score steps kills "
                      "crossfire_kills chain alarm ufos_left treasure_taken treasure_left "
                      "treasure_lost medals:A killer:SN perks:A perks_offered:A events:A");
    assert_keys(value_at(seen, "step"), "ticks kills crossfire_kills treasure damage");
    assert_keys(value_at(seen, "boss"), "kind:S health_percent");
    assert_keys(value_at(seen, "level"),
                "id:S name:S mode:S rules:S difficulty:S seed:S depth ticks par_ticks");
    assert_keys(value_at(seen, "players.3"),
                "hero:S x y health max_health meter_percent armour:IN max_armour:IN "
                "revive_percent:IN bag.3:SN selected");
    assert_keys(value_at(seen, "view"), "x y width height");
    assert_keys(
        value_at(seen, "actors.0"),
        "id kind:S family:S x y height vx:IR vy:IR facing:S pose:S pose_ticks mood:S looks:A "
        "health_percent carried_tile:SN carried_kind:SN seat:IN");
    assert_keys(value_at(seen, "warnings.0"), "shape:S x y radius percent from_id from_x from_y");
    assert_keys(value_at(seen, "pointers.0"), "x y");
    assert_keys(value_at(seen, "map"), "width height rows.10:S ground.10:S");
    assert_value(seen, "legend.#.name", "\"wall\"");
    assert_value(seen, "legend.#.solid", "true");
}

TEST(the_agent_answers_every_request) {
    assert_runs("saucerfall agent levels/yard.tmx <<'END'\n"
                "{\"do\": \"snapshot\", \"name\": \"start\"}\n"
                "{\"do\": \"step\", \"buttons\": [\"attack\"], \"ticks\": 20}\n"
                "{\"buttons\": [\"up\", \"down\", \"left\", \"right\", \"special\", \"use\", "
                "\"next\", \"drop\"]}\n"
                "{\"players\": [{\"buttons\": []}, {\"join\": \"flying\"}, null]}\n"
                "{\"players\": [null, {\"leave\": true}]}\n"
                "{\"do\": \"record\", \"file\": \"agent.replay\"}\n"
                "{\"do\": \"save\", \"file\": \"agent.save\"}\n"
                "{\"do\": \"restore\", \"name\": \"start\"}\n"
                "{\"do\": \"forget\", \"name\": \"start\"}\n"
                "nonsense\n"
                "{\"do\": \"observe\"}\n"
                "{\"do\": \"reset\", \"level\": \"invasion\", \"seed\": 7}\n"
                "{\"do\": \"reset\", \"level\": \"saves/choosing.save\"}\n"
                "END");
    assert_value(printed_json(1), "type", "\"ok\"");
    assert_value(printed_json(2), "step.ticks", "20");
    assert_keys(value_at(printed_json(2), "events.0"),
                "type:S tick who:SN whom:SN who_id:IN whom_id:IN tile:SN x y seat:IN amount");
    assert_printed("\"direction\"");
    assert_value(printed_json(3), "tick", "21");
    assert_value(printed_json(4), "players.1.hero", "\"flying\"");
    assert_value(printed_json(5), "players.1", "null");
    assert_value(printed_json(6), "type", "\"ok\"");
    assert_value(printed_json(7), "type", "\"ok\"");
    assert_value(printed_json(8), "tick", "0");
    assert_value(printed_json(9), "type", "\"ok\"");
    assert_value(printed_json(10), "type", "\"error\"");
    assert_value(printed_json(10), "line", "10");
    assert_keys(printed_json(10), "message:S");
    assert_keys(printed_json(11), "map:O legend:O protocol");
    assert_value(printed_json(12), "level.mode", "\"invasion\"");
    assert_value(printed_json(12), "level.seed", "\"7\"");
    assert_value(printed_json(13), "phase", "\"perk\"");

    assert_runs("echo '{\"perk\": \"%s\"}' | saucerfall agent saves/choosing.save",
                json_string_value(value_at(printed_json(13), "perks_offered.1")));
    assert_value(printed_json(1), "level.depth", "2");
    assert_keys(printed_json(1), "perks.0:S");
    assert_printed("\"perk_chosen\"");
    assert_runs("saucerfall verify agent.replay && saucerfall sim agent.save --ticks 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_play_and_agent_take_every_option),
        cmocka_unit_test(sim_takes_every_what_and_every_value),
        cmocka_unit_test(a_lost_game_is_a_success),
        cmocka_unit_test(the_title_opens_and_a_replay_is_watched_and_verified),
        cmocka_unit_test(levels_are_checked_and_converted),
        cmocka_unit_test(every_id_is_listed),
        cmocka_unit_test(forage_takes_every_command),
        cmocka_unit_test(heroes_duel),
        cmocka_unit_test(the_exit_status_tells_a_bad_file_from_bad_usage),
        cmocka_unit_test(an_observation_has_every_key),
        cmocka_unit_test(the_agent_answers_every_request),
    };
    return cmocka_run_group_tests(tests, enter_with_frozen_files, shell_leave);
}
