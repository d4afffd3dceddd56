/* A few words on what to do now, with the player's own keys in them. */
#include <stdio.h>
#include <string.h>

#include "content/translations.h"
#include "present/hud/hud.h"
#include "present/widgets.h"

enum {
    LINE_BYTES = 512,
    PANEL_HEIGHT = KEY_CAP_HEIGHT + 8,
    RISE_TICKS = 8,
};

/* Words, after a key if there is one; and a second such pair, or nulls. */
typedef struct Advice {
    const char *key, *words;
    const char *other_key, *other_words;
} Advice;

static Advice advice_for(Prompt prompt, const KeyLabels *keys, const char *own_words) {
    /* Braces would make key caps of a pack's words. */
    const bool has_words = *own_words != '\0' && strchr(own_words, '{') == NULL;
    const char *special = has_words ? own_words : _("Special");
    const Advice advice[PROMPT_COUNT] = {
        [PROMPT_MOVE] = {.key = keys->move, .words = _("Move")},
        [PROMPT_PUNCH] = {.key = keys->attack, .words = _("Punch")},
        [PROMPT_LOOT] = {.words = _("Grab the gold")},
        [PROMPT_RING] = {.words = _("Lure monsters into the ring, then step out!")},
        [PROMPT_SPECIAL] = {.key = keys->special, .words = special},
        [PROMPT_ITEM] = {keys->use, _("Use item"), keys->next, C_("item", "Next")},
        /* Translators: the Defender is the heroes' small spaceship. */
        [PROMPT_BOARD] = {.words = _("Walk into the Defender")},
        [PROMPT_FIRE] = {keys->attack, C_("verb", "Fire"), keys->move, _("Dodge")},
        [PROMPT_STRUGGLE] = {.key = keys->attack, .words = _("Tap to break free!")},
        [PROMPT_NEED_KEY] = {.words = _("Locked: find a key")},
        [PROMPT_BAG_FULL] = {NULL, _("Bag full!"), keys->drop, _("Put an item down")},
        [PROMPT_REVIVE] = {.words = _("Stand by a fallen friend to revive them")},
        [PROMPT_FINISH_ON_FOOT] = {NULL, _("Finish on foot!"), keys->special, special},
        [PROMPT_CALL] = {.key = keys->call, .words = _("Call the sky down on them")},
        [PROMPT_DASH_OUT] = {.key = keys->dash, .words = _("Dash out!")},
        /* Translators: the monster has armour that only a call can crack. */
        [PROMPT_PLATED] = {NULL, _("Plated!"), keys->call, _("Call the sky on it")},
        /* Translators: a tomb has a seal that only a call can break. */
        [PROMPT_SEALED] = {NULL, _("Sealed!"), keys->call, _("Call the sky on it")},
        [PROMPT_STAY_HIGH] = {.key = keys->move, .words = _("Keep moving to stay high")},
        [PROMPT_JAMMED] = {.words = _("Jammed! Kill the jammer, or get away from it")},
        [PROMPT_GET_AWAY] = {.words = _("Run for the Defender!")},
        [PROMPT_TRICK] = {keys->call, _("Hold to aim, let go to call"), keys->special, _("Hint")},
        [PROMPT_TRICK_ESCAPE] = {keys->move, _("Dash out"), keys->attack, _("Punch first")},
        [PROMPT_HINT_CALL] = {NULL, _("Hint:"), keys->call, _("Call from here")},
        [PROMPT_HINT_DASH] = {NULL, _("Hint:"), keys->dash, _("Dash this way")},
        [PROMPT_HINT_PUNCH] = {NULL, _("Hint:"), keys->attack, _("Punch this one")},
        [PROMPT_HINT_UNDO] = {.words = _("Hint: rewind your last call or punch, and ask again")},
    };
    return advice[prompt];
}

static void append(char line[LINE_BYTES], const char *key, const char *words) {
    const size_t used = strlen(line);
    const char *gap = used > 0 ? "  " : "";
    if (key) {
        (void)snprintf(line + used, LINE_BYTES - used, "%s{%s} %s", gap, key, words);
    } else if (words) {
        (void)snprintf(line + used, LINE_BYTES - used, "%s%s", gap, words);
    }
}

void prompt_draw(const HudState *state, const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    if (hud->prompt == PROMPT_NONE || hud->outcome != OUTCOME_RUNNING) {
        return;
    }
    const int32_t seat = hud->prompt_player;
    const Advice advice =
        advice_for((Prompt)hud->prompt, &frame->options->keys[seat],
                   content_text(frame->scene->content,
                                frame_kind(frame, hud->players[seat].kind)->look.prompt));
    char line[LINE_BYTES] = "";
    append(line, advice.key, advice.words);
    append(line, advice.other_key, advice.other_words);
    const TextStyle style = {.colour = COLOUR_WHITE, .shadow = COLOUR_INK};
    const int32_t width = widget_key_line(frame->font, NULL, (Point){0, 0}, style, line) + 16;
    const int32_t sunk = int_max(RISE_TICKS - state->prompt_age, 0);
    Rect panel = {stage.x + (stage.width - width) / 2, stage.y + stage.height - PANEL_HEIGHT - 1,
                  width, PANEL_HEIGHT};
    panel = room_take_near(frame->room, panel, 2 * PANEL_HEIGHT + 8, stage);
    panel.y += sunk * sunk / 3;
    Canvas inside = canvas_clipped(frame->canvas, stage);
    widget_panel(&inside, panel,
                 frame_player_count(frame) > 1 ? widget_player_colour(seat) : COLOUR_GOLD);
    widget_key_line(frame->font, &inside, (Point){panel.x + 8, panel.y + 4}, style, line);
}
