/* The player's past Expeditions. Any of them can be tried again, on its seed. */
#include <inttypes.h>
#include <string.h>

#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/build_row.h"
#include "app/ui/page.h"
#include "base/platform/clock.h"
#include "base/text.h"
#include "content/translations.h"

enum {
    MOST_LISTED = 500,
};

static const Rect list = {14, PAGE_TOP, 290, 274};
static const Rect details = {312, PAGE_TOP, 314, 274};

/* A row's id is the run's place among them all. */
static const PastRun *run_of(const App *app, int32_t id) {
    int32_t count = 0;
    return &past_runs(app->store, &count)[id];
}

static uint64_t seed_of(const PastRun *run) {
    return (uint64_t)run->seed_high << 32 | run->seed_low;
}

static Kind hero_of(const PastRun *run) {
    return int_clamp(run->hero, KIND_PLAIN, KIND_PLAIN + HERO_KINDS - 1);
}

static ShortText verdict_of(const PastRun *run) {
    if (run->outcome == OUTCOME_WON) {
        return short_text(_("Won at heat %d"), run->heat);
    }
    return short_text(run->outcome == OUTCOME_LOST ? _("Fell in raid %d") : _("Left after raid %d"),
                      run->depth);
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    int32_t count = 0;
    const PastRun *runs = past_runs(app->store, &count);
    menu_list(menu, rect_grown(list, -7));
    for (int32_t id = 0; id < count && menu->count < MOST_LISTED; id++) {
        if (strcmp(runs[id].pack, screen->content->pack_name) == 0) {
            menu_set_value(menu_add(menu, id, verdict_of(&runs[id]).text), "%s",
                           page_number(runs[id].score).text);
        }
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    const PastRun *run = run_of(app, id);
    GamePlan plan = plan_for(app, expedition_mode.name);
    plan.keeps_seed = true;
    plan.options.seed = seed_of(run);
    plan.options.heroes[0] = hero_of(run);
    plan.options.difficulty = (Difficulty)int_clamp(run->difficulty, 0, DIFFICULTY_COUNT - 1);
    plan.options.heat = int_clamp(run->heat, 0, MAX_HEAT);
    text_copy(plan.options.wing, sizeof plan.options.wing, past_run_wing(run, screen->content));
    return flow_play(app, &plan);
}

/* The hero, and across from them whoever ended the run. */
static void draw_duel(App *app, Canvas *canvas, Rect stage, const PastRun *run, Kind killer) {
    const bool is_won = run->outcome == OUTCOME_WON;
    const Point middle = rect_centre(stage);
    page_spotlight(canvas, stage, stage.y + stage.height - 10, is_won ? COLOUR_GOLD : COLOUR_WINE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    widget_icon(&inside, page_kind_image(app, hero_of(run), POSE_IDLE, EAST, app->ticks),
                (Point){middle.x - (is_won || killer != KIND_NONE ? 40 : 0), middle.y},
                (Paint){.scale = 2});
    widget_icon(&inside,
                killer != KIND_NONE ? page_kind_image(app, killer, POSE_IDLE, EAST, app->ticks)
                                    : (is_won ? page_image(app, "ui.feat") : (Image){0}),
                (Point){middle.x + 40, middle.y},
                (Paint){.scale = app->content->kinds[killer].is_boss ? 1 : 2, .flip_x = !is_won});
}

static void draw_details(App *app, Canvas *canvas, const PastRun *run) {
    const Kind killer = int_max(KIND_NONE, content_find(app->content, SORT_KIND, run->killer.text));
    Rect row = {details.x + 14, details.y + 78, details.width - 28, 13};
    draw_duel(app, canvas, (Rect){details.x + 6, details.y + 6, details.width - 12, 66}, run,
              killer);
    page_figure(app, canvas, &row, _("Date"), date_local(run->time, "%Y-%m-%d %H:%M").text);
    page_figure(app, canvas, &row, _("Seed"), short_text("%" PRIu64, seed_of(run)).text);
    page_figure(app, canvas, &row, _("Heat"), page_number(run->heat).text);
    page_figure(app, canvas, &row, _("Players"), page_number(run->players).text);
    page_figure(app, canvas, &row, _("Time"), page_time(run->ticks).text);
    page_figure(app, canvas, &row, _("Kills"), page_number(run->measures[MEASURE_KILLS]).text);
    page_figure(app, canvas, &row, _("Best call"),
                page_number(run->measures[MEASURE_BEST_CALL]).text);
    if (killer != KIND_NONE) {
        page_figure(app, canvas, &row, _("Felled by"),
                    content_title(app->content, SORT_KIND, killer));
    }
    const Build build = build_of_past_run(run, app->content);
    build_draw(app, canvas, (Rect){row.x - 4, details.y + 192, row.width + 8, 74}, &build);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, _("Past runs"));
    if (menu->count == 0) {
        const Rect note = {60, 150, CANVAS_WIDTH - 120, 44};
        page_panel(canvas, note, false);
        page_label(app, canvas, rect_grown(note, -6),
                   page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_SILVER),
                   _("Each Expedition that you play is kept here."));
    } else {
        page_panel(canvas, list, false);
        page_menu(app, canvas, menu);
        page_panel(canvas, details, false);
        draw_details(app, canvas, run_of(app, menu->selected_id));
    }
    page_footer(app, canvas, NULL, menu->count > 0 ? _("Play this seed") : NULL, _("Back"));
}

const ScreenClass history_screen = {
    .name = "history",
    .size = sizeof(Screen),
    .layout = layout,
    .choose = choose,
    .draw = draw,
};
