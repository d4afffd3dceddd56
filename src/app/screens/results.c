/* How it went, and what to do next. Enter always leads straight back into play. */
#include "app/ending.h"
#include "app/flow.h"
#include "app/high_score.h"
#include "app/medals.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/text.h"
#include "content/translations.h"
#include "run/tricks.h"
#include "sim/rules.h"

enum {
    PANEL_TOP = 72,
    PANEL_HEIGHT = 154,
    PANEL_WIDTH = 304,
    TALLY_TICKS = 36,
    MEDAL_TICKS = 14, /* between one medal and the next */
    SHOW_TICKS = TALLY_TICKS + (MEDAL_COUNT + 1) * MEDAL_TICKS,
    BOT_TICKS = 4 * TICKS_PER_SECOND,
};

enum {
    ID_NEXT,
    ID_NEXT_TRICK,
    ID_RETRY,
    ID_REWIND,
    ID_NAME,
    ID_LEAVE,
};

static const Rect score_panel = {PAGE_CENTRE - PANEL_WIDTH - 6, PANEL_TOP, PANEL_WIDTH,
                                 PANEL_HEIGHT};
static const Rect story_panel = {PAGE_CENTRE + 6, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT};

/* The level's place in its pack's order, or -1 if it was not played as part of that. */
static int32_t level_of(const App *app) {
    const Scene *scene = app->game->scene;
    return (scene->hud.mode_flags & MODE_IN_ORDER) != 0
               ? content_find_level(scene->content, scene->label.id)
               : -1;
}

/* Likewise among the game's own trick shots. */
static int32_t trick_of(const App *app) {
    const Scene *scene = app->game->scene;
    return (scene->hud.mode_flags & MODE_ANY_ORDER) != 0
               ? tricks_find(scene->content, scene->label.id)
               : -1;
}

static bool find_row(const App *app, HighScore *row) {
    return trick_of(app) < 0 && high_score_find(app, row);
}

static Next enter(Screen *screen, App *app) {
    (void)screen;
    ending_begin(app);
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    const int32_t level = level_of(app);
    menu_column(menu, PAGE_CENTRE - 110, PANEL_TOP + PANEL_HEIGHT + 15, 220);
    if (game_is_won(app->game) && level >= 0 && !online_is_guest(app)) {
        menu_add(menu, ID_NEXT,
                 level + 1 < screen->content->level_count ? _("Next raid") : _("The end"));
    }
    const int32_t trick = trick_of(app);
    if (game_is_won(app->game) && trick >= 0 && trick + 1 < tricks_count(app->content)) {
        menu_add(menu, ID_NEXT_TRICK, _("Next trick"));
    }
    if (game_can_retry(app->game)) {
        menu_add(menu, ID_RETRY, game_is_won(app->game) ? _("Play again") : _("Try again"));
    }
    if (game_can_rewind(app->game)) {
        menu_add(menu, ID_REWIND, _("Rewind"));
    }
    HighScore row;
    if (find_row(app, &row)) {
        menu_add(menu, ID_NAME, _("Change name"));
    }
    menu_add(menu, ID_LEAVE,
             level >= 0 ? _("World map")
                        : (trick >= 0 ? _("Trick shots") : C_("the first screen", "Title")));
}

/* Each pack has a page of its own to go back to. */
static Next leave(Screen *screen, App *app) {
    const Content *content = screen->content;
    const int32_t level = level_of(app);
    if (trick_of(app) >= 0) {
        return (Next){.opens = {SCREEN_TITLE, SCREEN_MODES, SCREEN_TRICKS}};
    }
    if (level < 0) {
        return next_screen(SCREEN_TITLE);
    }
    Next next = content_is_base(content) ? next_screen(SCREEN_TITLE) : next_pack(content);
    next_add(&next, SCREEN_WORLD_MAP);
    next.level = int_min(level + game_is_won(app->game), content->level_count - 1);
    return next;
}

static Next go_on(App *app, const Content *content) {
    const int32_t level = level_of(app) + 1;
    Next next;
    if (level == content->level_count) {
        next = content_is_base(content) ? (Next){.opens = {SCREEN_TITLE, SCREEN_CREDITS}}
                                        : next_pack(content);
        next.story = content_story_before(content, level);
    } else {
        GamePlan plan = app->game->plan;
        text_copy(plan.what.text, sizeof plan.what.text, content->levels[level].id);
        next = flow_play(app, &plan);
        /* The new game may have loaded the pack anew. */
        if (next.opens[0] == SCREEN_PLAY) {
            next.story = content_story_before(app->game->run.content, level_of(app));
        }
    }
    next_add(&next, next.story != NULL ? SCREEN_STORY : SCREEN_NONE);
    return next;
}

static Next play_next_trick(App *app) {
    GamePlan plan = app->game->plan;
    text_copy(plan.what.text, sizeof plan.what.text, tricks_name(trick_of(app) + 1).id);
    return flow_play(app, &plan);
}

static Next choose(Screen *screen, App *app, int32_t id) {
    switch (id) {
    case ID_NEXT:
        return go_on(app, screen->content);
    case ID_NEXT_TRICK:
        return play_next_trick(app);
    case ID_RETRY:
        return flow_retry(app);
    case ID_REWIND:
        return ending_rewind(app);
    case ID_NAME:
        screen->menu.selected_id = screen->menu.items[0].id;
        return high_score_ask_name(app);
    default:
        return leave(screen, app);
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    return ending_handle(screen, app, gesture, SHOW_TICKS);
}

static int32_t medals_shown(const Screen *screen) {
    return int_clamp((screen->ticks - TALLY_TICKS) / MEDAL_TICKS, 0, MEDAL_COUNT);
}

static Next tick(Screen *screen, App *app) {
    const Hud *hud = game_hud(app);
    const int32_t shown = medals_shown(screen);
    if (screen->ticks <= SHOW_TICKS) {
        painter_wake(&app->painter);
    }
    if (screen->ticks < TALLY_TICKS && hud->score > 0) {
        sound_play_ui(app->sound, UI_SOUND_TALLY);
    }
    if (shown > 0 && screen->ticks == TALLY_TICKS + shown * MEDAL_TICKS && game_is_won(app->game) &&
        (hud->medals >> (shown - 1) & 1) != 0) {
        sound_play_ui(app->sound, UI_SOUND_MEDAL);
    }
    return ending_tick(screen, app, BOT_TICKS);
}

static void draw_figure(App *app, Canvas *canvas, int32_t row, const char *label,
                        const char *value) {
    Rect line = {score_panel.x + 18, PANEL_TOP + 68 + row * 13, PANEL_WIDTH - 36, 13};
    page_figure(app, canvas, &line, label, value);
}

static const RuleSet *rules_shown(const App *app) {
    return &rule_sets[game_hud(app)->rules];
}

static void draw_figures(App *app, Canvas *canvas) {
    const Hud *hud = game_hud(app);
    const bool is_marathon = game_is_marathon(app->game);
    const int32_t ticks = is_marathon ? ending_run_ticks(app) : hud->level_ticks;
    /* Translators: the time taken, and the time to beat. */
    const ShortText time = short_text(hud->par_ticks > 0 && !is_marathon ? _("%s, par %s") : "%s",
                                      page_time(ticks).text, page_time(hud->par_ticks).text);
    draw_figure(app, canvas, 0, _("Time"), time.text);
    if (!rules_shown(app)->has_map) {
        draw_figure(app, canvas, 1, _("Waves won"), page_number(hud->depth - 1).text);
        return;
    }
    draw_figure(app, canvas, 1, _("Steps"), page_number(hud->steps).text);
    draw_figure(app, canvas, 2, is_marathon ? _("Depth") : _("Treasure"),
                page_number(is_marathon ? hud->depth : hud->treasure_taken).text);
    draw_figure(app, canvas, 3, _("Kills"), page_number(hud->kills).text);
    if (game_is_raid(app->game)) {
        /* Translators: kills by the saucers' own shots. */
        draw_figure(app, canvas, 4, _("By crossfire"), page_number(hud->crossfire_kills).text);
        draw_figure(
            app, canvas, 5, _("Best call"),
            hud->calls == 0
                /* Translators: no call was made. */
                ? _("none made")
                : short_text(P_("%d kill", "%d kills", hud->best_call), hud->best_call).text);
    }
}

static void draw_score(const Screen *screen, App *app, Canvas *canvas) {
    const Hud *hud = game_hud(app);
    const int32_t centre = rect_centre(score_panel).x;
    const int32_t score = int_scale(hud->score, int_min(screen->ticks, TALLY_TICKS), TALLY_TICKS);
    page_panel(canvas, score_panel, false);
    font_draw(app->font, canvas, (Point){centre, PANEL_TOP + 14},
              page_gold_style(FONT_HUGE, ALIGN_CENTRE), page_number(score).text);

    const Point at = {centre, PANEL_TOP + 50};
    TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN);
    style.max_width = PANEL_WIDTH - 8;
    ShortText line =
        short_text("%s", app->game->run.world->origin.is_ranked ? _("Points") : _("Practice"));
    HighScore row;
    if (find_row(app, &row)) {
        /* Translators: the place in the table, and the player's name. */
        line = short_text(_("High score %d: %s"), game_rank(app) + 1, row.name);
    }
    font_printf(app->font, canvas, at, style, hud->assisted ? _("%s, assisted") : "%s", line.text);
    draw_figures(app, canvas);
}

static void draw_medal(const Screen *screen, App *app, Canvas *canvas, int32_t medal, Point at) {
    const MedalNote note = medal_note(app->game->run.world, medal);
    const bool is_due = medal < medals_shown(screen);
    const bool has = is_due && (game_hud(app)->medals >> medal & 1) != 0;
    const int32_t age = screen->ticks - TALLY_TICKS - (medal + 1) * MEDAL_TICKS;
    const Colour shine = has ? colour_with_alpha(COLOUR_WHITE, OPAQUE - 24 * int_min(age, 20)) : 0;
    page_sprite(app, canvas, medal_sprite(medal, has), at, (Paint){.scale = 2, .flash = shine});
    font_draw(app->font, canvas, (Point){at.x + 24, at.y - 14},
              page_style(FONT_SMALL, ALIGN_LEFT, has ? COLOUR_WHITE : COLOUR_MIST),
              note.demand.text);
    if (is_due) {
        font_draw(app->font, canvas, (Point){at.x + 24, at.y - 1},
                  page_style(FONT_MEDIUM, ALIGN_LEFT, has ? COLOUR_GOLD : COLOUR_RED),
                  note.standing.text);
    }
}

static void draw_medals(const Screen *screen, App *app, Canvas *canvas) {
    const int32_t offered = medals_offered(&app->game->run.world->settings);
    const int32_t step = (PANEL_HEIGHT - 6) / medals_in(offered);
    Point at = {story_panel.x + 26, PANEL_TOP + 3 + step / 2};
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        if ((offered >> medal & 1) != 0) {
            draw_medal(screen, app, canvas, medal, at);
            at.y += step;
        }
    }
}

static void draw_cause(App *app, Canvas *canvas) {
    const Kind killer = (Kind)game_hud(app)->killer;
    const KindInfo *info = &app->content->kinds[killer];
    const Rect stage = {story_panel.x + 6, PANEL_TOP + 6, PANEL_WIDTH - 12, 78};
    page_spotlight(canvas, stage, stage.y + stage.height - 12, COLOUR_WINE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    ShortText cause = short_text("%s", _("The treasure was lost"));
    const char *advice = rules_shown(app)->turn_ticks > 0
                             ? _("All of it was gone before you took any.")
                             : _("More than half of it was destroyed or carried off.");
    if (killer == KIND_NONE) {
        widget_icon(&inside, page_tile_image(app, TILE_CHEST), rect_centre(stage),
                    (Paint){.scale = 3, .fade = 90});
    } else {
        widget_icon(&inside, page_kind_image(app, killer, POSE_IDLE, EAST, app->ticks),
                    rect_centre(stage), (Paint){.scale = info->is_boss ? 1 : 3});
        /* Translators: the name of what killed the hero. */
        cause = short_text(_("Felled by: %s"), content_text(app->content, info->named.title));
        advice = content_text(app->content, info->advice);
        if (!game_is_raid(app->game)) {
            advice = !rules_shown(app)->has_map
                         ? _("Keep moving, and fire at where they will be.")
                         : _("Corridors let them come at you one at a time.");
        }
    }
    TextStyle style = page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_WHITE);
    style.max_width = stage.width;
    font_draw(app->font, canvas, (Point){rect_centre(stage).x, PANEL_TOP + 90}, style, cause.text);
    font_draw_wrapped(app->font, canvas, (Rect){stage.x + 6, PANEL_TOP + 109, stage.width - 12, 36},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_MIST), advice);
}

/* A puzzle is solved or not, so it has no medals to show. */
static void draw_verdict(App *app, Canvas *canvas) {
    const World *world = app->game->run.world;
    const GoalLine line = game_hud(app)->goal_line;
    const int32_t centre = rect_centre(story_panel).x;
    page_sprite(app, canvas, "goal.trick", (Point){centre, PANEL_TOP + 52},
                (Paint){.scale = 4, .fade = game_is_won(app->game) ? 0 : 90});
    font_draw(app->font, canvas, (Point){centre, PANEL_TOP + 101},
              page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_WHITE),
              game_is_won(app->game) ? _("Every last one") : _("Out of calls"));
    font_printf(app->font, canvas, (Point){centre, PANEL_TOP + 121},
                page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_MIST),
                P_("%d of %d, in %d move", "%d of %d, in %d moves", world->level.trick.actions),
                line.done, line.total, world->level.trick.actions);
}

static bool opens_the_expedition(const App *app) {
    return game_is_won(app->game) && level_of(app) == 0 && content_is_base(app->content) &&
           progress_of(app->store, app->content).won == 1;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    const char *won = game_is_raid(app->game) ? _("Raid won") : _("Dungeon cleared");
    const char *lost =
        game_is_marathon(app->game) || !game_is_raid(app->game) ? _("Game over") : _("Raid lost");
    const bool is_puzzle = rules_are_a_puzzle(app->game->run.world);
    if (is_puzzle) {
        won = _("Solved");
        lost = _("Not quite");
    }
    page_heading(app, canvas, 22, game_is_won(app->game) ? won : lost);
    TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER);
    style.max_width = CANVAS_WIDTH - 40;
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, 52}, style, game_describe(app->game).text);
    draw_score(screen, app, canvas);
    page_panel(canvas, story_panel, false);
    if (is_puzzle && game_hud(app)->killer == KIND_NONE) {
        draw_verdict(app, canvas);
    } else if (game_is_won(app->game)) {
        draw_medals(screen, app, canvas);
    } else {
        draw_cause(app, canvas);
    }
    Rect rows = menu->items[0].rect;
    rows.height = menu->count * MENU_ROW_HEIGHT;
    page_panel(canvas, rect_grown(rows, 5), false);
    page_buttons(app, canvas, menu);
    const char *news =
        opens_the_expedition(app) ? _("The Expedition is now on the title screen.") : NULL;
    page_footer(app, canvas, online_is_guest(app) ? _("The host chooses what comes next.") : news,
                _("Choose"), _("Leave"));
}

const ScreenClass results_screen = {
    .name = "results",
    .size = sizeof(Screen),
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .back = leave,
    .tick = tick,
    .draw = draw,
};
