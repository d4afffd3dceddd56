#include "app/input/old_layout.h"

#include <string.h>

#include "base/geometry.h"

typedef struct OldBinding {
    Scheme scheme;
    Action action;
    int32_t codes[BINDING_SLOTS];
} OldBinding;

/* The defaults of release 1.0 that have changed. */
static const OldBinding old_bindings[] = {
    {SCHEME_KEYS, ACTION_USE, {SDL_SCANCODE_C, SDL_SCANCODE_L}},
    {SCHEME_LEFT_KEYS, ACTION_USE, {SDL_SCANCODE_C}},
    {SCHEME_RIGHT_KEYS, ACTION_USE, {SDL_SCANCODE_L}},
    {SCHEME_PAD, ACTION_ATTACK, {PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_A, PAD_RIGHT_TRIGGER}},
    {SCHEME_PAD, ACTION_SPECIAL, {PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_B, PAD_LEFT_TRIGGER}},
};

bool old_layout_differs(Scheme scheme, Action action) {
    for (int32_t index = 0; index < COUNT_OF(old_bindings); index++) {
        if (old_bindings[index].scheme == scheme && old_bindings[index].action == action) {
            return true;
        }
    }
    return action == ACTION_CALL || action == ACTION_DASH;
}

static void drop_old_default(Bindings *bindings, BindingLines *lines, const OldBinding *old) {
    int32_t *codes = bindings->codes[old->scheme][old->action];
    bool *has_line = lines->has[old->scheme];
    /* A file that names both of the new actions was written knowing of them. */
    const bool is_current = has_line[ACTION_CALL] && has_line[ACTION_DASH];
    if (!is_current && memcmp(codes, old->codes, sizeof old->codes) == 0) {
        Bindings usual;
        bindings_reset(&usual, old->scheme);
        memcpy(codes, usual.codes[old->scheme][old->action], sizeof old->codes);
        has_line[old->action] = false;
    }
}

void old_layout_update(Bindings *bindings, BindingLines lines) {
    for (int32_t index = 0; index < COUNT_OF(old_bindings); index++) {
        drop_old_default(bindings, &lines, &old_bindings[index]);
    }
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (!lines.has[scheme][action] && old_layout_differs(scheme, action)) {
                bindings_yield(bindings, scheme, action);
            }
        }
    }
}
