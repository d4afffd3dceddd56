#include "app/input/gesture.h"

enum {
    REPEAT_DELAY_TICKS = 24,
    REPEAT_GAP_TICKS = 6,
};

static Command fixed_key_command(int32_t code) {
    switch (code) {
    case SDL_SCANCODE_UP:
        return COMMAND_UP;
    case SDL_SCANCODE_DOWN:
        return COMMAND_DOWN;
    case SDL_SCANCODE_LEFT:
        return COMMAND_LEFT;
    case SDL_SCANCODE_RIGHT:
        return COMMAND_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
        return COMMAND_CONFIRM;
    case SDL_SCANCODE_ESCAPE:
        return COMMAND_BACK;
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_DELETE:
        return COMMAND_ERASE;
    default:
        return COMMAND_NONE;
    }
}

static Command key_command(const Bindings *bindings, int32_t code) {
    static const Command by_action[ACTION_COUNT] = {
        [ACTION_UP] = COMMAND_UP,          [ACTION_DOWN] = COMMAND_DOWN,
        [ACTION_LEFT] = COMMAND_LEFT,      [ACTION_RIGHT] = COMMAND_RIGHT,
        [ACTION_ATTACK] = COMMAND_CONFIRM,
    };
    Command command = fixed_key_command(code);
    for (Action action = 0; action < ACTION_COUNT && command == COMMAND_NONE; action++) {
        if (bindings_has(bindings, SCHEME_KEYS, action, code)) {
            command = by_action[action];
        }
    }
    return command;
}

static Command pad_command(int32_t code) {
    switch (code - PAD_FIRST_BUTTON) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return COMMAND_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return COMMAND_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return COMMAND_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return COMMAND_RIGHT;
    case SDL_CONTROLLER_BUTTON_A:
        return COMMAND_CONFIRM;
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_START:
        return COMMAND_BACK;
    case SDL_CONTROLLER_BUTTON_X:
        return COMMAND_ERASE;
    default:
        return COMMAND_NONE;
    }
}

/* A diagonal could mean either of two things, so it means nothing. */
static Command lean_command(Point lean) {
    if (lean.x != 0 && lean.y == 0) {
        return lean.x < 0 ? COMMAND_LEFT : COMMAND_RIGHT;
    }
    if (lean.y != 0 && lean.x == 0) {
        return lean.y < 0 ? COMMAND_UP : COMMAND_DOWN;
    }
    return COMMAND_NONE;
}

Gesture gesture_of_change(Change change, const Devices *devices, const Bindings *bindings) {
    Gesture gesture = {
        .device = change.device, .code = change.code, .repeated = change.type == CHANGE_REPEATED};
    if (change.type == CHANGE_LEANED) {
        gesture.command = lean_command(devices->pads[change.device].lean);
    } else if (change.device == DEVICE_KEYBOARD) {
        gesture.command = key_command(bindings, change.code);
    } else {
        gesture.command = pad_command(change.code);
    }
    /* Or a held key would run through one screen after another. */
    if (gesture.repeated &&
        (gesture.command == COMMAND_CONFIRM || gesture.command == COMMAND_BACK)) {
        gesture.command = COMMAND_NONE;
    }
    return gesture;
}

/* A shortcut goes by the letter on the key, or by its place if the letter is not a Latin one. */
static bool is_letter_key(const SDL_Keysym *key, SDL_Keycode letter, SDL_Scancode place) {
    return key->sym == letter || (key->sym > SDLK_DELETE && key->scancode == place);
}

Command gesture_shortcut(const SDL_KeyboardEvent *event) {
    const SDL_Keysym *key = &event->keysym;
    const bool has_control = (key->mod & KMOD_CTRL) != 0;
    const bool is_insert = key->scancode == SDL_SCANCODE_INSERT;
    if (event->repeat != 0) {
        return COMMAND_NONE;
    }
    if (has_control && (is_insert || is_letter_key(key, SDLK_c, SDL_SCANCODE_C))) {
        return COMMAND_COPY;
    }
    const bool is_paste = is_insert ? (key->mod & KMOD_SHIFT) != 0
                                    : has_control && is_letter_key(key, SDLK_v, SDL_SCANCODE_V);
    return is_paste ? COMMAND_PASTE : COMMAND_NONE;
}

void repeater_note(Repeater *repeater, const Gesture *gesture) {
    const bool is_pad = gesture->device != DEVICE_NONE && gesture->device != DEVICE_KEYBOARD;
    *repeater = (Repeater){0};
    if (is_pad && gesture->command >= COMMAND_UP && gesture->command <= COMMAND_RIGHT) {
        repeater->gesture = *gesture;
        repeater->gesture.repeated = true;
    }
}

bool repeater_tick(Repeater *repeater, const Devices *devices) {
    const Gesture *gesture = &repeater->gesture;
    if (!gesture->repeated) {
        return false;
    }
    const Pad *pad = &devices->pads[gesture->device];
    const bool held = gesture->code == CODE_NONE ? lean_command(pad->lean) == gesture->command
                                                 : pad->switches[gesture->code].held;
    if (!held) {
        *repeater = (Repeater){0};
        return false;
    }
    repeater->ticks++;
    return repeater->ticks >= REPEAT_DELAY_TICKS && repeater->ticks % REPEAT_GAP_TICKS == 0;
}
