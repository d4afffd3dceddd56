/* All that a pack can say is in the manual, in `code` quotes. */
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "content/keys.h"
#include "named.h"
#include "sim/perks/perks.h"
#include "testing.h"

static Buffer manual;

/* From the heading to the next of its rank, or with no heading the whole page. */
static void read_section(const char *page, const char *heading) {
    Path path;
    Buffer text = {0};
    assert_true(path_format(&path, NULL, "%s/docs/%s", getenv("SAUCERFALL_SOURCE"), page) &&
                file_read(path.text, 1 << 20, &text, NULL));
    const char *start = strstr(buffer_text(&text), heading);
    assert_non_null(start);
    const char *end = *heading != '\0' ? strstr(start, "\n## ") : NULL;
    buffer_append(&manual, start, end != NULL ? (size_t)(end - start) : strlen(start));
    buffer_free(&text);
}

static int forget_sections(void **state) {
    (void)state;
    buffer_free(&manual);
    return 0;
}

/* As `word`, or as `word = ...`. */
static void assert_documented(const char *word) {
    Path alone;
    Path set;
    assert_true(path_format(&alone, NULL, "`%s`", word) && path_format(&set, NULL, "`%s =", word));
    if (strstr(buffer_text(&manual), alone.text) == NULL &&
        strstr(buffer_text(&manual), set.text) == NULL) {
        fail_msg("`%s` is missing from \"%.20s\"", word, buffer_text(&manual));
    }
}

static void assert_keys_documented(const Key *keys) {
    for (const Key *key = keys; key->name != NULL; key++) {
        assert_documented(key->name);
        const bool starts_with_none = key->choices == trigger_names;
        for (int32_t i = starts_with_none; key->choices != NULL && key->choices[i] != NULL; i++) {
            assert_documented(key->choices[i]);
        }
    }
}

static void assert_names_documented(Sort sort) {
    for (int32_t id = 1; id < content_count(testing_content(), sort); id++) {
        assert_documented(content_name(testing_content(), sort, id));
    }
}

TEST(each_section_has_its_keys_and_their_choices) {
    const struct {
        const char *heading;
        const Key *keys;
    } sections[] = {
        {"## `[pack]`", pack_info_keys}, {"## `[story", story_info_keys},
        {"## `[kind", kind_keys},        {"## `[kind", kind_info_keys},
        {"## `[tile", tile_keys},        {"## `[tile", tile_info_keys},
        {"## `[perk", perk_keys},        {"## `[perk", perk_info_keys},
        {"## `[world", theme_info_keys}, {"## `[game]`", game_keys},
    };
    for (int32_t i = 0; i < COUNT_OF(sections); i++) {
        forget_sections(NULL);
        read_section("packs.md", sections[i].heading);
        read_section("packs.md", "## Files");
        assert_keys_documented(sections[i].keys);
    }
}

TEST(every_class_is_there) {
    read_section("packs.md", "## `[kind");
    assert_names_documented(SORT_CLASS);
}

TEST(every_stat_is_there) {
    read_section("packs.md", "## `[perk");
    for (Stat stat = STAT_NONE + 1; stat < STAT_COUNT; stat++) {
        assert_documented(stat_names[stat]);
    }
}

TEST(every_measure_of_a_feat_is_there) {
    read_section("packs.md", "## `[feat");
    read_section("packs.md", "## Files");
    read_section("perks.md", "### What feats count");
    assert_keys_documented(feat_info_keys);
}

TEST(every_effect_is_there) {
    read_section("packs.md", "## Effects");
    assert_names_documented(SORT_EFFECT);
}

static void assert_key_names_documented(const Key *kinds, const Key *tiles, const Key *themes) {
    const Key *const lists[] = {kinds, tiles, themes};
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Key *key = lists[i]; key->name != NULL; key++) {
            assert_documented(key->name);
        }
    }
}

TEST(the_keys_of_looks_are_in_their_own_pages) {
    read_section("art.md", "");
    read_section("terrain.md", "");
    read_section("sound.md", "");
    assert_key_names_documented(kind_look_keys, tile_look_keys, theme_look_keys);
}

TEST(the_keys_of_placing_are_in_their_own_pages) {
    read_section("generator.md", "");
    read_section("levels.md", "");
    assert_key_names_documented(kind_placing_keys, tile_placing_keys, theme_placing_keys);
}

#define MANUAL_TEST(name) cmocka_unit_test_teardown(name, forget_sections)

int main(void) {
    const struct CMUnitTest tests[] = {
        MANUAL_TEST(each_section_has_its_keys_and_their_choices),
        MANUAL_TEST(every_class_is_there),
        MANUAL_TEST(every_stat_is_there),
        MANUAL_TEST(every_measure_of_a_feat_is_there),
        MANUAL_TEST(every_effect_is_there),
        MANUAL_TEST(the_keys_of_looks_are_in_their_own_pages),
        MANUAL_TEST(the_keys_of_placing_are_in_their_own_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
