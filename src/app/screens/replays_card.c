#include "app/screens/replays_card.h"

#include <string.h>

#include "app/ui/page.h"
#include "app/ui/run_card.h"
#include "base/platform/clock.h"
#include "content/translations.h"
#include "store/release_1_0.h"

enum {
    SHRINK = 3,
    PICTURE_HEIGHT = CANVAS_HEIGHT / SHRINK,
};

ShortText replay_title(const Content *content, const ListedReplay *entry) {
    const ReplayInfo *info = &entry->info;
    return entry->is_readable
               ? run_title(content, (Mode)info->mode, info->level_id, info->level_name)
               : short_text("%s", entry->file);
}

static Colour average(const Canvas *full, Point corner) {
    Colour mean = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (int32_t i = 0; i < SHRINK * SHRINK; i++) {
            sum += *canvas_at(full, corner.x + i % SHRINK, corner.y + i / SHRINK) >> shift & 0xff;
        }
        mean |= sum / (SHRINK * SHRINK) << shift;
    }
    return colour_with_alpha(mean, OPAQUE);
}

/* Invasion's canvas is taller, and loses its top. */
static bool shrink(Canvas *picture, const Canvas *full, Error *error) {
    if (!canvas_init(picture, full->width / SHRINK, PICTURE_HEIGHT, error)) {
        return false;
    }
    const int32_t top = full->height - CANVAS_HEIGHT;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            *canvas_at(picture, x, y) = average(full, (Point){SHRINK * x, top + SHRINK * y});
        }
    }
    return true;
}

static void take_picture(ReplayCard *card, App *app, const Scene *scene) {
    Canvas full = {0};
    if (run_picture(app, scene, &full, &card->fault)) {
        shrink(&card->picture, &full, &card->fault);
    }
    canvas_free(&full);
}

void replay_card_set(ReplayCard *card, App *app, const ListedReplay *entry) {
    if (strcmp(card->entry.file, entry->file) == 0) {
        return;
    }
    replay_card_free(card);
    card->entry = *entry;
    Path path;
    Replay *replay = replay_list_path(entry, &path, &card->fault)
                         ? replay_open(app_catalogue(app), path.text, &card->fault)
                         : NULL;
    if (replay != NULL && replay_seek(replay, replay_last_frame(replay) / 2, &card->fault)) {
        take_picture(card, app, replay_scene(replay));
    }
    replay_free(replay);
}

void replay_card_free(ReplayCard *card) {
    canvas_free(&card->picture);
    *card = (ReplayCard){0};
}

static ShortText result_of(const ReplayInfo *info) {
    static const char *const outcomes[OUTCOME_COUNT] = {N_("Unfinished"), N_("Won"), N_("Lost")};
    const char *depth_word = mode_classes[info->mode]->depth_word;
    return depth_word != NULL
               ? short_text(_("%s, %s %d"), _(outcomes[info->outcome]), _(depth_word), info->depth)
               : short_text("%s", _(outcomes[info->outcome]));
}

static ShortText played_of(const ReplayInfo *info) {
    ShortText played =
        short_text(info->players > 1 ? _("%s, co-op") : "%s", difficulty_word(info->difficulty));
    played = short_text(info->assisted ? _("%s, assisted") : "%s", played.text);
    played = short_text(info->is_ranked ? "%s" : _("%s, practice"), played.text);
    return page_capitalised(played.text);
}

static ShortText date_of(const ReplayInfo *info) {
    return short_text("%s", date_local(info->time, "%Y-%m-%d %H:%M").text);
}

static void draw_facts(const ReplayCard *card, App *app, Canvas *canvas, Rect box) {
    const ReplayInfo *info = &card->entry.info;
    const struct {
        const char *name;
        ShortText value;
    } facts[] = {
        {_("Result"), result_of(info)},
        {_("Score"), page_number(info->score)},
        {C_("of time", "Length"), page_time(info->last_tick - info->first_tick)},
        {_("Hero"), short_text("%s", content_title(app->content, SORT_KIND, info->hero))},
        {C_("a difficulty", "Played on"), played_of(info)},
        {_("Date"), date_of(info)},
    };
    for (int32_t i = 0; i < COUNT_OF(facts); i++) {
        const int32_t taken =
            6 + font_draw(app->font, canvas, (Point){box.x, box.y},
                          page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN), facts[i].name);
        box.y +=
            2 + font_draw_wrapped(
                    app->font, canvas,
                    (Rect){box.x + taken, box.y, box.width - taken, 3 * font_height(FONT_SMALL)},
                    page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_WHITE), facts[i].value.text);
    }
    if (card->entry.is_best) {
        font_draw_wrapped(
            app->font, canvas, (Rect){box.x, box.y + 4, box.width, 2 * font_height(FONT_SMALL)},
            page_gold_style(FONT_SMALL, ALIGN_CENTRE),
            card->entry.info.rules_revision <= RULES_OF_1_0 ? _("A best of 1.0: always kept")
                                                            : _("A best run: it is always kept"));
    }
}

void replay_card_draw(const ReplayCard *card, App *app, Canvas *canvas, Rect panel) {
    const Rect inside = rect_grown(panel, -12);
    const Canvas *picture = &card->picture;
    page_panel(canvas, panel, false);
    if (picture->pixels == NULL) {
        font_draw_wrapped(app->font, canvas, inside,
                          page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_ORANGE),
                          short_text_of_message(card->fault.message).text);
        return;
    }
    const Rect frame = {inside.x, inside.y, inside.width, PICTURE_HEIGHT};
    canvas_fill(canvas, frame, COLOUR_INK);
    canvas_frame(canvas, rect_grown(frame, 1), COLOUR_SLATE);
    canvas_copy(canvas, canvas_image(picture, canvas_bounds(picture)),
                (Point){frame.x + (frame.width - picture->width) / 2, frame.y});
    draw_facts(card, app, canvas, (Rect){frame.x, frame.y + frame.height + 10, frame.width, 0});
}
