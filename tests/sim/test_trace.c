/* D10: each line of the trace reads true, and the manual tells of every one. */
#include <stdio.h>

#include "base/file.h"
#include "sim/scenario.h"

static void assert_traced(const char *words) {
    if (strstr(trace(), words) == NULL) {
        fail_msg("'%s' is not in:\n%s", words, trace());
    }
}

TEST(d10_the_one_who_fell_is_the_subject) {
    open_dungeon("A.$", "goblin 1 0");
    set_health(1);
    play(TURN);
    assert_traced("30 plain#0 died - at 0,0 amount 0 by goblin#4\n");
    assert_traced("30 heroes lost - at ");
    assert_int_equal(last(EVENT_DIED)->who, KIND(goblin));
    assert_int_equal(last(EVENT_DIED)->whom, KIND_PLAIN);

    open_dungeon("A.", "zombie 1 0 health=1");
    command(BUTTON_RIGHT);
    assert_traced("30 zombie#4 fell - at 1,0 amount 0 by plain#0\n");
}

TEST(d10_the_one_who_turned_a_blow_is_the_subject) {
    open_dungeon("A.", "ghost 1 0");
    command(BUTTON_RIGHT);
    assert_traced("30 ghost#4 blocked plain#0 at 1,0 amount 0\n");

    open_raid(FIELD, "mirror_crab 2 8 speed=0 sight=0");
    fire_laser_at(2, 8);
    await(EVENT_REFLECTED);
    assert_traced(" mirror_crab#4 reflected laser at 2,8 amount 0 from simple_saucer#5\n");
}

TEST(d10_a_direction_is_not_an_amount) {
    open_dungeon(".A", "goblin 0 0 health=1");
    command(BUTTON_LEFT);
    assert_traced("30 plain#0 punched - at 1,0 amount 0 toward west\n");
    assert_traced("30 plain#0 killed goblin#4 at 0,0 amount 0\n");
    assert_int_equal(last(EVENT_PUNCHED)->amount, WEST);
}

TEST(d10_a_monster_notices_somebody) {
    open_dungeon("A...", "goblin 3 0");
    play(TURN);
    assert_traced("30 goblin#4 noticed plain#0 at 3,0 amount 0\n");

    Buffer line = {0};
    event_describe(content, &(Event){EVENT_NOTICED, .who = KIND(goblin)}, &line);
    assert_string_equal(buffer_text(&line), "0 goblin noticed someone at 0,0 amount 0\n");
    buffer_free(&line);
}

TEST(d10_a_call_is_told_from_the_mark_to_the_tally) {
    open_raid(FIELD, "");
    saucer_with(SHAPE_CHAIN, ELEMENT_PLAIN);
    stand(KIND(mite), 13, 5);
    call_down();
    assert_traced(" plain#0 called simple_saucer#4 at 10,5 amount 0\n");
    assert_traced(" call arced mite#5 at 13,5 amount 0 from strike#6\n");
    assert_traced(" simple_saucer#4 killed mite#5 at 13,5 amount 0\n");
    assert_traced(" call tallied mite#5 at 13,5 amount 1\n");
}

TEST(d10_a_downed_saucer_does_not_fire_its_wreck) {
    open_raid(FIELD, "simple_saucer 10 0 health=1");
    bolt_send_up(world, hero(), hero()->body.at, 0);
    await(EVENT_EXPLODED);
    assert_int_equal(last(EVENT_EXPLODED)->who, KIND_WRECK);
    assert_int_equal(count(EVENT_FIRED), 0);
}

/* The line that the manual's row promises, for the event of the next test. */
static void fill_in(const char *row, const Event *event, Buffer *line) {
    const char *const fields[][2] = {
        {"WHO", "laser"},      {"WHOM", "goblin"},
        {"WHAT", "gold"},      {"TILE", "gold"},
        {"DIRECTION", "east"}, {"PERK", content_name(content, SORT_PERK, event->perk)}};
    char words[5][32] = {""};
    const int count = sscanf(row, "| `%31s %31s %31[^`]` … `%31s %31[^`]", words[0], words[1],
                             words[2], words[3], words[4]);
    buffer_printf(line, "%d", event->tick);
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        for (int32_t field = 0; field < COUNT_OF(fields); field++) {
            word = strcmp(word, fields[field][0]) == 0 ? fields[field][1] : word;
        }
        buffer_printf(line, " %s%s", word, i == 2 ? " at 0,0 amount 0" : "");
    }
    buffer_printf(line, "\n");
}

/* The row whose line has this name for its second word, or null. */
static const char *find_row(const char *manual, const char *name) {
    for (const char *row = strstr(manual, "\n| `"); row != NULL; row = strstr(row + 1, "\n| `")) {
        char word[32];
        if (sscanf(row, " | `%*s %31s", word) == 1 && strcmp(word, name) == 0) {
            return row + 1;
        }
    }
    return NULL;
}

static void assert_documented(const char *manual, EventType type) {
    const char *row = find_row(manual, event_name(type));
    if (row == NULL) {
        fail_msg("docs/trace.md has no row for `%s`", event_name(type));
        return;
    }
    const char *whom = strstr(row, "WHOM");
    const bool has_whom = whom != NULL && whom < strchr(row + 1, '|');
    const Event event = {(int32_t)type, .tick = 7, .who = KIND_LASER,
                         .whom = has_whom ? KIND(goblin) : KIND_NONE,
                         .tile = has_whom ? TILE_NONE : TILE_GOLD};
    Buffer promised = {0};
    Buffer written = {0};
    fill_in(row, &event, &promised);
    event_describe(content, &event, &written);
    assert_string_equal(buffer_text(&written), buffer_text(&promised));
    buffer_free(&promised);
    buffer_free(&written);
}

TEST(d10_the_manual_gives_every_event_as_it_is_written) {
    Path path;
    Buffer manual = {0};
    assert_true(path_format(&path, NULL, "%s/docs/trace.md", getenv("SAUCERFALL_SOURCE")) &&
                file_read(path.text, 1 << 20, &manual, NULL));
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        assert_documented(buffer_text(&manual), type);
    }
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d10_the_one_who_fell_is_the_subject),
        SCENARIO(d10_the_one_who_turned_a_blow_is_the_subject),
        SCENARIO(d10_a_direction_is_not_an_amount),
        SCENARIO(d10_a_monster_notices_somebody),
        SCENARIO(d10_a_call_is_told_from_the_mark_to_the_tally),
        SCENARIO(d10_a_downed_saucer_does_not_fire_its_wreck),
        cmocka_unit_test(d10_the_manual_gives_every_event_as_it_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
