/* What a key, a pad or the mouse means to a menu. */
#pragma once

#include "app/input/devices.h"

typedef enum Command {
    COMMAND_NONE, /* a press that means nothing to menus */
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_ERASE,
    COMMAND_COPY,
    COMMAND_PASTE,
    COMMAND_TEXT,  /* only after SDL_StartTextInput */
    COMMAND_POINT, /* the mouse moved */
    COMMAND_DRAG,  /* with its button down */
    COMMAND_CLICK,
} Command;

typedef struct Gesture {
    Command command;
    int32_t device; /* DEVICE_NONE for the mouse */
    int32_t code;   /* the key or button, or CODE_NONE */
    bool repeated;  /* it is being held */
    Point pointer;  /* on the canvas */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Gesture;

/* The arrows, Enter, Space and Esc, and a pad's A and B, work however the game's keys are bound. */
Gesture gesture_of_change(Change change, const Devices *devices, const Bindings *bindings);

/* Copy or paste, by Ctrl+C and Ctrl+V or by Ctrl+Insert and Shift+Insert; or COMMAND_NONE. */
Command gesture_shortcut(const SDL_KeyboardEvent *event);

/* Makes a held stick or d-pad repeat, as a held key does by itself. Starts as {0}. */
typedef struct Repeater {
    Gesture gesture;
    int32_t ticks;
} Repeater;

void repeater_note(Repeater *repeater, const Gesture *gesture);

/* Call once a tick. Returns whether `repeater->gesture` is due again. */
bool repeater_tick(Repeater *repeater, const Devices *devices);
