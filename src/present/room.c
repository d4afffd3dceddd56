#include "present/room.h"

#include "present/stage/arsenal.h"

enum {
    UNDER_FEET = 14 /* takes in a hero's gauges */
};

void room_add(Room *room, Rect place) {
    if (room->count < ROOM_CAPACITY) {
        room->taken[room->count++] = place;
    }
}

Room room_of_frame(const Frame *frame) {
    Room room = {0};
    for (int32_t i = 0; i < frame->scene->actor_count; i++) {
        const SceneActor *actor = &frame->scene->actors[i];
        if (actor->player >= 0 || frame_kind(frame, actor->kind)->is_boss) {
            const Figure figure = figure_of(frame, i);
            const int32_t half = figure.sprites->half_width;
            const int32_t top = figure.sprites->top + (figure.family == FAMILY_HERO) * QUEUE_HEIGHT;
            const int32_t below = figure.family == FAMILY_UFO ? top : UNDER_FEET;
            room_add(&room, (Rect){figure.at.x - half, figure.at.y - top, 2 * half, top + below});
        }
    }
    return room;
}

bool room_take(Room *room, Rect place) {
    for (int32_t i = 0; i < room->count; i++) {
        if (rect_overlap(room->taken[i], place).width > 0) {
            return false;
        }
    }
    room_add(room, place);
    return true;
}

Rect room_take_near(Room *room, Rect place, int32_t step, Rect bounds) {
    for (int32_t i = 0; i * step < 2 * bounds.height; i++) {
        Rect moved = place;
        moved.y += (i + 1) / 2 * (i % 2 == 0 ? step : -step);
        const bool fits = moved.y >= bounds.y && moved.y + moved.height <= bounds.y + bounds.height;
        if ((i == 0 || fits) && room_take(room, moved)) {
            return moved;
        }
    }
    return place;
}
