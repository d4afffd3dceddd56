#include "store/snapshot/snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "store/format/cells.h"
#include "store/format/chunk.h"
#include "store/format/table.h"
#include "store/release_1_0.h"
#include "store/snapshot/tuning_chunk.h"
#include "store/snapshot/validate.h"
#include "store/snapshot/world_schema.h"

static const ChunkType head_chunk = {"HEAD", 1};
static const ChunkType world_chunk = {"WRLD", 1};
static const ChunkType tuning_chunk = {"TUNE", 1};
static const ChunkType map_chunk = {"GRID", 1};
static const ChunkType entities_chunk = {"ENTS", 1};
static const ChunkType *const known[] = {&head_chunk, &world_chunk,    &tuning_chunk,
                                         &map_chunk,  &entities_chunk, NULL};

void snapshot_write(Buffer *out, const World *world) {
    const Map *map = &world->map;
    const SaveHead head = {
        .rules_revision = RULES_REVISION,
        .size = {map->width, map->height, world->route_count},
        .entity_count = world->entity_count,
    };
    Buffer contents = {0};
    magic_write(out, FILE_SAVE);
    table_write(&contents, &head_schema, &head, 1);
    chunk_write(out, head_chunk, &contents);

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
    int32_t rules_revision;
} Loader;

static bool open_chunk(Loader *loader, ChunkType type) {
    return chunks_open(loader->source, &loader->chunks, type, &loader->room, &loader->contents);
}

static bool read_table(Loader *loader, const Schema *schema, void *rows, int32_t count) {
    return table_read(loader->source, &loader->contents, schema, rows, count);
}

static World *create_world(Loader *loader) {
    SaveHead head = {0};
    if (!open_chunk(loader, head_chunk) || !read_table(loader, &head_schema, &head, 1)) {
        return NULL;
    }
    if (head.rules_revision > RULES_REVISION) {
        source_newer(loader->source);
        return NULL;
    }
    loader->rules_revision = head.rules_revision;
    World *world = world_create(head.size);
    if (world == NULL) {
        source_out_of_memory(loader->source);
        return NULL;
    }
    world->entity_count = head.entity_count;
    memset(world->entities, 0, (size_t)head.entity_count * sizeof(Entity));
    return world;
}

static bool fill_world(Loader *loader, World *world) {
    Source *source = loader->source;
    Cell *cells = (Cell *)((char *)world + world->layout.cells);
    return open_chunk(loader, tuning_chunk) &&
           tuning_chunk_read(source, &loader->contents, &world->tuning) &&
           open_chunk(loader, world_chunk) && read_table(loader, &world_schema, world, 1) &&
           open_chunk(loader, map_chunk) &&
           cells_read(source, &loader->contents, cells, world->map.width * world->map.height) &&
           open_chunk(loader, entities_chunk) &&
           read_table(loader, &entity_schema, world->entities, world->entity_count) &&
           read_table(loader, &route_schema, world_routes(world), world->route_count);
}

World *snapshot_read(Source *source, Reader file) {
    Loader loader = {.source = source};
    World *world =
        chunks_read(source, file, FILE_SAVE, known, &loader.chunks) ? create_world(&loader) : NULL;
    const bool ok = world != NULL && fill_world(&loader, world) && world_validate(source, world);
    buffer_free(&loader.chunks);
    buffer_free(&loader.room);
    if (!ok) {
        free(world);
        return NULL;
    }
    if (loader.rules_revision <= RULES_OF_1_0) {
        upgrade_world_from_1_0(world);
    }
    world_rebuild_caches(world);
    return world;
}

World *snapshot_read_file(Source *source) {
    Buffer file = {0};
    World *world = file_read(source->name, FILE_MAX_BYTES, &file, source->error)
                       ? snapshot_read(source, reader_of(&file))
                       : NULL;
    buffer_free(&file);
    return world;
}
