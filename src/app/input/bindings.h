/* Which keys and pad buttons do what. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <SDL.h>

typedef enum Action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ATTACK,
    ACTION_SPECIAL,
    ACTION_CALL,
    ACTION_DASH,
    ACTION_USE,
    ACTION_NEXT,
    ACTION_DROP,
    ACTION_REWIND,
    ACTION_PAUSE,
    ACTION_JOIN,
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_COUNT,
} Action;

typedef struct ActionInfo {
    const char *name, *title;
    int32_t buttons; /* what it holds down in the simulation */
} ActionInfo;

extern const ActionInfo action_infos[ACTION_COUNT];

typedef enum Scheme {
    SCHEME_KEYS,       /* one player has the whole keyboard */
    SCHEME_LEFT_KEYS,  /* two share it */
    SCHEME_RIGHT_KEYS, /* likewise */
    SCHEME_PAD,
    SCHEME_COUNT,
} Scheme;

extern const char *const scheme_names[SCHEME_COUNT];

/* A code is a scancode, so that a key is known by its place whatever the layout prints on it,
 * or under SCHEME_PAD one of these. */
enum {
    CODE_NONE = 0,
    PAD_FIRST_BUTTON = 1, /* plus an SDL_GameControllerButton */
    PAD_LEFT_TRIGGER = PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    PAD_RIGHT_TRIGGER,
    PAD_CODE_COUNT,
};

enum {
    BINDING_SLOTS = 4,
    CODE_NAME_BYTES = 32,
};

typedef struct Bindings {
    int32_t codes[SCHEME_COUNT][ACTION_COUNT][BINDING_SLOTS];
    /* Its keys went to other actions, so the player is asked for one when it is first needed. */
    bool is_owed[SCHEME_COUNT][ACTION_COUNT];
} Bindings;

typedef struct CodeName {
    char text[CODE_NAME_BYTES];
} CodeName;

void bindings_reset(Bindings *bindings, Scheme scheme);
bool bindings_has(const Bindings *bindings, Scheme scheme, Action action, int32_t code);

/* A key's code is its place, except that a key which the layout has made Esc is Esc. One that the
 * player has given a use under its own name keeps that. */
SDL_Scancode bindings_key_code(const Bindings *bindings, const SDL_Keysym *key);

/* The first code that is bound, or CODE_NONE. */
int32_t bindings_first(const Bindings *bindings, Scheme scheme, Action action);

/* Another use of the same code, or false. The two halves of the keyboard can clash too. */
bool bindings_conflict(const Bindings *bindings, Scheme scheme, Action action, int32_t code,
                       Scheme *other_scheme, Action *other_action);

/* Takes from the action each code that has another use. */
void bindings_yield(Bindings *bindings, Scheme scheme, Action action);

/* Gives the code to the action, in its first slot, and takes it from its other uses. */
void bindings_give(Bindings *bindings, Scheme scheme, Action action, int32_t code);

/* The name in the settings file: that of the key in the same place on a US keyboard. */
CodeName code_name(Scheme scheme, int32_t code);
int32_t code_find(Scheme scheme, const char *name); /* CODE_NONE if there is none */

/* What is printed on it in the player's layout. */
CodeName code_label(Scheme scheme, int32_t code);

/* One name for the four directions in a slot, such as "WASD" or "Arrows"; empty if it has none. */
CodeName movement_label(const Bindings *bindings, Scheme scheme, int32_t slot);
