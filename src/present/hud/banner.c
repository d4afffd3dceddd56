/* Headlines, over the sky lanes, where they hide nothing that a hero can walk into. */
#include <stdio.h>

#include "content/translations.h"
#include "present/hud/hud.h"

enum {
    HEADLINE_TICKS = 110,
    HINT_TICKS = 200,
    HINT_TICKS_PER_LETTER = 2,
    OPEN_TICKS = 8,
    CLOSE_TICKS = 14,
    TOP = 4,
    PADDING = 4,
    FEATHER = 48, /* the ribbon's ends fade out over this width */
    HINT_LINES = 3,
    STEP_ASIDE = 48,
};

static Banner headline(const char *title, const char *detail, Colour colour) {
    Banner banner = {
        .detail = detail, .size = FONT_LARGE, .colour = colour, .life = HEADLINE_TICKS};
    (void)snprintf(banner.title, sizeof banner.title, "%s", title);
    return banner;
}

static Banner numbered(const char *format, int32_t number, Colour colour) {
    Banner banner = headline("", NULL, colour);
    (void)snprintf(banner.title, sizeof banner.title, format, number);
    return banner;
}

static Banner minor(Banner banner) {
    banner.size = FONT_MEDIUM;
    banner.life = 70;
    return banner;
}

static int32_t reading_ticks(const char *hint) {
    const int32_t letters = font_width(FONT_SMALL, hint) / font_width(FONT_SMALL, " ");
    return letters > 0 ? HINT_TICKS + HINT_TICKS_PER_LETTER * letters : 0;
}

static Banner new_phase(const Content *content, const KindInfo *boss, int32_t phase) {
    const char *hint = content_text(content, phase > 2 ? boss->third_hint : boss->second_hint);
    Banner banner = headline(phase > 2 ? _("FURIOUS!") : _("ENRAGED!"), hint, COLOUR_RED);
    banner.life = int_max(banner.life, reading_ticks(hint));
    return banner;
}

/* Its life is 0 if the event has none. */
static Banner banner_of(const Scene *scene, const Event *event) {
    const bool is_in_space = scene->terrain.width == 0;
    switch (event->type) {
    case EVENT_ALARM_ROSE:
        return minor(numbered(_("ALARM %d"), event->amount, COLOUR_ORANGE));
    case EVENT_GREED_ROSE:
        return headline(_("GREED!"), _("Treasure past the quota brings hunters"), COLOUR_RED);
    case EVENT_SEIZED:
        return headline(_("PRIZE TAKEN!"), _("Get to the Defender"), COLOUR_ORANGE);
    case EVENT_DEFENDER_READY:
        return headline(_("FINAL WAVE"), _("The Defender is ready"), COLOUR_ORANGE);
    case EVENT_WAVE_BEGAN:
        return is_in_space ? numbered(_("WAVE %d"), event->amount, COLOUR_CYAN)
                           : headline(_("FINAL WAVE"), _("Clear the sky"), COLOUR_ORANGE);
    case EVENT_WAVE_WON:
        return is_in_space ? minor(headline(_("WAVE CLEAR"), NULL, COLOUR_LIME)) : (Banner){0};
    case EVENT_BOSS_APPEARED:
        return headline(content_title(scene->content, SORT_KIND, scene->hud.boss_kind), NULL,
                        COLOUR_RED);
    case EVENT_BOSS_ENRAGED:
        return new_phase(scene->content, &scene->content->kinds[event->who], event->amount);
    case EVENT_CAPTURED:
        /* Translators: a downed saucer has joined the player's wing, or merged with its twin there.
         */
        return headline(event->amount > 0 ? _("MERGED!") : _("CAPTURED!"),
                        content_title(scene->content, SORT_KIND, event->whom), COLOUR_CYAN);
    case EVENT_WON:
        return headline(scene->hud.rules == RULES_RAID ? _(hud_triumph(&scene->hud))
                                                       : _("ALL LOOTED!"),
                        NULL, COLOUR_GOLD);
    default:
        return (Banner){0};
    }
}

bool banner_is_opening(const Scene *scene) {
    return scene->terrain.width > 0 && scene->hud.level_ticks < HEADLINE_TICKS &&
           scene->hud.outcome == OUTCOME_RUNNING;
}

static Colour opening_colour(const Scene *scene) {
    return scene->hud.boss_kind != KIND_NONE ? COLOUR_RED : COLOUR_GOLD;
}

static Banner hint_of(const Scene *scene) {
    const char *hint = content_text(scene->content, scene->label.hint);
    const bool is_wanted = scene->terrain.width > 0 && scene->hud.outcome == OUTCOME_RUNNING;
    return (Banner){.detail = hint,
                    .colour = opening_colour(scene),
                    .age = scene->hud.level_ticks,
                    .life = is_wanted ? reading_ticks(hint) : 0};
}

static bool is_showing(Banner banner) {
    return banner.age < banner.life;
}

void banner_react(Banner *banner, const Scene *scene, const Event *event) {
    /* The boss's bar and the strip tell of these, and the opening covers the sky enough. */
    const bool is_told = event->type == EVENT_BOSS_APPEARED || event->type == EVENT_ALARM_ROSE;
    if (is_told && (banner_is_opening(scene) || is_showing(hint_of(scene)))) {
        return;
    }
    const Banner next = banner_of(scene, event);
    const bool is_same_tick = banner->age == 0;
    const bool is_urgent = event->type == EVENT_CAPTURED || event->type == EVENT_BOSS_ENRAGED ||
                           (event->type == EVENT_WON && !is_same_tick);
    /* A small one never cuts a large one short, and of two in one tick the first stays; but a
     * capture, a boss's new phase and a win are always told. */
    if (next.life > 0 &&
        (!is_showing(*banner) || next.life >= banner->life + is_same_tick || is_urgent)) {
        *banner = next;
    }
}

static void draw_ribbon(Canvas *canvas, Rect rect, Colour colour) {
    for (int32_t step = 0; step <= FEATHER; step += 4) {
        const int32_t strength = OPAQUE * (step + 4) / (FEATHER + 4);
        const int32_t width = step == FEATHER ? rect.width / 2 : 4;
        const int32_t lefts[] = {rect.x - FEATHER + step,
                                 rect.x + rect.width + FEATHER - step - width};
        for (int32_t side = 0; side < 2; side++) {
            const Colour rule = colour_with_alpha(colour, strength);
            canvas_fill(canvas, (Rect){lefts[side], rect.y, width, rect.height},
                        colour_with_alpha(COLOUR_INK, strength * 2 / 3));
            canvas_fill(canvas, (Rect){lefts[side], rect.y, width, 1}, rule);
            canvas_fill(canvas, (Rect){lefts[side], rect.y + rect.height - 1, width, 1}, rule);
        }
    }
}

/* How much of a banner's height is open: it opens from its middle, and closes the same way. */
static int32_t open_part(const Banner *banner, int32_t height) {
    const int32_t opened = height * int_min(banner->age + 1, OPEN_TICKS) / OPEN_TICKS;
    const int32_t left = int_clamp(banner->life - banner->age, 0, CLOSE_TICKS);
    return int_min(opened, height * left / CLOSE_TICKS);
}

static bool has_sky_boss(const Scene *scene) {
    return scene->content->kinds[scene->hud.boss_kind].family == FAMILY_UFO;
}

/* Where a banner's detail may go, but for its y. */
static Rect lines_of(Rect stage) {
    return (Rect){stage.x + FEATHER, 0, stage.width - 2 * FEATHER,
                  HINT_LINES * font_height(FONT_SMALL)};
}

static int32_t detail_height(const Frame *frame, Rect stage, const char *detail) {
    return font_draw_wrapped(frame->font, NULL, lines_of(stage), (TextStyle){0}, detail) + PADDING;
}

/* The title or the detail may be empty. Returns how far down the stage is taken, which falls
 * smoothly to 0 as it closes. */
static int32_t draw_banner(const Frame *frame, Rect stage, int32_t top, const Banner *banner) {
    const char *title = banner->title;
    const char *detail = banner->detail ? banner->detail : "";
    Rect lines = lines_of(stage);
    const int32_t room = lines.width;
    const TextStyle small = {.align = ALIGN_CENTRE, .colour = COLOUR_WHITE, .outline = COLOUR_INK};
    const FontSize size = font_fitting_size((TextStyle){banner->size, .max_width = room}, title);
    const int32_t title_height = title[0] ? font_height(size) : 0;
    const int32_t height = title_height + detail_height(frame, stage, detail);
    const int32_t text_width = int_max(font_width(size, title), font_width(FONT_SMALL, detail));
    const int32_t width = int_min(text_width, room) / 2 * 2;
    const int32_t open = open_part(banner, height);
    /* It steps aside by a long way, or it would twitch as they moved. */
    const int32_t wanted_top = top;
    top = room_take_near(frame->room,
                         (Rect){stage.x + (stage.width - width) / 2, top + 1, width, height - 2},
                         STEP_ASIDE, stage)
              .y -
          1;
    const Rect ribbon = {stage.x + (stage.width - width) / 2, top + (height - open) / 2, width,
                         open};
    /* Out over the field, a ribbon could hide a warning. */
    if (top == wanted_top) {
        draw_ribbon(frame->canvas, ribbon, banner->colour);
    }

    Canvas inside =
        canvas_clipped(frame->canvas, (Rect){stage.x, ribbon.y + 1, stage.width, open - 2});
    const TextStyle large = {.size = size,
                             .align = ALIGN_CENTRE,
                             .colour = colour_mix(banner->colour, COLOUR_WHITE, 190),
                             .lower = banner->colour,
                             .outline = COLOUR_INK,
                             .shadow = COLOUR_INK,
                             .max_width = room};
    font_draw(frame->font, &inside, (Point){stage.x + stage.width / 2, top + 2}, large, title);
    lines.y = top + 2 + title_height;
    font_draw_wrapped(frame->font, &inside, lines, small, detail);
    return (wanted_top + height) * open / height;
}

/* The level's name, or Invasion's first wave. No event tells of either: they go by the level's
 * clock, as the hint does, and so are right after a seek too. */
static Banner opening_of(const Frame *frame) {
    const Label *label = &frame->scene->label;
    const Hud *hud = &frame->scene->hud;
    const LevelName name = content_level_name(frame->scene->content, label->name);
    Banner banner = headline(name.text[0] ? name.text : label->id, _(hud_task(hud)),
                             opening_colour(frame->scene));
    if (frame_is_in_space(frame)) {
        banner = numbered(_("WAVE %d"), hud->depth, COLOUR_CYAN);
    } else if ((hud->mode_flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 &&
               label->pack[0] == '\0') {
        /* The game's own ids are numbers, such as 1-3; a pack's would only repeat the name. */
        (void)snprintf(banner.title, sizeof banner.title, "%s %s", label->id, name.text);
    }
    banner.age = hud->level_ticks;
    return banner;
}

void banner_draw(const Banner *banner, const Frame *frame, Rect stage) {
    const bool is_in_space = frame_is_in_space(frame);
    const bool is_first_wave = is_in_space && !is_showing(*banner);
    const Banner shown =
        banner_is_opening(frame->scene) || is_first_wave ? opening_of(frame) : *banner;
    const int32_t covered = frame->options->covered_top;
    int32_t taken = 0;
    if (is_showing(shown)) {
        taken =
            draw_banner(frame, stage, is_in_space ? stage.height * 2 / 5 : covered + TOP, &shown);
    }
    /* The hint hangs under a headline, and otherwise keeps to the edge, clear of the saucers. */
    const Banner hint = hint_of(frame->scene);
    if (is_showing(hint) && !has_sky_boss(frame->scene)) {
        draw_banner(frame, stage, int_max(taken, covered) - 1, &hint);
    }
}

int32_t banner_draw_low_hint(const Frame *frame, Rect stage) {
    const Banner hint = hint_of(frame->scene);
    if (!is_showing(hint) || !has_sky_boss(frame->scene)) {
        return 0;
    }
    const int32_t height = detail_height(frame, stage, hint.detail);
    draw_banner(frame, stage, stage.height - height, &hint);
    return height;
}
