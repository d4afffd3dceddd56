/* H4. The linker sends each call that a class makes to its parent through a wrapper here. */
#include "sim/heroes/superhero.h"
#include "testing.h"

typedef bool Init(Superhero *hero, const char *name, int32_t health, int32_t damage, Error *error);
typedef void Describe(const Superhero *hero, Buffer *out);
typedef bool Equals(const Superhero *a, const Superhero *b);

Init parent_init __asm__("__real_superhero_init");
Init watched_init __asm__("__wrap_superhero_init");
Describe parent_describe __asm__("__real_superhero_base_describe");
Describe watched_describe __asm__("__wrap_superhero_base_describe");
Equals parent_equals __asm__("__real_superhero_base_equals");
Equals watched_equals __asm__("__wrap_superhero_base_equals");

bool watched_init(Superhero *hero, const char *name, int32_t health, int32_t damage, Error *error) {
    function_called();
    return parent_init(hero, name, health, damage, error);
}

void watched_describe(const Superhero *hero, Buffer *out) {
    function_called();
    parent_describe(hero, out);
}

bool watched_equals(const Superhero *a, const Superhero *b) {
    function_called();
    return parent_equals(a, b);
}

TEST(h4_every_constructor_ends_in_the_full_one) {
    Superhero hero;
    expect_function_calls(watched_init, 5);
    for (Kind kind = KIND_PLAIN; kind <= KIND_FLYING; kind++) {
        hero = superhero_default(kind);
    }
    assert_true(charged_init(&hero, "Ann", 1, 2, true, NULL));
    assert_true(flying_init(&hero, "Ann", 1, 2, true, NULL));
}

TEST(h4_describe_and_equals_call_the_parent) {
    for (Kind kind = KIND_CHARGED; kind <= KIND_FLYING; kind++) {
        expect_function_call(watched_init);
        expect_function_call(watched_describe);
        expect_function_call(watched_equals);
        const Superhero hero = superhero_default(kind);
        Buffer text = {0};
        superhero_describe(&hero, &text);
        buffer_free(&text);
        assert_true(superhero_equals(&hero, &hero));
    }
}

TEST(h4_fields_are_set_and_read_through_accessors) {
    expect_function_call(watched_init);
    Superhero hero = superhero_default(KIND_FLYING);
    assert_true(superhero_set_name(&hero, "Ann", NULL));
    assert_true(superhero_set_health(&hero, 1, NULL));
    assert_true(superhero_set_damage(&hero, 2, NULL));
    assert_true(superhero_set_flag(&hero, true, NULL));
    assert_string_equal(superhero_name(&hero), "Ann");
    assert_int_equal(superhero_health(&hero), 1);
    assert_int_equal(superhero_damage(&hero), 2);
    assert_true(superhero_flag(&hero));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(h4_every_constructor_ends_in_the_full_one),
        cmocka_unit_test(h4_describe_and_equals_call_the_parent),
        cmocka_unit_test(h4_fields_are_set_and_read_through_accessors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
