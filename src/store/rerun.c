/* Playing a replay's input track: to verify it, and to take over from it. */
#include <string.h>

#include "base/translatable.h"
#include "run/shipped.h"
#include "store/format/table.h"
#include "store/snapshot/snapshot.h"
#include "store/tracks/info.h"
#include "store/tracks/replay_reader.h"

typedef struct Rerun {
    const Replay *replay;
    Source source;
    Run run;
    int32_t frame;
    const BlockEntry *entry; /* whose steps are unpacked */
    Buffer steps, room;
} Rerun;

bool replay_is_current(const Replay *replay) {
    return replay->info.rules_revision == RULES_REVISION && replay->names.are_todays;
}

bool replay_ends_at(const Replay *replay, const World *world) {
    const Digest hash = {replay->info.hash_low, replay->info.hash_high};
    return replay_is_current(replay) && replay->info.last_tick == world->run.tick &&
           digest_value(hash) == world_hash(world);
}

static bool read_steps(Rerun *rerun, const BlockEntry *entry) {
    Source *source = &rerun->source;
    Reader contents;
    rerun->entry = entry;
    return chunk_open(source, entry->steps, &rerun->room, &contents) &&
           table_read_rows(source, &contents, &step_schema, entry->length, &rerun->steps) &&
           (ROW_COUNT(Step, rerun->steps) == entry->length ||
            source_impossible(source, "a block has too few inputs"));
}

static bool rerun_open(Rerun *rerun, const Replay *replay, Error *error) {
    *rerun =
        (Rerun){.replay = replay,
                .source = {.name = replay->name.text, .error = error, .content = replay->content}};
    Reader contents;
    return chunks_open(&rerun->source, &replay->chunks, start_chunk, &rerun->room, &contents) &&
           snapshot_read(&rerun->source, contents, &rerun->run) &&
           read_steps(rerun, ROWS(BlockEntry, replay->entries));
}

static const Step *last_step(const Rerun *rerun) {
    return &ROWS(Step, rerun->steps)[rerun->frame - rerun->entry->first_frame];
}

static bool rerun_step(Rerun *rerun) {
    const bool leaves_block = ++rerun->frame == rerun->entry->first_frame + rerun->entry->length;
    return (!leaves_block || read_steps(rerun, rerun->entry + 1)) &&
           run_step(&rerun->run, &last_step(rerun)->input, rerun->source.error);
}

static bool hash_holds(const Rerun *rerun) {
    const Step *step = last_step(rerun);
    const uint64_t hash = (uint64_t)step->hash_high << 32 | step->hash_low;
    return hash == 0 || hash == world_hash(rerun->run.world);
}

static int32_t tick_of(const Rerun *rerun) {
    return rerun->replay->info.first_tick + rerun->frame;
}

static bool report_difference(const Rerun *rerun, const char *what) {
    return error_at(rerun->source.error, rerun->source.name, 0,
                    "differs at tick %d: its inputs do not give its %s", tick_of(rerun), what);
}

static void rerun_close(Rerun *rerun) {
    run_close(&rerun->run);
    buffer_free(&rerun->steps);
    buffer_free(&rerun->room);
}

bool replay_take_over(const Replay *replay, int32_t frame, Run *run, Error *error) {
    if (!replay_is_current(replay)) {
        return error_at(
            error, replay->name.text, 0,
            replay->info.rules_revision < RULES_REVISION
                ? M_("recorded under older rules, so it can only be watched")
                : M_("its pack is gone or has other things now, so it can only be watched"));
    }
    Rerun rerun;
    bool ok = rerun_open(&rerun, replay, error);
    while (ok && rerun.frame < int_min(frame, replay_last_frame(replay))) {
        ok = rerun_step(&rerun) && (hash_holds(&rerun) || report_difference(&rerun, "hash"));
    }
    if (ok) {
        *run = rerun.run;
        rerun.run = (Run){0};
    }
    rerun_close(&rerun);
    return ok;
}

static bool same_rows(const void *a, const void *b, int32_t count, size_t size) {
    return count == 0 || memcmp(a, b, (size_t)count * size) == 0;
}

/* `last_revision` is of the terrain when its cells were last compared. */
static bool shows_the_same(const Replay *replay, const Scene *scene, Events events,
                           int32_t last_revision) {
    const Scene *shown = &replay->scene;
    const Terrain *land = &scene->terrain;
    const ReplayFrame expected = frame_of(scene, events);
    const ReplayFrame found = frame_of(shown, replay->events);
    const int32_t cells = land->revision != last_revision ? land->width * land->height : 0;
    return memcmp(&expected, &found, sizeof found) == 0 &&
           same_rows(scene->actors, shown->actors, found.actor_count, sizeof(SceneActor)) &&
           same_rows(events.items, replay->events.items, found.event_count, sizeof(Event)) &&
           land->width == shown->terrain.width && land->height == shown->terrain.height &&
           same_rows(land->cells, shown->terrain.cells, cells, sizeof(Cell));
}

/* Both return what differs, or null. */
static const char *compare_frame(Rerun *rerun, Scene *scene) {
    const int32_t last_revision = scene->terrain.revision;
    run_scene(&rerun->run, scene);
    if (!shows_the_same(rerun->replay, scene, run_events(&rerun->run), last_revision)) {
        return "scene";
    }
    return hash_holds(rerun) ? NULL : "hash";
}

static const char *compare_result(const Rerun *rerun, ReplayInfo *info) {
    const ReplayInfo *claimed = &rerun->replay->info;
    info_end(info, rerun->run.world);
    info->time = claimed->time;
    info->is_stock = claimed->is_stock; /* a later release may know more as stock */
    if (info->score != claimed->score) {
        return "score";
    }
    return memcmp(info, claimed, sizeof *info) == 0 ? NULL : "result";
}

static bool resimulate(Replay *replay, Rerun *rerun, Verdict *verdict, Error *error) {
    Scene scene = {.terrain = {.revision = -1}};
    ReplayInfo info;
    info_begin(&info, rerun->run.world);
    for (;;) {
        if (!replay_seek(replay, rerun->frame, error)) {
            return false;
        }
        const bool is_last = rerun->frame == replay_last_frame(replay);
        const char *difference = compare_frame(rerun, &scene);
        difference = difference == NULL && is_last ? compare_result(rerun, &info) : difference;
        if (difference != NULL) {
            verdict->differs_at = tick_of(rerun);
            return report_difference(rerun, difference);
        }
        if (is_last || !rerun_step(rerun)) {
            return is_last;
        }
    }
}

/* All that can be known of a replay under other rules is that it plays, and to its stated score. */
static bool play_through(Replay *replay, Error *error) {
    for (int32_t i = 0; i < ROW_COUNT(BlockEntry, replay->entries); i++) {
        const BlockEntry *entry = &ROWS(BlockEntry, replay->entries)[i];
        if (!replay_seek(replay, entry->first_frame + entry->length - 1, error)) {
            return false;
        }
    }
    return replay->scene.hud.score == replay->info.score ||
           error_at(error, replay->name.text, 0, "its last scene does not show its score");
}

static bool is_same_pack(const Replay *replay) {
    return strcmp(replay->info.pack, replay->content->pack_name) == 0;
}

bool replay_verify(Replay *replay, Verdict *verdict, Error *error) {
    *verdict = (Verdict){.resimulated = replay_is_current(replay), .differs_at = -1};
    Rerun rerun;
    bool ok = rerun_open(&rerun, replay, error);
    verdict->is_stock = ok && world_is_stock(rerun.run.world);
    /* If its pack is gone, the save at its start cannot be read, but its scenes can be checked. */
    ok = verdict->resimulated ? ok && resimulate(replay, &rerun, verdict, error)
                              : (ok || rerun.source.is_intact || !is_same_pack(replay)) &&
                                    play_through(replay, error);
    rerun_close(&rerun);
    return ok;
}
