#include "net/rollback/smoothing.h"

#include <string.h>

enum {
    KEPT_PERCENT = 75,           /* of an offset, each tick */
    LONGEST_GLIDE = 4 * TILE_PX, /* a larger correction is shown at once */
};

typedef struct ShownActor {
    SceneActor actor; /* as the guess had it */
    Point body;       /* where its entity was then */
    Point offset;     /* from where it is to where it is drawn */
} ShownActor;

static Point add_offset(Point offset, Point was, Point is) {
    const Point sum = point_add(offset, point_sub(was, is));
    return point_steps(sum, (Point){0, 0}) <= LONGEST_GLIDE ? sum : (Point){0, 0};
}

static Point shrink(Point offset) {
    return (Point){offset.x * KEPT_PERCENT / 100, offset.y * KEPT_PERCENT / 100};
}

void smoothing_absorb(Smoothing *smoothing, const World *guess) {
    for (int32_t i = 0; i < ROW_COUNT(ShownActor, smoothing->shown); i++) {
        ShownActor *shown = &ROWS(ShownActor, smoothing->shown)[i];
        const Entity *entity = entity_peek(guess, shown->actor.id);
        if (entity != NULL && entity->kind == shown->actor.kind) {
            shown->offset = add_offset(shown->offset, shown->body, entity->body.at);
            shown->body = entity->body.at;
        }
    }
    const Point view = {guess->view.x, guess->view.y};
    smoothing->view_offset = add_offset(smoothing->view_offset, smoothing->view, view);
    smoothing->view = view;
}

/* Actors keep their order, so the search starts where the last one ended. */
static Point offset_of(const Buffer *last_shown, const SceneActor *actor, int32_t *start) {
    const int32_t count = ROW_COUNT(ShownActor, *last_shown);
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = (*start + i) % count;
        const ShownActor *shown = &ROWS(ShownActor, *last_shown)[index];
        if (shown->actor.id == actor->id) {
            *start = index + 1;
            return shown->offset;
        }
    }
    return (Point){0, 0};
}

static void show_living(Smoothing *smoothing, const Rollback *rollback) {
    const World *sure = rollback->run.world;
    int32_t start = 0;
    for (int32_t i = 0; i < smoothing->scene.actor_count; i++) {
        ShownActor shown = {.actor = smoothing->scene.actors[i]};
        const Entity *confirmed = entity_peek(sure, shown.actor.id);
        const Entity *entity = entity_peek(rollback->guess, shown.actor.id);
        shown.body = entity != NULL ? entity->body.at : shown.actor.at;
        shown.offset = shrink(offset_of(&smoothing->last_shown, &shown.actor, &start));
        if (shown.actor.pose == POSE_DEATH && confirmed != NULL && confirmed->pose != POSE_DEATH) {
            shown.actor.pose = POSE_HURT;
        }
        buffer_append(&smoothing->shown, &shown, sizeof shown);
    }
}

static void show_dying(Smoothing *smoothing, const Rollback *rollback) {
    for (int32_t i = 0; i < ROW_COUNT(ShownActor, smoothing->last_shown); i++) {
        ShownActor shown = ROWS(ShownActor, smoothing->last_shown)[i];
        const Entity *confirmed = entity_peek(rollback->run.world, shown.actor.id);
        if (confirmed != NULL && entity_peek(rollback->guess, shown.actor.id) == NULL &&
            (entity_is(confirmed, FAMILY_MONSTER) || entity_is(confirmed, FAMILY_UFO))) {
            shown.actor.pose = POSE_HURT;
            shown.actor.looks |= LOOK_FLASH;
            shown.actor.mark = (Mark){0};
            buffer_append(&smoothing->shown, &shown, sizeof shown);
        }
    }
}

static void place_actors(Smoothing *smoothing) {
    buffer_truncate(&smoothing->actors, 0);
    for (int32_t i = 0; i < ROW_COUNT(ShownActor, smoothing->shown); i++) {
        const ShownActor *shown = &ROWS(ShownActor, smoothing->shown)[i];
        SceneActor actor = shown->actor;
        actor.at = point_add(actor.at, shown->offset);
        buffer_append(&smoothing->actors, &actor, sizeof actor);
    }
    smoothing->scene.actors = ROWS(SceneActor, smoothing->actors);
    smoothing->scene.actor_count = ROW_COUNT(SceneActor, smoothing->actors);
}

static void place_view(Smoothing *smoothing) {
    Rect *view = &smoothing->scene.view;
    smoothing->view = (Point){view->x, view->y};
    smoothing->view_offset = shrink(smoothing->view_offset);
    view->x += smoothing->view_offset.x;
    view->y += smoothing->view_offset.y;
}

/* Only the gauges that answer a button are the guess's. */
static void confirm_hud(Smoothing *smoothing, const World *sure) {
    Scene confirmed;
    world_scene(sure, &confirmed, &smoothing->sure_actors);
    Hud *hud = &smoothing->scene.hud;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        ScenePlayer *player = &confirmed.hud.players[seat];
        if (player->health > 0 && hud->players[seat].health > 0) {
            *player = hud->players[seat];
        }
    }
    memcpy(confirmed.hud.queue, hud->queue, sizeof hud->queue);
    confirmed.hud.next_charge_percent = hud->next_charge_percent;
    confirmed.hud.rewinds_left = 0;
    *hud = confirmed.hud;
}

const Scene *smoothing_scene(Smoothing *smoothing, const Rollback *rollback) {
    const Buffer spare = smoothing->last_shown;
    smoothing->last_shown = smoothing->shown;
    smoothing->shown = spare;
    buffer_truncate(&smoothing->shown, 0);
    if (smoothing->depth != rollback->guess->run.depth) {
        smoothing->depth = rollback->guess->run.depth;
        smoothing->view_offset = (Point){0, 0};
        buffer_truncate(&smoothing->last_shown, 0);
    }
    world_scene(rollback->guess, &smoothing->scene, &smoothing->actors);
    smoothing->scene.content = rollback->run.content;
    show_living(smoothing, rollback);
    show_dying(smoothing, rollback);
    place_actors(smoothing);
    place_view(smoothing);
    confirm_hud(smoothing, rollback->run.world);
    return &smoothing->scene;
}

void smoothing_free(Smoothing *smoothing) {
    buffer_free(&smoothing->actors);
    buffer_free(&smoothing->sure_actors);
    buffer_free(&smoothing->shown);
    buffer_free(&smoothing->last_shown);
    smoothing->depth = 0;
}
