/* A settings file from before Call and Dash names keys that those two now have. */
#pragma once

#include "app/input/bindings.h"

/* The actions that a settings file has a line for. */
typedef struct BindingLines {
    bool has[SCHEME_COUNT][ACTION_COUNT];
} BindingLines;

/* Call with a file read over the defaults. What the player never changed gets today's keys, but
 * none that they have put to another use. */
void old_layout_update(Bindings *bindings, BindingLines lines);

/* Whether old_layout_update may give this action other keys than the file does. */
bool old_layout_differs(Scheme scheme, Action action);
