#include <string.h>

#include "content/event_words.h"
#include "present/sound/channels.h"
#include "present/sound/pacing.h"
#include "shipped.h"
#include "sim/monsters/monster.h"
#include "synth/loudness.h"
#include "testing.h"

static const Rect view = {100, 0, 1000, 600};

static SoundCue cue_of(Event event) {
    event.at = point_is_zero(event.at) ? rect_centre(view) : event.at;
    return cues_for_event(&library->cues, &(Scene){testing_content(), .view = view}, &event);
}

static void assert_has_own_voice(Event event, const char *subject) {
    const SoundPatch *patch = cue_of(event).patch;
    const char *space = strchr(patch->name, ' ');
    if (space == NULL || strcmp(space + 1, subject) != 0) {
        fail_msg("there is no [%s %s]", event_name((EventType)event.type), subject);
    }
}

TEST(every_event_has_a_sound_and_no_two_are_alike) {
    for (int32_t type = 0; type < EVENT_COUNT; type++) {
        assert_string_equal(cue_of((Event){.type = type}).patch->name, event_name((EventType)type));
    }
    for (int32_t i = 0; i < bank_count(&library->effects); i++) {
        for (int32_t other = 0; other < i; other++) {
            assert_memory_not_equal(bank_at(&library->effects, i)->layers,
                                    bank_at(&library->effects, other)->layers,
                                    sizeof(SoundLayer[PATCH_MAX_LAYERS]));
        }
    }
}

TEST(every_foe_has_its_own_voice_and_its_warning_ranks_as_one) {
    for (int32_t kind = KIND_NONE + 1; kind < testing_content()->tuning.kind_count; kind++) {
        const Family family = testing_content()->kinds[kind].family;
        if (family != FAMILY_MONSTER && family != FAMILY_UFO) {
            continue;
        }
        const bool flies = family == FAMILY_UFO;
        const char *name = content_name(testing_content(), SORT_KIND, kind);
        const Event warning = {.type = flies ? EVENT_LOCKED_ON : EVENT_WARNED, .who = kind};
        assert_has_own_voice(warning, name);
        /* A crowd is always warning, and would leave no channel for anything else. */
        const MonsterClass *class =
            flies ? NULL : (const MonsterClass *)kind_class(&testing_content()->tuning, kind);
        const bool is_crowd = class != NULL && (class->is_small || class->is_rooted);
        assert_int_equal(cue_of(warning).patch->rank >= RANK_WARNING, !is_crowd);
        assert_int_not_equal(cue_of(warning).patch->rank, RANK_NEWS);
        assert_has_own_voice((Event){flies ? EVENT_ARRIVED : EVENT_NOTICED, .who = kind}, name);
        assert_has_own_voice((Event){flies ? EVENT_FIRED : EVENT_ATTACKED, .who = kind}, name);
        assert_has_own_voice(
            (Event){flies ? EVENT_UFO_DOWNED : EVENT_KILLED, .who = KIND(goblin), .whom = kind},
            name);
    }
}

TEST(d17_the_howler_sounds_as_it_attacks) {
    assert_has_own_voice((Event){EVENT_ATTACKED, .who = KIND(howler)}, "howler");
    assert_string_equal(cue_of((Event){EVENT_HOWLED, .who = KIND(howler)}).patch->name, "howled");
}

TEST(every_item_has_its_own_sound) {
    for (int32_t tile = BUILT_IN_TILES; tile < testing_content()->tuning.tile_count; tile++) {
        if (!content_tile_is(testing_content(), tile, TRAIT_LOOTABLE)) {
            continue;
        }
        assert_has_own_voice((Event){.type = EVENT_USED, .who = KIND_PLAIN, .tile = tile},
                             content_name(testing_content(), SORT_TILE, tile));
    }
}

TEST(coins_and_chains_rise_in_pitch) {
    const int32_t types[] = {EVENT_COLLECTED, EVENT_CROSSFIRE};
    for (int32_t i = 0; i < COUNT_OF(types); i++) {
        for (int32_t amount = 1; amount < 9; amount++) {
            assert_true(cue_of((Event){types[i], .amount = amount + 1}).semitones >
                        cue_of((Event){types[i], .amount = amount}).semitones);
        }
        assert_true(cue_of((Event){types[i], .amount = INT32_MAX}).semitones < 2 * OCTAVE);
    }
}

TEST(a_landing_sounds_of_its_element_and_grows_with_the_kill) {
    assert_has_own_voice((Event){EVENT_STRUCK, .whom = KIND(kite)}, "fire");
    assert_has_own_voice((Event){EVENT_STRUCK, .whom = KIND(needle)}, "frost");
    assert_has_own_voice((Event){EVENT_STRUCK, .whom = KIND(jelly)}, "shock");
    assert_string_equal(cue_of((Event){EVENT_STRUCK, .whom = KIND(carrier)}).patch->name, "struck");
    for (int32_t amount = 0; amount < 10; amount++) {
        const SoundCue less = cue_of((Event){EVENT_STRUCK, .amount = amount});
        const SoundCue more = cue_of((Event){EVENT_STRUCK, .amount = amount + 1});
        assert_true(more.gain > less.gain && more.semitones < less.semitones);
    }
    assert_true(cue_of((Event){EVENT_STRUCK, .amount = INT32_MAX}).gain <= 1);
    assert_true(cue_of((Event){EVENT_CHARGED_UP, .amount = 1}).semitones >
                cue_of((Event){EVENT_CHARGED_UP, .amount = 0}).semitones);
}

/* From the events of one tick come `count` notes of a type, evenly spaced, each above the last. */
static void assert_rising_notes(Events events, EventType type, int32_t count, int32_t step) {
    Pacing pacing = {0};
    float pitch = -1;
    int32_t heard = 0;
    for (Scene scene = {.content = testing_content()}; scene.tick < 200; scene.tick++) {
        const Events due = pacing_step(&pacing, &scene, scene.tick == 0 ? events : (Events){0});
        for (int32_t i = 0; i < due.count; i++) {
            assert_int_equal(due.items[i].type, type);
            assert_int_equal(scene.tick, step * heard++);
            assert_true(cue_of(due.items[i]).semitones > pitch);
            pitch = cue_of(due.items[i]).semitones;
        }
    }
    assert_int_equal(heard, count);
}

TEST(a_call_beats_evenly_up_to_its_landing) {
    assert_rising_notes((Events){&(Event){.type = EVENT_CALLED}, 1}, EVENT_CALLED, CALL_BEATS,
                        testing_content()->tuning.game.beat_ticks / CALL_BEATS);
}

TEST(the_kills_of_one_tick_become_a_run) {
    Event events[600];
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        events[i] = (Event){i % 2 == 0 ? EVENT_CROSSFIRE : EVENT_TALLIED, .amount = i / 2 + 1};
    }
    assert_rising_notes((Events){events, 1}, EVENT_CROSSFIRE, 1, RUN_STEP_TICKS);
    assert_rising_notes((Events){events, 10}, EVENT_TALLIED, 5, RUN_STEP_TICKS);
    assert_rising_notes((Events){events, COUNT_OF(events)}, EVENT_TALLIED, LONGEST_RUN,
                        RUN_STEP_TICKS);
}

TEST(a_rewind_ends_the_beat) {
    Pacing pacing = {0};
    Scene scene = {.content = testing_content(), .tick = 500};
    assert_int_equal(
        pacing_step(&pacing, &scene, (Events){&(Event){.type = EVENT_CALLED}, 1}).count, 1);
    for (scene.tick = 300; scene.tick < 400; scene.tick++) {
        assert_int_equal(pacing_step(&pacing, &scene, (Events){0}).count, 0);
    }
}

TEST(an_effect_comes_from_its_place_but_news_from_everywhere) {
    const SoundCue left = cue_of((Event){EVENT_HIT, .at = {100, 300}});
    const SoundCue beyond = cue_of((Event){EVENT_HIT, .at = {1200, 300}});
    assert_true(left.pan < -0.7F && left.gain == 1);
    assert_true(beyond.pan > 0.7F && beyond.gain > 0 && beyond.gain < 0.5F);
    assert_null(cue_of((Event){EVENT_HIT, .at = {5000, 300}}).patch);
    const SoundCue news = cue_of((Event){EVENT_WON, .at = {5000, 300}});
    assert_true(news.pan == 0 && news.gain == 1);
}

TEST(every_effect_is_audible_and_ends_without_a_click) {
    for (int32_t i = 0; i < bank_count(&library->effects); i++) {
        SoundPatch *patch = bank_at(&library->effects, i);
        Voice voice;
        Meter meter = {0};
        SoundBlock block = {0};
        voice_start(&voice, patch, (VoiceStroke){.gain = effect_gain(patch)});
        for (bool alive = true; alive;) {
            block = (SoundBlock){0};
            alive = voice_render(&voice, &block);
            meter_add(&meter, &block);
        }
        const float floor = patch->rank >= RANK_WARNING ? -22 : -38;
        const float last = fabsf(block.frames[BLOCK_FRAMES - 1].left);
        if (!(meter_loudest(&meter) > floor && meter.peak < 1 && last < 0.001F)) {
            fail_msg("[%s] is %.1f LUFS, peaks at %.2f and ends on %.4f", patch->name,
                     meter_loudest(&meter), meter.peak, last);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_has_a_sound_and_no_two_are_alike),
        cmocka_unit_test(every_foe_has_its_own_voice_and_its_warning_ranks_as_one),
        cmocka_unit_test(d17_the_howler_sounds_as_it_attacks),
        cmocka_unit_test(every_item_has_its_own_sound),
        cmocka_unit_test(coins_and_chains_rise_in_pitch),
        cmocka_unit_test(a_landing_sounds_of_its_element_and_grows_with_the_kill),
        cmocka_unit_test(a_call_beats_evenly_up_to_its_landing),
        cmocka_unit_test(the_kills_of_one_tick_become_a_run),
        cmocka_unit_test(a_rewind_ends_the_beat),
        cmocka_unit_test(an_effect_comes_from_its_place_but_news_from_everywhere),
        cmocka_unit_test(every_effect_is_audible_and_ends_without_a_click),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
