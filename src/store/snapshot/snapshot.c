#include "store/snapshot/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "store/format/cells.h"
#include "store/format/names.h"
#include "store/format/table.h"
#include "store/release_1_0.h"
#include "store/snapshot/tuning_chunk.h"
#include "store/snapshot/validate.h"
#include "store/snapshot/world_schema.h"

static const ChunkType head_chunk = {"HEAD", 1};
static const ChunkType world_chunk = {"WRLD", 1};
static const ChunkType tuning_chunk = {"TUNE", 2};
static const ChunkType map_chunk = {"GRID", 1};
static const ChunkType entities_chunk = {"ENTS", 1};
static const ChunkType *const known[] = {&head_chunk, &names_chunk,    &world_chunk, &tuning_chunk,
                                         &map_chunk,  &entities_chunk, NULL};

void snapshot_write(Buffer *out, const Content *content, const World *world) {
    const Map *map = &world->map;
    const SaveHead head = {
        .rules_revision = RULES_REVISION,
        .size = {map->width, map->height, world->route_count},
        .entity_count = world->entity_count,
        .run = world->origin.run,
    };
    Buffer contents = {0};
    magic_write(out, FILE_SAVE);
    table_write(&contents, &head_schema, &head, 1);
    chunk_write(out, head_chunk, &contents);

    names_write(&contents, content);
    chunk_write(out, names_chunk, &contents);

    table_write(&contents, &world_schema, world, 1);
    chunk_write(out, world_chunk, &contents);

    tuning_chunk_write(&contents, &world->tuning);
    chunk_write(out, tuning_chunk, &contents);

    cells_write(&contents, map_cells(map), map->width * map->height);
    chunk_write(out, map_chunk, &contents);

    table_write(&contents, &entity_schema, world->entities, world->entity_count);
    table_write(&contents, &route_schema, world_peek_routes(world), world->route_count);
    chunk_write(out, entities_chunk, &contents);
    chunks_end(out);
    buffer_free(&contents);
}

typedef struct Loader {
    Source *source;
    Buffer chunks, room;
    Reader contents; /* of the open chunk */
    SaveHead head;
} Loader;

static bool open_chunk(Loader *loader, ChunkType type) {
    return chunks_open(loader->source, &loader->chunks, type, &loader->room, &loader->contents);
}

static bool read_table(Loader *loader, const Schema *schema, void *rows, int32_t count) {
    return table_read(loader->source, &loader->contents, schema, rows, count);
}

static bool read_head(Loader *loader, Reader file) {
    return chunks_read(loader->source, file, FILE_SAVE, known, &loader->chunks) &&
           open_chunk(loader, head_chunk) && read_table(loader, &head_schema, &loader->head, 1) &&
           (loader->head.rules_revision <= RULES_REVISION || source_newer(loader->source));
}

static World *create_world(Loader *loader, Names *names) {
    Source *source = loader->source;
    names->is_from_1_0 = loader->head.rules_revision <= RULES_OF_1_0;
    if (!names_read(source, &loader->chunks, names)) {
        return NULL;
    }
    World *world = world_create(loader->head.size, &source->content->tuning);
    if (world == NULL) {
        source_out_of_memory(source);
        return NULL;
    }
    world->entity_count = loader->head.entity_count;
    memset(world->entities, 0, (size_t)world->entity_count * sizeof(Entity));
    return world;
}

static bool fill_world(Loader *loader, World *world) {
    Source *source = loader->source;
    Cell *cells = (Cell *)((char *)world + world->layout.cells);
    const bool is_old = source->names->is_from_1_0;
    return open_chunk(loader, world_chunk) && read_table(loader, &world_schema, world, 1) &&
           open_chunk(loader, tuning_chunk) &&
           (is_old ? read_tuning_of_1_0(source, &loader->contents, world)
                   : tuning_chunk_read(source, &loader->contents, &world->tuning)) &&
           tuning_check(source, &world->tuning) && open_chunk(loader, map_chunk) &&
           cells_read(source, &loader->contents, cells, world->map.width * world->map.height) &&
           open_chunk(loader, entities_chunk) &&
           read_table(loader, &entity_schema, world->entities, world->entity_count) &&
           read_table(loader, &route_schema, world_routes(world), world->route_count) &&
           (!is_old || (open_chunk(loader, world_chunk) &&
                        upgrade_world_from_1_0(source, &loader->contents, world)));
}

static void loader_close(Loader *loader) {
    loader->source->names = NULL;
    buffer_free(&loader->chunks);
    buffer_free(&loader->room);
}

bool snapshot_read(Source *source, Reader file, Run *run) {
    Loader loader = {.source = source};
    Names *names = calloc(1, sizeof *names);
    if (names == NULL) {
        return source_out_of_memory(source);
    }
    World *world = read_head(&loader, file) ? create_world(&loader, names) : NULL;
    const bool is_filled = world != NULL && fill_world(&loader, world);
    loader_close(&loader);
    free(names);
    if (is_filled) {
        world_follow_tuning(world);
    }
    if (!is_filled || !world_validate(source, world)) {
        free(world);
        return false;
    }
    world_rebuild_caches(world);
    *run = (Run){.content = source->content, .world = world};
    return true;
}

bool snapshot_read_file(Source *source, Run *run) {
    Buffer file = {0};
    const bool ok = file_read(source->name, FILE_MAX_BYTES, &file, source->error) &&
                    snapshot_read(source, reader_of(&file), run);
    buffer_free(&file);
    return ok;
}

bool snapshot_read_run(const char *path, const Content *base, Digest *run) {
    Source source = {.name = path, .content = base};
    Loader loader = {.source = &source};
    Buffer file = {0};
    const bool ok =
        file_read(path, FILE_MAX_BYTES, &file, NULL) && read_head(&loader, reader_of(&file));
    loader_close(&loader);
    /* A save of release 1.0 is given a name as it is read. */
    Run old = {0};
    if (ok && loader.head.rules_revision <= RULES_OF_1_0) {
        snapshot_read(&source, reader_of(&file), &old);
    }
    *run = old.world != NULL ? old.world->origin.run : loader.head.run;
    run_close(&old);
    buffer_free(&file);
    return ok;
}
