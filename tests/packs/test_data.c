/* A pack's .ini files: what they can say, and that no mistake in them is ignored. */
#include <string.h>

#include "named.h"
#include "packs/workshop.h"
#include "sim/perks/perks.h"

static Content *load(const char *data, Problems *problems) {
    put_text("moon/things.ini", data);
    *problems = (Problems){.file = "moon"};
    return content_load(testing_content(), "moon", problems);
}

static Content *load_sound(const char *data) {
    Problems problems;
    Content *content = load(data, &problems);
    assert_problems(&problems, "", "");
    assert_non_null(content);
    return content;
}

TEST(a_thing_takes_after_what_it_is_like_wherever_that_is_defined) {
    Content *content = load_sound("[kind cinder]\nspeed = 20\nlike = ember_goblin\n"
                                  "[kind ember_goblin]\nlike = goblin\nhealth = 60\n");
    const Kind cinder = content_find(content, SORT_KIND, "cinder");
    KindTuning expected = testing_content()->tuning.kinds[KIND(goblin)];
    expected.health = 60;
    expected.speed = 20;
    assert_memory_equal(&content->tuning.kinds[cinder], &expected, sizeof expected);
    assert_string_equal(content->kinds[cinder].named.title, "Cinder");
    assert_int_equal(content->kinds[cinder].named.stand_in, KIND(goblin));
    content_free(content);
}

TEST(a_pack_changes_only_its_own_games) {
    const int32_t health = testing_content()->tuning.kinds[KIND(goblin)].health;
    Content *content = load_sound("[kind goblin]\nhealth = 999\n[game]\nrewinds = 9\n");
    assert_int_equal(content->tuning.kinds[KIND(goblin)].health, 999);
    assert_int_equal(content->tuning.game.rewinds, 9);
    assert_int_equal(testing_content()->tuning.kinds[KIND(goblin)].health, health);
    content_free(content);
}

TEST(a_perk_reads_as_the_manual_writes_it) {
    Content *content = load_sound("[perk wide_rings]\nstat = ring_radius +15%, bolts -1\n");
    const PerkTuning *perk = &content->tuning.perks[content_find(content, SORT_PERK, "wide_rings")];
    assert_memory_equal(perk->stats,
                        ((StatChange[]){{STAT_RING_RADIUS, 0, 15}, {STAT_BOLTS, -1, 0}}),
                        2 * sizeof(StatChange));
    content_free(content);
}

TEST(each_mistake_is_named_with_its_line) {
    static const struct {
        const char *data, *error;
    } mistakes[] = {
        {"[kind plain]\nhealth = 500\n", "things.ini:2: `health` would do nothing here"},
        {"[plain]\nhealth = 500\n", "things.ini:1: unknown section [plain]"},
        {"[kind imp]\nclass = goblin\n", "things.ini:1: this section lacks `health`"},
        {"[kind imp]\nlike = gobiln\n",
         "things.ini:2: there is no kind `gobiln`; did you mean `goblin`?"},
        {"[kind goblin]\nhelth = 5\n",
         "things.ini:2: [kind] has no key `helth`; did you mean `health`?"},
        {"[kind goblin]\nhealth = lots\n", "things.ini:2: `health` must be a whole number"},
        {"[kind goblin]\nhealth = 0\n",
         "things.ini:1: [kind goblin]: its `health` must be at least 1"},
        {"[kind goblin]\nspeed = 1\nspeed = 2\n", "things.ini:3: `speed` is set twice"},
        {"[kind goblin]\ntitle =\n", "things.ini:2: `title` is empty"},
        {"[kind goblin]\n[kind goblin]\n", "things.ini:2: this section is already at"},
        {"[kind a]\nlike = b\n[kind b]\nlike = a\n", "things.ini:4: `like` goes round in a circle"},
        {"[kind goblin]\nmakes = goblin\n", "what it `makes` must be a missile"},
        {"[kind Big Imp]\nlike = goblin\n", "things.ini:1: [kind NAME] needs a name"},
        {"[kind key]\nlike = goblin\n", "a tile has this name too"},
        {"[tile wall]\ntraits = none\n", "things.ini:1: [tile wall]"},
        {"[tile slab]\nlike = wall\nsymbol = $\n", "is taken"},
        {"[perk idle]\ntitle = Idle\n", "things.ini:1: [perk idle]: it does nothing"},
        {"[perk cold]\non = alarm\ndoes = freeze\namount = 5\n", "needs a living monster"},
        {"[story lost]\nbefore = nowhere\ntext = Hello.\n", "`before` must name one"},
        {"health = 5\n", "things.ini:1: `health` needs a section above it"},
    };
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++) {
        Problems problems;
        assert_null(load(mistakes[i].data, &problems));
        assert_has_words(buffer_text(&problems.errors.messages), mistakes[i].error);
        problems_free(&problems);
    }
}

TEST(the_first_pack_must_define_all_that_the_rules_name) {
    Problems problems = {.file = "moon"};
    assert_null(content_load(NULL, "moon", &problems));
    assert_has_words(buffer_text(&problems.errors.messages), "there is no [kind plain]");
    assert_has_words(buffer_text(&problems.errors.messages), "there is no [tile gold]");
    problems_free(&problems);
}

TEST(kinds_go_up_to_the_limit_and_no_further) {
    Buffer data = {0};
    for (int32_t kind = testing_content()->tuning.kind_count; kind < MAX_NAMED; kind++) {
        buffer_printf(&data, "[kind imp%d]\nlike = goblin\n", kind);
    }
    content_free(load_sound(buffer_text(&data)));
    buffer_printf(&data, "[kind last_straw]\nlike = goblin\n");
    Problems problems;
    assert_null(load(buffer_text(&data), &problems));
    assert_has_words(buffer_text(&problems.errors.messages), "past the limit of 255");
    problems_free(&problems);
    buffer_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_thing_takes_after_what_it_is_like_wherever_that_is_defined),
        WORKSHOP_TEST(a_pack_changes_only_its_own_games),
        WORKSHOP_TEST(a_perk_reads_as_the_manual_writes_it),
        WORKSHOP_TEST(each_mistake_is_named_with_its_line),
        WORKSHOP_TEST(the_first_pack_must_define_all_that_the_rules_name),
        WORKSHOP_TEST(kinds_go_up_to_the_limit_and_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
