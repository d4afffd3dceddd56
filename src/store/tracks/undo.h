/* A trick shot's past: the World as each action left it. */
#pragma once

#include "sim/world.h"

/* Starts as {0}. */
typedef struct UndoStack {
    Buffer snapshots; /* a pointer to each, the oldest first */
} UndoStack;

/* Call with the first World, and after each step. False if memory runs out. */
bool undo_note(UndoStack *stack, const World *world);

bool undo_is_possible(const UndoStack *stack, const World *world);

/* Takes back the action that is under way, or else the last. It must be possible. */
void undo_action(UndoStack *stack, World *world);

void undo_clear(UndoStack *stack);
