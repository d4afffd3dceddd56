/* What reaches the window at a factor that is not whole, with the GPU and without. */
#include "app/rig.h"
#include "e2e/desktop.h"

enum {
    WIDTH = 1366,
    HEIGHT = 709,
    STRIPE = 4, /* art pixels */
};

static Colour seen[HEIGHT][WIDTH];

static void show_stripes(void) {
    rig_video_driver = "x11";
    rig_open(NULL);
    SDL_SetWindowSize(app->display.window, WIDTH, HEIGHT);
    rig_ticks(1);
    Canvas *canvas = &app->painter.canvas;
    canvas_clear(canvas, 0xff000000);
    for (int32_t x = 0; x < canvas->width; x += 2 * STRIPE) {
        canvas_fill(canvas, (Rect){x, 0, STRIPE, canvas->height}, 0xffffffff);
    }
    assert_true(display_show(&app->display, canvas, NULL));
}

/* Each stripe is as wide as the next, and has at most one blended pixel at either edge. */
static void assert_stripes_are_even_and_sharp(void) {
    const Rect place = app->display.place;
    assert_memory_equal(&place, (&(Rect){53, 0, 1260, HEIGHT}), sizeof place);
    const Colour *row = &seen[HEIGHT / 2][0];
    const int32_t expected = 0xff * STRIPE * place.width / CANVAS_WIDTH;
    for (int32_t stripe = 0; stripe < CANVAS_WIDTH; stripe += 2 * STRIPE) {
        const int32_t from = place.x + int_scale(stripe, place.width, CANVAS_WIDTH) - 3;
        int32_t light = 0;
        int32_t blends = 0;
        for (int32_t x = from; x < from + 14; x++) {
            const int32_t level = (int32_t)(row[x] & 0xff);
            light += level;
            blends += level > 8 && level < 0xff - 8;
        }
        assert_in_range(light, expected - 16, expected + 16);
        assert_in_range(blends, 0, 2);
    }
}

TEST(software_keeps_pixels_even_and_sharp) {
    sandbox_write(SETTINGS_FILE, "[display]\nrenderer = software\n");
    show_stripes();
    const SDL_Surface *window = SDL_GetWindowSurface(app->display.window);
    assert_int_equal(SDL_ConvertPixels(WIDTH, HEIGHT, window->format->format, window->pixels,
                                       window->pitch, SDL_PIXELFORMAT_RGB888, seen, sizeof seen[0]),
                     0);
    assert_stripes_are_even_and_sharp();
}

TEST(the_gpu_keeps_pixels_even_and_sharp) {
    sandbox_write(SETTINGS_FILE, "[display]\nrenderer = gpu\n");
    show_stripes();
    if (app->display.renderer == NULL) {
        print_message("there is no OpenGL here\n");
        skip();
    }
    assert_int_equal(SDL_RenderReadPixels(app->display.renderer, NULL, SDL_PIXELFORMAT_RGB888, seen,
                                          sizeof seen[0]),
                     0);
    assert_stripes_are_even_and_sharp();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(software_keeps_pixels_even_and_sharp),
        RIG_TEST(the_gpu_keeps_pixels_even_and_sharp),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
