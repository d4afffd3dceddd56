#include "store/tracks/undo.h"

#include <stdlib.h>

#include "sim/goals/trick.h"

static int32_t depth(const UndoStack *stack) {
    return ROW_COUNT(World *, stack->snapshots);
}

static World *newest(const UndoStack *stack) {
    return ROWS(World *, stack->snapshots)[depth(stack) - 1];
}

static void pop(UndoStack *stack) {
    free(newest(stack));
    KEEP_ROWS(World *, stack->snapshots, depth(stack) - 1);
}

static bool has_acted_since(const World *world, const World *snapshot) {
    return world->level.trick.actions > snapshot->level.trick.actions;
}

bool undo_note(UndoStack *stack, const World *world) {
    if (!trick_is_at_rest(world) || !world_is_running(world) ||
        (depth(stack) > 0 && !has_acted_since(world, newest(stack)))) {
        return true;
    }
    World *snapshot = world_snapshot(world);
    if (snapshot == NULL) {
        return false;
    }
    buffer_append(&stack->snapshots, (const void *)&snapshot, sizeof(World *));
    if (stack->snapshots.failed) {
        free(snapshot);
    }
    return !stack->snapshots.failed; /* NOLINT(clang-analyzer-unix.Malloc) */
}

bool undo_is_possible(const UndoStack *stack, const World *world) {
    return depth(stack) > 1 || (depth(stack) == 1 && has_acted_since(world, newest(stack)));
}

void undo_action(UndoStack *stack, World *world) {
    if (!has_acted_since(world, newest(stack))) {
        pop(stack);
    }
    world_restore(world, newest(stack));
}

void undo_clear(UndoStack *stack) {
    while (depth(stack) > 0) {
        pop(stack);
    }
    buffer_free(&stack->snapshots);
}
