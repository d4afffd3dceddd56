/* Headlines, over the sky lanes, where they hide nothing that a hero can walk into. */
#include <stdio.h>

#include "present/hud/hud.h"

enum {
    INTRO_TICKS = 170,
    HINT_TICKS_PER_LETTER = 2,
    OPEN_TICKS = 8,
    CLOSE_TICKS = 14,
    TOP = 6,
    FEATHER = 48, /* the ribbon's ends fade out over this width */
    HINT_LINES = 3,
};

static Banner headline(const char *title, const char *detail, Colour colour) {
    Banner banner = {.detail = detail, .size = FONT_LARGE, .colour = colour, .life = 110};
    (void)snprintf(banner.title, sizeof banner.title, "%s", title);
    return banner;
}

static Banner numbered(const char *title, int32_t number, Colour colour) {
    Banner banner = headline("", NULL, colour);
    (void)snprintf(banner.title, sizeof banner.title, "%s %d", title, number);
    return banner;
}

static Banner minor(Banner banner) {
    banner.size = FONT_MEDIUM;
    banner.life = 70;
    return banner;
}

/* Its life is 0 if the event has none. */
static Banner banner_of(const Scene *scene, const Event *event) {
    const bool is_invasion = scene->hud.rules == RULES_INVASION;
    switch (event->type) {
    case EVENT_ALARM_ROSE:
        return minor(numbered("ALARM", event->amount, COLOUR_ORANGE));
    case EVENT_DEFENDER_READY:
        return headline("FINAL WAVE", "The Defender is ready", COLOUR_ORANGE);
    case EVENT_WAVE_BEGAN:
        return is_invasion ? numbered("WAVE", event->amount, COLOUR_CYAN)
                           : headline("FINAL WAVE", "Clear the sky", COLOUR_ORANGE);
    case EVENT_WAVE_WON:
        return is_invasion ? minor(headline("WAVE CLEAR", NULL, COLOUR_LIME)) : (Banner){0};
    case EVENT_BOSS_APPEARED:
        return headline(kind_title((Kind)scene->hud.boss_kind), NULL, COLOUR_RED);
    case EVENT_BOSS_ENRAGED:
        return headline(event->amount > 2 ? "FURIOUS!" : "ENRAGED!", NULL, COLOUR_RED);
    case EVENT_WON:
        return headline(scene->hud.rules == RULES_RAID ? "SKY CLEAR!" : "ALL LOOTED!", NULL,
                        COLOUR_GOLD);
    default:
        return (Banner){0};
    }
}

static int32_t intro_life(const Label *label) {
    const int32_t letters = font_width(FONT_SMALL, label->hint) / font_width(FONT_SMALL, " ");
    return INTRO_TICKS + HINT_TICKS_PER_LETTER * letters;
}

static bool is_opening(const Scene *scene) {
    return scene->terrain.width > 0 && scene->hud.level_ticks < intro_life(&scene->label) &&
           scene->hud.outcome == OUTCOME_RUNNING;
}

void banner_react(Banner *banner, const Scene *scene, const Event *event) {
    /* The opening has the name and the hint, which matter more than what comes with them. */
    const Banner next = is_opening(scene) ? (Banner){0} : banner_of(scene, event);
    const bool is_showing = banner->age < banner->life;
    const bool is_same_tick = is_showing && banner->age == 0;
    /* A small one never cuts a large one short, and of two in one tick the first stays. */
    if (next.life > 0 && (!is_showing || next.life >= banner->life + is_same_tick)) {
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

/* It opens from its middle, and closes the same way. */
static void draw_banner(const Frame *frame, Rect stage, const Banner *banner, const char *title) {
    const char *detail = banner->detail ? banner->detail : "";
    const int32_t room = stage.width - 2 * FEATHER;
    const TextStyle small = {.align = ALIGN_CENTRE, .colour = COLOUR_SILVER, .outline = COLOUR_INK};
    const FontSize size = font_width(banner->size, title) <= room ? banner->size : FONT_MEDIUM;
    Rect lines = {stage.x + FEATHER, 0, room, HINT_LINES * font_height(FONT_SMALL)};
    const int32_t detail_height = font_draw_wrapped(frame->font, NULL, lines, small, detail);
    const int32_t text_width = int_max(font_width(size, title), font_width(FONT_SMALL, detail));
    const int32_t width = int_min(text_width, room) / 2 * 2;
    const int32_t height = font_height(size) + detail_height + (detail_height > 0 ? 6 : 4);
    const int32_t top = frame_is_in_space(frame) ? stage.height * 2 / 5 : TOP;
    const int32_t open = int_min(int_min(height * (banner->age + 1) / OPEN_TICKS, height),
                                 height * (banner->life - banner->age) / CLOSE_TICKS);
    const Rect ribbon = {stage.x + (stage.width - width) / 2, top + (height - open) / 2, width,
                         open};
    draw_ribbon(frame->canvas, ribbon, banner->colour);

    Canvas inside =
        canvas_clipped(frame->canvas, (Rect){stage.x, ribbon.y + 1, stage.width, open - 2});
    const TextStyle large = {size,
                             ALIGN_CENTRE,
                             colour_mix(banner->colour, COLOUR_WHITE, 190),
                             banner->colour,
                             COLOUR_INK,
                             COLOUR_INK,
                             room};
    font_draw(frame->font, &inside, (Point){stage.x + stage.width / 2, top + 2}, large, title);
    lines.y = top + 2 + font_height(size);
    font_draw_wrapped(frame->font, &inside, lines, small, detail);
}

/* It goes by the level's clock, so it is right after a seek too. */
static void draw_intro(const Frame *frame, Rect stage) {
    const Label *label = &frame->scene->label;
    const Hud *hud = &frame->scene->hud;
    const Banner intro = {.detail = label->hint,
                          .size = FONT_LARGE,
                          .colour = hud->boss_kind != KIND_NONE ? COLOUR_RED : COLOUR_GOLD,
                          .age = hud->level_ticks,
                          .life = intro_life(label)};
    char title[2 * NAME_BYTES + 2];
    const bool has_id = hud->mode == MODE_CAMPAIGN;
    (void)snprintf(title, sizeof title, "%s%s%s", has_id ? label->id : "", has_id ? " " : "",
                   label->name[0] || has_id ? label->name : label->id);
    draw_banner(frame, stage, &intro, title);
}

/* Invasion's first wave has begun before the first tick, so no event tells of it. */
static void draw_first_wave(const Frame *frame, Rect stage) {
    Banner banner = numbered("WAVE", frame->scene->hud.depth, COLOUR_CYAN);
    banner.age = frame->scene->hud.level_ticks;
    if (banner.age < banner.life) {
        draw_banner(frame, stage, &banner, banner.title);
    }
}

void banner_draw(const Banner *banner, const Frame *frame, Rect stage) {
    if (banner->age < banner->life) {
        draw_banner(frame, stage, banner, banner->title);
    } else if (frame_is_in_space(frame)) {
        draw_first_wave(frame, stage);
    } else if (is_opening(frame->scene)) {
        draw_intro(frame, stage);
    }
}
