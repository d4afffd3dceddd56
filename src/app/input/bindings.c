#include "app/input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "sim/input.h"

const ActionInfo action_infos[ACTION_COUNT] = {
    [ACTION_UP] = {"up", N_("Up"), BUTTON_UP},
    [ACTION_DOWN] = {"down", N_("Down"), BUTTON_DOWN},
    [ACTION_LEFT] = {"left", N_("Left"), BUTTON_LEFT},
    [ACTION_RIGHT] = {"right", N_("Right"), BUTTON_RIGHT},
    [ACTION_ATTACK] = {"attack", N_("Attack"), BUTTON_ATTACK},
    /* Translators: each hero's own move. */
    [ACTION_SPECIAL] = {"special", N_("Special"), BUTTON_SPECIAL},
    /* Translators: the game's chief verb: to call a saucer's shot down on the place where one
       stands. */
    [ACTION_CALL] = {"call", N_("Call"), BUTTON_CALL},
    /* Translators: a short, quick dodge. */
    [ACTION_DASH] = {"dash", N_("Dash"), BUTTON_DASH},
    [ACTION_USE] = {"use_item", N_("Use item"), BUTTON_USE},
    [ACTION_NEXT] = {"next_item", N_("Next item"), BUTTON_NEXT},
    [ACTION_DROP] = {"put_down", N_("Put down"), BUTTON_DROP},
    /* Translators: to turn time back a few seconds. */
    [ACTION_REWIND] = {"rewind", N_("Rewind"), 0},
    [ACTION_PAUSE] = {"pause", N_("Pause"), 0},
    [ACTION_JOIN] = {"join", N_("Join, leave"), 0},
    [ACTION_UP_LEFT] = {"up_left", N_("Up left"), BUTTON_UP | BUTTON_LEFT},
    [ACTION_UP_RIGHT] = {"up_right", N_("Up right"), BUTTON_UP | BUTTON_RIGHT},
    [ACTION_DOWN_LEFT] = {"down_left", N_("Down left"), BUTTON_DOWN | BUTTON_LEFT},
    [ACTION_DOWN_RIGHT] = {"down_right", N_("Down right"), BUTTON_DOWN | BUTTON_RIGHT},
};

const char *const scheme_names[SCHEME_COUNT] = {"keys", "left_keys", "right_keys", "pad"};

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) (PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_##name)

/* The four verbs lie in a row, under the hand that does not steer: Z X C V, or J K L and the next.
 */
static const int32_t defaults[SCHEME_COUNT][ACTION_COUNT][BINDING_SLOTS] =
    {
        [SCHEME_KEYS] =
            {
                [ACTION_UP] = {KEY(UP), KEY(W), KEY(KP_8), KEY(8)},
                [ACTION_DOWN] = {KEY(DOWN), KEY(S), KEY(KP_2), KEY(2)},
                [ACTION_LEFT] = {KEY(LEFT), KEY(A), KEY(KP_4), KEY(4)},
                [ACTION_RIGHT] = {KEY(RIGHT), KEY(D), KEY(KP_6), KEY(6)},
                [ACTION_ATTACK] = {KEY(SPACE), KEY(J), KEY(Z)},
                [ACTION_SPECIAL] = {KEY(X), KEY(K)},
                [ACTION_CALL] = {KEY(C), KEY(L)},
                [ACTION_DASH] = {KEY(V), KEY(SEMICOLON), KEY(LSHIFT)},
                [ACTION_USE] = {KEY(F), KEY(M)},
                [ACTION_NEXT] = {KEY(Q), KEY(TAB)},
                [ACTION_DROP] = {KEY(E)},
                [ACTION_REWIND] = {KEY(R)},
                [ACTION_PAUSE] = {KEY(ESCAPE)},
                [ACTION_JOIN] = {KEY(F2)},
                [ACTION_UP_LEFT] = {KEY(KP_7), KEY(7)},
                [ACTION_UP_RIGHT] = {KEY(KP_9), KEY(9)},
                [ACTION_DOWN_LEFT] = {KEY(KP_1), KEY(1)},
                [ACTION_DOWN_RIGHT] = {KEY(KP_3), KEY(3)},
            },
        [SCHEME_LEFT_KEYS] =
            {
                [ACTION_UP] = {KEY(W)},
                [ACTION_DOWN] = {KEY(S)},
                [ACTION_LEFT] = {KEY(A)},
                [ACTION_RIGHT] = {KEY(D)},
                [ACTION_ATTACK] = {KEY(SPACE)},
                [ACTION_SPECIAL] = {KEY(X)},
                [ACTION_CALL] = {KEY(C)},
                [ACTION_DASH] = {KEY(V)},
                [ACTION_USE] = {KEY(F)},
                [ACTION_NEXT] = {KEY(Q)},
                [ACTION_DROP] = {KEY(E)},
                [ACTION_REWIND] = {KEY(R)},
                [ACTION_PAUSE] = {KEY(ESCAPE)},
                [ACTION_JOIN] = {KEY(F1)},
            },
        [SCHEME_RIGHT_KEYS] =
            {
                [ACTION_UP] = {KEY(UP), KEY(KP_8)},
                [ACTION_DOWN] = {KEY(DOWN), KEY(KP_2)},
                [ACTION_LEFT] = {KEY(LEFT), KEY(KP_4)},
                [ACTION_RIGHT] = {KEY(RIGHT), KEY(KP_6)},
                [ACTION_ATTACK] = {KEY(J)},
                [ACTION_SPECIAL] = {KEY(K)},
                [ACTION_CALL] = {KEY(L)},
                [ACTION_DASH] = {KEY(SEMICOLON)},
                [ACTION_USE] = {KEY(M)},
                [ACTION_NEXT] = {KEY(U)},
                [ACTION_DROP] = {KEY(O)},
                [ACTION_REWIND] = {KEY(I)},
                [ACTION_PAUSE] = {KEY(P)},
                [ACTION_JOIN] = {KEY(F2)},
                [ACTION_UP_LEFT] = {KEY(KP_7)},
                [ACTION_UP_RIGHT] = {KEY(KP_9)},
                [ACTION_DOWN_LEFT] = {KEY(KP_1)},
                [ACTION_DOWN_RIGHT] = {KEY(KP_3)},
            },
        [SCHEME_PAD] =
            {
                [ACTION_UP] = {PAD(DPAD_UP)},
                [ACTION_DOWN] = {PAD(DPAD_DOWN)},
                [ACTION_LEFT] = {PAD(DPAD_LEFT)},
                [ACTION_RIGHT] = {PAD(DPAD_RIGHT)},
                [ACTION_ATTACK] = {PAD(A)},
                [ACTION_SPECIAL] = {PAD(B)},
                [ACTION_CALL] = {PAD_RIGHT_TRIGGER},
                [ACTION_DASH] = {PAD_LEFT_TRIGGER},
                [ACTION_USE] = {PAD(X)},
                [ACTION_NEXT] = {PAD(Y)},
                [ACTION_DROP] = {PAD(RIGHTSHOULDER)},
                [ACTION_REWIND] = {PAD(LEFTSHOULDER)},
                [ACTION_PAUSE] = {PAD(START)},
                [ACTION_JOIN] = {PAD(BACK)},
            },
};

static const char *const pad_names[PAD_CODE_COUNT] = {
    [PAD(A)] = "A",
    [PAD(B)] = "B",
    [PAD(X)] = "X",
    [PAD(Y)] = "Y",
    [PAD(BACK)] = "Back",
    [PAD(GUIDE)] = "Guide",
    [PAD(START)] = "Start",
    [PAD(LEFTSTICK)] = "LS",
    [PAD(RIGHTSTICK)] = "RS",
    [PAD(LEFTSHOULDER)] = "LB",
    [PAD(RIGHTSHOULDER)] = "RB",
    [PAD(DPAD_UP)] = "Up",
    [PAD(DPAD_DOWN)] = "Down",
    [PAD(DPAD_LEFT)] = "Left",
    [PAD(DPAD_RIGHT)] = "Right",
    [PAD(MISC1)] = "Share",
    [PAD(PADDLE1)] = "P1",
    [PAD(PADDLE2)] = "P2",
    [PAD(PADDLE3)] = "P3",
    [PAD(PADDLE4)] = "P4",
    [PAD(TOUCHPAD)] = "Touchpad",
    [PAD_LEFT_TRIGGER] = "LT",
    [PAD_RIGHT_TRIGGER] = "RT",
};

/* Keys that SDL names by a sign that means something else in an INI file, or not uniquely. */
static const char *const spelled_keys[SDL_NUM_SCANCODES] = {
    [KEY(COMMA)] = "Comma",           [KEY(SEMICOLON)] = "Semicolon",   [KEY(NONUSHASH)] = "Hash",
    [KEY(NONUSBACKSLASH)] = "Less",   [KEY(KP_COMMA)] = "Keypad Comma", [KEY(MINUS)] = "Minus",
    [KEY(KP_MINUS)] = "Keypad Minus",
};

void bindings_reset(Bindings *bindings, Scheme scheme) {
    memcpy(bindings->codes[scheme], defaults[scheme], sizeof defaults[scheme]);
    memset(bindings->is_owed[scheme], 0, sizeof bindings->is_owed[scheme]);
}

bool bindings_has(const Bindings *bindings, Scheme scheme, Action action, int32_t code) {
    for (int32_t slot = 0; slot < BINDING_SLOTS && code != CODE_NONE; slot++) {
        if (bindings->codes[scheme][action][slot] == code) {
            return true;
        }
    }
    return false;
}

static bool is_key_bound(const Bindings *bindings, int32_t code) {
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT && scheme != SCHEME_PAD; action++) {
            if (bindings_has(bindings, scheme, action, code)) {
                return true;
            }
        }
    }
    return false;
}

SDL_Scancode bindings_key_code(const Bindings *bindings, const SDL_Keysym *key) {
    const bool is_escape =
        key->sym == SDLK_ESCAPE && !is_key_bound(bindings, (int32_t)key->scancode);
    return is_escape ? KEY(ESCAPE) : key->scancode;
}

int32_t bindings_first(const Bindings *bindings, Scheme scheme, Action action) {
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (bindings->codes[scheme][action][slot] != CODE_NONE) {
            return bindings->codes[scheme][action][slot];
        }
    }
    return CODE_NONE;
}

static bool is_half(Scheme scheme) {
    return scheme == SCHEME_LEFT_KEYS || scheme == SCHEME_RIGHT_KEYS;
}

bool bindings_conflict(const Bindings *bindings, Scheme scheme, Action action, int32_t code,
                       Scheme *other_scheme, Action *other_action) {
    for (Scheme rival = 0; rival < SCHEME_COUNT; rival++) {
        if (rival != scheme && !(is_half(rival) && is_half(scheme))) {
            continue;
        }
        for (Action use = 0; use < ACTION_COUNT; use++) {
            if ((rival != scheme || use != action) && bindings_has(bindings, rival, use, code)) {
                *other_scheme = rival;
                *other_action = use;
                return true;
            }
        }
    }
    return false;
}

static void take_from(Bindings *bindings, Scheme scheme, Action action, int32_t code) {
    int32_t *codes = bindings->codes[scheme][action];
    int32_t kept = 0;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const int32_t held = codes[slot];
        codes[slot] = CODE_NONE;
        if (held != code && held != CODE_NONE) {
            codes[kept++] = held;
        }
    }
    bindings->is_owed[scheme][action] = kept == 0;
}

void bindings_yield(Bindings *bindings, Scheme scheme, Action action) {
    for (int32_t slot = BINDING_SLOTS - 1; slot >= 0; slot--) {
        const int32_t code = bindings->codes[scheme][action][slot];
        Scheme rival = scheme;
        Action use = action;
        if (bindings_conflict(bindings, scheme, action, code, &rival, &use)) {
            take_from(bindings, scheme, action, code);
        }
    }
}

void bindings_give(Bindings *bindings, Scheme scheme, Action action, int32_t code) {
    Scheme rival = scheme;
    Action use = action;
    while (bindings_conflict(bindings, scheme, action, code, &rival, &use)) {
        take_from(bindings, rival, use, code);
    }
    bindings->codes[scheme][action][0] = code;
    bindings->is_owed[scheme][action] = false;
}

static CodeName name_of(const char *text) {
    CodeName name;
    text_copy(name.text, sizeof name.text, text);
    return name;
}

CodeName code_name(Scheme scheme, int32_t code) {
    if (code == CODE_NONE) {
        return name_of("none");
    }
    const char *known = scheme == SCHEME_PAD ? pad_names[code] : spelled_keys[code];
    if (known == NULL && scheme != SCHEME_PAD && code <= KEY(F24)) {
        known = SDL_GetScancodeName((SDL_Scancode)code);
    }
    if (known == NULL && code >= KEY(LCTRL) && code <= KEY(RGUI)) {
        known = SDL_GetScancodeName((SDL_Scancode)code);
    }
    CodeName name = name_of(known == NULL ? "" : known);
    if (name.text[0] == '\0') {
        snprintf(name.text, sizeof name.text, "Key %d", code);
    }
    return name;
}

int32_t code_find(Scheme scheme, const char *name) {
    const int32_t count = scheme == SCHEME_PAD ? PAD_CODE_COUNT : SDL_NUM_SCANCODES;
    for (int32_t code = 1; code < count; code++) {
        if (text_same_name(name, code_name(scheme, code).text)) {
            return code;
        }
    }
    if (scheme != SCHEME_PAD && text_same_name(name, "Enter")) {
        return KEY(RETURN);
    }
    return scheme != SCHEME_PAD && text_same_name(name, "Esc") ? KEY(ESCAPE) : CODE_NONE;
}

/* Other keys go by what is printed on most keyboards. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): NC_ joins two literals on purpose
static const char *const key_words[SDL_NUM_SCANCODES] = {
    /* Translators: the names of keys, of at most 14 letters. */
    [KEY(SPACE)] = NC_("key", "Space"),        [KEY(UP)] = NC_("key", "Up"),
    [KEY(DOWN)] = NC_("key", "Down"),          [KEY(LEFT)] = NC_("key", "Left"),
    [KEY(RIGHT)] = NC_("key", "Right"),        [KEY(LSHIFT)] = NC_("key", "Left Shift"),
    [KEY(RSHIFT)] = NC_("key", "Right Shift"), [KEY(LCTRL)] = NC_("key", "Left Ctrl"),
    [KEY(RCTRL)] = NC_("key", "Right Ctrl"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

CodeName code_label(Scheme scheme, int32_t code) {
    if (code == CODE_NONE) {
        return name_of("-");
    }
    if (scheme == SCHEME_PAD) {
        return code_name(scheme, code);
    }
    if (code == KEY(ESCAPE) || code == KEY(RETURN)) {
        return name_of(code == KEY(ESCAPE) ? "Esc" : "Enter");
    }
    if (key_words[code] != NULL) {
        return name_of(_(key_words[code]));
    }
    if (code >= KEY(KP_1) && code <= KEY(KP_0)) {
        CodeName name;
        /* Translators: a key of the number pad. At most 14 letters. */
        snprintf(name.text, sizeof name.text, _("Keypad %d"), (code - KEY(KP_1) + 1) % 10);
        return name;
    }
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)code);
    const bool is_character = key > ' ' && (key & SDLK_SCANCODE_MASK) == 0;
    return is_character ? name_of(SDL_GetKeyName(key)) : code_name(scheme, code);
}

CodeName movement_label(const Bindings *bindings, Scheme scheme, int32_t slot) {
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    if (scheme == SCHEME_PAD) {
        /* Translators: of a game pad. */
        return name_of(slot == 0 ? _("Stick") : (slot == 1 ? _("D-pad") : ""));
    }
    CodeName names[COUNT_OF(order)];
    bool are_arrows = true;
    bool are_keypad = true;
    bool are_unbound = true;
    const char *gap = "";
    for (int32_t index = 0; index < COUNT_OF(order); index++) {
        const int32_t code = bindings->codes[scheme][order[index]][slot];
        uint32_t letter = 0;
        names[index] = code_label(scheme, code);
        are_arrows &= code == defaults[SCHEME_KEYS][order[index]][0];
        are_keypad &= code == defaults[SCHEME_KEYS][order[index]][2];
        are_unbound &= code == CODE_NONE;
        gap = names[index].text[utf8_decode(names[index].text, &letter)] != '\0' ? " " : gap;
    }
    if (are_arrows || are_keypad || are_unbound) {
        return name_of(are_arrows ? _("Arrows") : (are_keypad ? _("Keypad") : ""));
    }
    char all[sizeof names + COUNT_OF(order)];
    snprintf(all, sizeof all, "%s%s%s%s%s%s%s", names[0].text, gap, names[1].text, gap,
             names[2].text, gap, names[3].text);
    return name_of(all);
}
