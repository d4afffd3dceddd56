#include <png.h>

#include "present/atlas.h"
#include "workshop.h"

static Atlas *base;
static Problems problems;

/* Each pixel is opaque, with its x as green and its y as blue. */
static void put_png(const char *path, int32_t width, int32_t height) {
    Canvas canvas;
    assert_true(canvas_init(&canvas, width, height, NULL));
    for (int32_t i = 0; i < width * height; i++) {
        canvas.pixels[i] = 0xff000000U | (Colour)(i % width) << 8 | (Colour)(i / width);
    }
    put_text(path, "");
    assert_true(canvas_save_png(&canvas, path, NULL));
    canvas_free(&canvas);
}

static Atlas *load(const char *path) {
    PackFiles *files = open_pack(path);
    Atlas *atlas = atlas_with_pack(base, files, &problems);
    pack_files_close(files);
    return atlas;
}

static Colour pixel_of(const Atlas *atlas, const char *name, int32_t frame, Point at) {
    const Image image = sprite_frame(atlas_find(atlas, name), frame);
    assert_true(rect_contains((Rect){0, 0, image.width, image.height}, at));
    return image.pixels[at.y * image.pitch + at.x];
}

TEST(grids_add_and_replace_sprites_and_leave_the_base_alone) {
    put_text("moon/art/palette.txt", "\xef\xbb\xbfz #123456 ours\r\ny 654321\r\n");
    put_text("moon/art/a.txt",
             "[goblin.idle] outline=no\r\nzyR\r\n[ember.idle] ticks=3\r\nz y\r\n");
    zip_moon();
    Atlas *atlas = load("moon.zip");
    assert_problems(&problems, "", "");
    assert_int_equal(pixel_of(atlas, "goblin.idle", 0, (Point){0, 0}), 0xff123456U);
    assert_int_equal(pixel_of(atlas, "goblin.idle", 0, (Point){1, 0}), 0xff654321U);
    assert_int_equal(pixel_of(atlas, "goblin.idle", 0, (Point){2, 0}), COLOUR_RED);
    assert_int_equal(pixel_of(atlas, "ember.idle", 1, (Point){1, 1}), 0xff654321U);
    assert_int_equal(pixel_of(atlas, "ember.idle", 1, (Point){1, 0}), COLOUR_INK);
    assert_int_equal(sprite_duration(atlas_find(atlas, "ember.idle")), 6);
    assert_ptr_equal(atlas_find(atlas, "goblin.move"), atlas_find(base, "goblin.move"));
    assert_null(atlas_find(base, "ember.idle"));
    assert_true(atlas_find(base, "goblin.idle")->first.width > 3);
    atlas_free(atlas);
}

TEST(frames_are_cut_from_a_png) {
    put_png("moon/art/items/tile.gem.png", 6, 4);
    put_png("moon/art/ember.idle.png", 12, 5);
    put_png("moon/art/sheet.png", 12, 12);
    put_text("moon/art/cuts.txt", "[ember.idle] frames=3 origin=2,4\n"
                                  "[ember.move] image=sheet.png size=4,4 frames=5 outline=yes\n"
                                  "[ember.warn] image=sheet.png size=4,4 at=4,8 loop=no\n");
    Atlas *atlas = load("moon");
    assert_problems(&problems, "", "");
    const Image gem = atlas_find(atlas, "tile.gem")->first;
    assert_true(gem.width == 6 && gem.height == 4 && point_equals(gem.origin, (Point){3, 2}));
    assert_int_equal(pixel_of(atlas, "ember.idle", 2, (Point){3, 4}), 0xff000b04U);
    assert_true(point_equals(atlas_find(atlas, "ember.idle")->first.origin, (Point){2, 4}));
    assert_int_equal(pixel_of(atlas, "ember.move", 4, (Point){1, 1}), 0xff000404U);
    assert_int_equal(pixel_of(atlas, "ember.move", 4, (Point){0, 1}), COLOUR_INK);
    assert_int_equal(atlas_find(atlas, "ember.warn")->frame_count, 2);
    assert_int_equal(pixel_of(atlas, "ember.warn", 1, (Point){0, 0}), 0xff000808U);
    assert_null(atlas_find(atlas, "sheet"));
    atlas_free(atlas);
}

TEST(a_grey_png_stays_grey) {
    const uint8_t grey_and_alpha[] = {0x80, 0xff, 0x40, 0};
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 1, .format = PNG_FORMAT_GA};
    put_text("moon/art/fx.ash.png", "");
    assert_true(png_image_write_to_file(&png, "moon/art/fx.ash.png", 0, grey_and_alpha, 0, NULL));
    Atlas *atlas = load("moon");
    assert_int_equal(pixel_of(atlas, "fx.ash", 0, (Point){0, 0}), 0xff808080U);
    assert_int_equal(pixel_of(atlas, "fx.ash", 0, (Point){1, 0}), 0);
    atlas_free(atlas);
}

TEST(every_mistake_is_named_once) {
    put_text("moon/art/palette.txt", "z red\n");
    put_text("moon/art/a.txt", "[a]\nkя\nkkk\nk?\n[b] ticks=0 loop=2\nk\n[c] frames=5\n[d]\n"
                               "[e] image=c.png size=4,4 frames=7\n[moon.wall.face]\nk\n"
                               "[f] image=../../f.png\n[g]\n");
    put_png("moon/art/c.png", 12, 8);
    put_png("moon/art/My Sprite.png", 1, 1);
    put_png("moon/art/moon.floor.png", 24, 24);
    put_text("moon/art/g.png", "text");
    put_text("moon/art/h.jpg", "");
    assert_null(load("moon"));
    assert_problems(
        &problems,
        "moon/art/palette.txt:1: expected a letter and six hex digits, as in `k 0d0b1e`\n"
        "moon/art/a.txt:2: `я` is not in the palette\n"
        "moon/art/a.txt:4: `?` is not in the palette\n"
        "moon/art/a.txt:5: ticks must be from 1 to 600\n"
        "moon/art/a.txt:5: loop must be yes or no\n"
        "moon/art/My Sprite.png: a sprite's name is small letters, digits, `_` and `.`, not `My "
        "Sprite`\n"
        "moon/art/a.txt:7: the 12 pixels across c.png do not divide into 5 frames\n"
        "moon/art/a.txt:9: c.png has room for 6 frames of 4 x 4 from 0,0, not 7\n"
        "moon/art/g.png: not a PNG, JPEG, GIF or BMP image\n"
        "moon/art/a.txt:8: d has no grid, and there is no art/d.png\n"
        "moon/art/a.txt:12: f has no grid, and there is no art/../../f.png\n"
        "moon/art/a.txt:10: the sprite moon.wall.face must be 16 x 9, but is 3 x 3 with its "
        "outline; say outline=no\n"
        "moon/art/moon.floor.png: the sides of the texture moon.floor must be powers of two, but "
        "are 24 x 24\n",
        "moon/art/h.jpg: warning: not used: sprites are .txt or .png\n");
}

TEST(pixels_are_bounded) {
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0";
    put_bytes("moon/art/huge.png", header, sizeof header);
    put_png("moon/art/sheet.png", 1024, 1024);
    Buffer text = {0};
    for (int32_t i = 0; i < 9; i++) {
        buffer_printf(&text, "[copy%d] image=sheet.png\n", i);
    }
    put_text("moon/art/a.txt", buffer_text(&text));
    buffer_free(&text);
    assert_null(load("moon"));
    assert_problems(
        &problems,
        "moon/art/huge.png: the image has 67108864 pixels, and there is room for 16777216 more\n"
        "moon/art/a.txt:9: the sprites come to more than the limit of 8388608 pixels\n",
        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(grids_add_and_replace_sprites_and_leave_the_base_alone),
        WORKSHOP_TEST(frames_are_cut_from_a_png),
        WORKSHOP_TEST(a_grey_png_stays_grey),
        WORKSHOP_TEST(every_mistake_is_named_once),
        WORKSHOP_TEST(pixels_are_bounded),
    };
    base = atlas_load(NULL);
    const int failures = base == NULL ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
    atlas_free(base);
    return failures;
}
