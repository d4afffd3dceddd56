/* How a pack's new things look, with art of their own and without. */
#include "named.h"
#include "present/pack_media.h"
#include "present/presenter.h"
#include "workshop.h"

enum {
    SIDE = 9
};

static Atlas *atlas;
static Font *font;
static Presenter *presenter;
static Problems problems;

static Content *load_moon(void) {
    Content *content = content_load(testing_content(), "moon", &problems);
    assert_problems(&problems, "", "");
    return content;
}

/* A hash of the picture of a world, with a patch of a tile and one of a kind, all by name. */
static uint64_t picture_of(const Content *content, const char *world, const char *tile,
                           const char *kind) {
    const TileId id = content_find(content, SORT_TILE, tile);
    const bool is_ground = content_tile_is(content, id, TRAIT_GROUND);
    Cell cells[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const uint8_t here = i % SIDE < 4 && i / SIDE < 4 ? (uint8_t)id : TILE_NONE;
        cells[i] = (Cell){is_ground && here ? here : TILE_FLOOR, is_ground ? TILE_NONE : here, 0};
    }
    const SceneActor actor = {
        1, content_find(content, SORT_KIND, kind), {200, 200}, .pose = POSE_MOVE, .player = -1};
    const Scene scene = {
        content, .view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT},
        .terrain = {SIDE, SIDE, content_find(content, SORT_THEME, world), .cells = cells},
        .actor_count = actor.kind != KIND_NONE, .actors = &actor};
    static Colour pixels[SIDE * TILE_ART][SIDE * TILE_ART];
    const Rect all = {0, 0, SIDE * TILE_ART, SIDE * TILE_ART};
    presenter_reset(presenter);
    presenter_feed(presenter, &scene, (Events){0});
    presenter_draw(presenter, &(Canvas){pixels[0], all.width, all.height, all},
                   &(PresentOptions){0}, 1);
    uint64_t hash = 0;
    for (int32_t i = 0; i < all.width * all.height; i++) {
        hash = (hash ^ pixels[i / all.width][i % all.width]) * 0x100000001b3U;
    }
    return hash;
}

static uint64_t tile_picture(const Content *content, const char *tile) {
    return picture_of(content, "temple", tile, "none");
}

static uint64_t kind_picture(const Content *content, const char *kind) {
    return picture_of(content, "temple", "floor", kind);
}

TEST(with_no_art_each_thing_looks_as_what_it_is_like) {
    const Content *base = testing_content();
    Buffer data = {0};
    for (TileId tile = TILE_NONE + 1; tile < base->tuning.tile_count; tile++) {
        /* Symbols of two bytes, from U+0100, which no tile has. */
        buffer_printf(&data, "[tile t%d]\nlike = %s\nsymbol = %c%c\n", tile,
                      content_name(base, SORT_TILE, tile), 0xc4 + tile / 64, 0x80 + tile % 64);
    }
    buffer_printf(&data, "[kind wraith]\nlike = shade\n[kind shade]\nlike = ghost\n"
                         "[world forge]\nlike = foundry\n[world bare]\n");
    put_text("moon/things.ini", buffer_text(&data));
    buffer_free(&data);
    Content *moon = load_moon();
    for (TileId tile = TILE_NONE + 1; tile < base->tuning.tile_count; tile++) {
        const char *name = content_name(base, SORT_TILE, tile);
        const char *copy = content_name(moon, SORT_TILE, base->tuning.tile_count + tile - 1);
        if (tile_picture(moon, copy) != tile_picture(moon, name)) {
            fail_msg("a tile like %s does not look it", name);
        }
    }
    assert_true(kind_picture(moon, "wraith") == kind_picture(base, "ghost"));
    assert_true(picture_of(moon, "forge", "pit", "none") ==
                picture_of(base, "foundry", "pit", "none"));
    assert_true(picture_of(moon, "bare", "wall", "none") ==
                picture_of(base, "abbey", "wall", "none"));
    assert_true(pack_media_check(moon, &problems));
    assert_problems(&problems, "", "");
    content_free(moon);
}

TEST(a_thing_with_no_art_and_no_likeness_is_seen_and_warned_of) {
    put_text("moon/things.ini", "[kind dart]\nclass = missile\nspeed = 9\nsize = 8\ntime = 9\n"
                                "[tile abyss]\nclass = obstacle\ntraits = ground, hole\n"
                                "[tile rock]\nsymbol = R\nclass = obstacle\nform = water\n"
                                "[perk luck]\nstat = bolts +1\n");
    Content *moon = load_moon();
    const uint64_t bare = tile_picture(moon, "floor");
    assert_true(kind_picture(moon, "dart") != bare);
    assert_true(tile_picture(moon, "abyss") != bare);
    assert_true(tile_picture(moon, "rock") != bare);
    assert_true(pack_media_check(moon, &problems));
    assert_problems(&problems, "",
                    "moon/things.ini:1: warning: `dart` has no picture: draw the sprite dart.idle, "
                    "or make it `like` another\n"
                    "moon/things.ini:13: warning: `luck` has no picture: draw the sprite "
                    "perk.luck, or make it `like` another\n"
                    "moon/things.ini:6: warning: `abyss` has no picture: draw the sprite "
                    "tile.abyss, or make it `like` another\n"
                    "moon/things.ini:9: warning: `rock` has no picture: draw the sprite tile.rock, "
                    "or make it `like` another\n"
                    "moon/things.ini:9: warning: the `form` of `rock` does not suit its class and "
                    "traits, and is not used\n");
    content_free(moon);
}

TEST(own_art_and_keys_come_before_the_likeness) {
    put_text("moon/things.ini",
             "[kind ember]\nlike = goblin\n[tile rug]\nsymbol = R\nlike = floor\n"
             "[tile urn]\nlike = statue\n[tile jar]\nlike = potion\n"
             "[world dim]\nlike = temple\nlighting = ambient 808080\n"
             "[world tiled]\nlike = temple\n");
    put_text("moon/art/a.txt", "[ember.idle]\nR\n[tile.rug]\nR\n[tile.urn]\nR\n[tile.jar]\nR\n"
                               "[tiled.floor] outline=no\nR\n");
    Content *moon = load_moon();
    const uint64_t bare = tile_picture(moon, "floor");
    assert_true(kind_picture(moon, "ember") != kind_picture(moon, "goblin"));
    assert_true(tile_picture(moon, "rug") != bare);
    assert_true(tile_picture(moon, "urn") != tile_picture(moon, "statue"));
    assert_true(tile_picture(moon, "jar") != tile_picture(moon, "potion"));
    assert_true(picture_of(moon, "dim", "floor", "none") != bare);
    assert_true(picture_of(moon, "tiled", "floor", "none") != bare);
    assert_true(pack_media_check(moon, &problems));
    assert_problems(&problems, "", "");
    content_free(moon);
}

TEST(names_that_the_land_uses_too_do_no_harm) {
    put_text("moon/things.ini", "[tile cliff]\nlike = statue\n[world tile]\n");
    put_text("moon/art/a.txt", "[tile.wall.face]\nR\n");
    Content *moon = load_moon();
    assert_true(tile_picture(moon, "cliff") == tile_picture(moon, "statue"));
    assert_true(picture_of(moon, "tile", "wall", "none") !=
                picture_of(moon, "abbey", "wall", "none"));
    content_free(moon);
}

TEST(the_presenter_follows_a_pack_that_is_reloaded_at_the_same_address) {
    const uint64_t ours = kind_picture(testing_content(), "goblin");
    put_text("moon/art/a.txt", "[goblin.move]\nR\n");
    Content *moon = load_moon();
    const uint64_t first = kind_picture(moon, "goblin");
    put_text("moon/art/a.txt", "[goblin.move]\nRRR\n");
    Content *saved = load_moon();
    static Content old;
    old = *moon;
    *moon = *saved;
    *saved = old;
    content_free(saved);
    const uint64_t second = kind_picture(moon, "goblin");
    assert_true(first != ours && second != ours && second != first);
    content_free(moon);
    assert_true(kind_picture(testing_content(), "goblin") == ours);
}

TEST(a_sprite_that_nothing_shows_is_a_mistake) {
    put_text("moon/things.ini", "[kind ember]\nlike = goblin\n");
    put_text("moon/art/a.txt", "[gobblin.idle]\nR\n[ember.move]\nR\n[ui.logo]\nR\n");
    Content *moon = load_moon();
    assert_false(pack_media_check(moon, &problems));
    assert_problems(&problems,
                    "moon/art/a.txt:3: nothing in the game shows the sprite `ember.move`; "
                    "docs/art.md lists the names\n"
                    "moon/art/a.txt:1: nothing in the game shows the sprite `gobblin.idle`; "
                    "docs/art.md lists the names\n",
                    "");
    content_free(moon);
}

TEST(a_mistake_in_a_look_key_is_named) {
    put_text("moon/things.ini",
             "[kind ghost]\nglow = radius 999\ntrail = red\n[kind ram]\nglow = radius 9\n"
             "[world moon]\nweather = color ffffff\nfloor_look = wash 11223344\n");
    assert_null(content_load(testing_content(), "moon", &problems));
    assert_problems(&problems,
                    "moon/things.ini:2: `radius` must be a whole number from 0 to 128, not `999`\n"
                    "moon/things.ini:3: `red` is not a colour such as ec9a3e or ec9a3e80, or none\n"
                    "moon/things.ini:5: a glow needs a colour\n"
                    "moon/things.ini:7: `color` is not one of: colour, count, east, south, sway, "
                    "width, height, twinkle\n"
                    "moon/things.ini:8: `11223344` is not a colour such as ec9a3e\n",
                    "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(with_no_art_each_thing_looks_as_what_it_is_like),
        WORKSHOP_TEST(a_thing_with_no_art_and_no_likeness_is_seen_and_warned_of),
        WORKSHOP_TEST(own_art_and_keys_come_before_the_likeness),
        WORKSHOP_TEST(names_that_the_land_uses_too_do_no_harm),
        WORKSHOP_TEST(the_presenter_follows_a_pack_that_is_reloaded_at_the_same_address),
        WORKSHOP_TEST(a_sprite_that_nothing_shows_is_a_mistake),
        WORKSHOP_TEST(a_mistake_in_a_look_key_is_named),
    };
    atlas = atlas_load(NULL);
    font = font_load(NULL);
    presenter = atlas != NULL && font != NULL ? presenter_create(atlas, font, NULL) : NULL;
    const int failures = presenter == NULL ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
    presenter_free(presenter);
    font_free(font);
    atlas_free(atlas);
    return failures;
}
