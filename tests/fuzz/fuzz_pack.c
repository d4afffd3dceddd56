/* Any pack is either refused with a cause, or safe to play and to draw. An input that starts as a
 * zip does is one. Any other is a folder: its files in the order below, with PARTING between. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/bot.h"
#include "content/load.h"
#include "fuzz/fuzzing.h"
#include "level/check/pack_levels.h"
#include "level/draft.h"
#include "level/load.h"
#include "named.h"
#include "present/pack_media.h"
#include "present/presenter.h"
#include "run/run.h"
#include "sim/world.h"

#define PARTING "\n=====\n"

enum {
    SIDE = 32, /* half of it has room for every tile, and half for every kind */
    TICKS = 90,
};

static const char *const folders[] = {"pack",       "pack/levels",      "pack/art",
                                      "pack/sound", "pack/sound/music", "pack/sound/effects"};
static const char *const files[] = {
    "pack/pack.ini",
    "pack/levels/first.txt",
    "pack/art/sprites.txt",
    "pack/sound/music/tune.ini",
    "pack/sound/effects/effects.ini",
    "pack/sound/instruments.ini",
    "pack/art/palette.txt",
    "pack/levels/second.tmx",
    "pack/art/sheet.png",
    "pack/sound/effects/hit.wav",
};

static char home[] = "/tmp/saucerfall-fuzz-XXXXXX";
static Atlas *atlas;
static Font *font;

static Path at_home(const char *name) {
    Path path;
    fuzz_require(path_format(&path, NULL, "%s/%s", home, name), "a path fits");
    return path;
}

static void remove_files(void) {
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        (void)remove(at_home(files[i]).text);
    }
    (void)remove(at_home("pack.zip").text);
}

static void finish(void) {
    remove_files();
    for (int32_t i = COUNT_OF(folders) - 1; i >= 0; i--) {
        rmdir(at_home(folders[i]).text);
    }
    rmdir(home);
    font_free(font);
    atlas_free(atlas);
}

static void begin(void) {
    atlas = atlas_load(NULL);
    font = font_load(NULL);
    fuzz_require(atlas != NULL && font != NULL, "the game's own art loads");
    fuzz_require(mkdtemp(home) != NULL && atexit(finish) == 0, "there is a folder to work in");
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        fuzz_require(mkdir(at_home(folders[i]).text, 0700) == 0, "a folder can be made");
    }
}

static void write_file(const char *name, const uint8_t *data, size_t size) {
    FILE *file = fopen(at_home(name).text, "wb");
    fuzz_require(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "a file can be written");
}

static size_t length_of_part(const uint8_t *data, size_t size) {
    for (size_t length = 0; length + strlen(PARTING) <= size; length++) {
        if (memcmp(data + length, PARTING, strlen(PARTING)) == 0) {
            return length;
        }
    }
    return size;
}

static Path write_pack(const uint8_t *data, size_t size) {
    remove_files();
    if (size >= 2 && memcmp(data, "PK", 2) == 0) {
        write_file("pack.zip", data, size);
        return at_home("pack.zip");
    }
    size_t at = 0;
    for (int32_t i = 0; i < COUNT_OF(files) && at < size; i++) {
        const size_t length = length_of_part(data + at, size - at);
        if (length > 0) {
            write_file(files[i], data + at, length);
        }
        at += length + strlen(PARTING);
    }
    return at_home("pack");
}

/* The tiles lie above the hero and the kinds stand below, the pack's own nearest. */
static void fill_with_everything(Level *level, const Content *content) {
    const Point middle = {SIDE / 2, SIDE / 2};
    bool ok = level_init(level, content, SIDE, SIDE, NULL) &&
              level_add_thing(level, (Thing){.kind = KIND_PLAIN, .square = middle}, NULL, 0, NULL);
    for (int32_t i = 0; ok && i < content->tuning.tile_count - 1; i++) {
        const Point square = {SIDE / 4 + (i + 7) % (SIDE / 2), middle.y - 1 - i / (SIDE / 2)};
        map_place(level->map, square, content->tuning.tile_count - 1 - i);
    }
    for (int32_t i = 0; ok && i < content->tuning.kind_count - BUILT_IN_KINDS; i++) {
        const Thing thing = {.kind = content->tuning.kind_count - 1 - i,
                             .square = {SIDE / 4 + (i + 7) % (SIDE / 2),
                                        int_min(middle.y + 1 + i / (SIDE / 2), SIDE - 1)}};
        ok =
            !kind_is_placeable(content, thing.kind) || level_add_thing(level, thing, NULL, 0, NULL);
    }
    fuzz_require(ok, "there is memory for a level");
    const Theme last = content->theme_count - 1;
    level->settings.theme = content->themes[last].is_sky ? 0 : last;
}

/* A bot plays, but is handed each item in turn and made to use it. */
static void play(Run *run, Presenter *presenter) {
    static Scene scene;
    const Tuning *tuning = &run->content->tuning;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    fuzz_require(bot != NULL, "there is memory for a bot");
    bool is_within_limits = true;
    for (int32_t tick = 0; tick < TICKS && is_within_limits; tick++) {
        Input input = bot_play(bot, run->world);
        Inventory *bag = &run->world->players[0].bag;
        const TileId item = int_max(TILE_NONE, tuning->tile_count - 1 - tick / 2);
        if (tick % 2 == 0 && traits_are_carried(tile_traits(tuning, item))) {
            bag->slots[bag->selected] = item;
            input.players[0].buttons |= BUTTON_USE;
        }
        is_within_limits = run_step(run, &input, NULL);
        run_scene(run, &scene);
        presenter_feed(presenter, &scene, run_events(run));
    }
    bot_free(bot);
}

static void play_and_draw(const Level *level, bool has_every_perk) {
    const RunOptions options = run_default_options(NULL);
    const Tuning *tuning = &level->content->tuning;
    Presenter *presenter = presenter_create(atlas, font, NULL);
    Canvas canvas;
    Run run;
    if (presenter == NULL || !canvas_init(&canvas, CANVAS_WIDTH, CANVAS_HEIGHT, NULL) ||
        !run_open_level(&run, level, tuning, &options, NULL)) {
        fuzz_require(false, "there is memory for a game");
        return;
    }
    for (Perk perk = tuning->perk_count - 1; has_every_perk && perk > PERK_NONE; perk--) {
        perks_take(run.world, perk);
    }
    play(&run, presenter);
    const PresentOptions look = present_default_options();
    presenter_draw(presenter, &canvas, &look, 1);
    run_close(&run);
    canvas_free(&canvas);
    presenter_free(presenter);
}

static void try_levels(const Content *content, uint64_t seed) {
    Level level = {0};
    fill_with_everything(&level, content);
    play_and_draw(&level, true);
    level_free(&level);
    for (int32_t i = 0; i < content->level_count; i++) {
        if (level_load_packed(&level, content, content->files, content->levels[i].file, 1, NULL)) {
            play_and_draw(&level, false);
        }
        level_free(&level);
    }
    /* The generator reads the pack's keys of placing. */
    const ModeClass *endless = mode_classes[mode_find("endless")];
    const LevelOrder order = {content, endless->name, seed, 1 + (int32_t)(seed % 30), NULL};
    endless->make_level(&level, &order, NULL);
    level_free(&level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (atlas == NULL) {
        begin();
    }
    const Path path = write_pack(data, size);
    Problems problems = {.file = path.text};
    Content *content = content_read(testing_content(), path.text, &problems);
    const bool is_sound = problems.errors.count == 0;
    fuzz_require(content != NULL || !is_sound, "a refusal has a cause");
    if (content != NULL) {
        pack_levels_check(content, &problems);
        pack_media_check(content, &problems);
    }
    if (is_sound) {
        try_levels(content, size);
    }
    content_free(content);
    problems_free(&problems);
    return 0;
}
