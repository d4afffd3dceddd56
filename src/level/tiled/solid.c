#include "level/tiled/solid.h"

#include "level/tiled/names.h"

/* All that is known of one tile or object. */
typedef struct Evidence {
    const Meaning *own;
    Clue layer, tileset;
    bool is_cell;    /* it is on a tile layer */
    bool is_note;    /* a text, or a marker with no picture */
    bool is_marker;  /* by its name, or its size */
    bool has_shapes; /* from the Tile Collision Editor */
} Evidence;

static Clue open_if(bool applies) {
    return (Clue){.solidity = applies ? SOLIDITY_OPEN : SOLIDITY_UNSAID};
}

static Clue solid_if(bool applies, ClueKind kind) {
    return (Clue){applies ? SOLIDITY_SOLID : SOLIDITY_UNSAID, kind, "", false};
}

static Imprint decide(const Evidence *it) {
    const Meaning *own = it->own;
    if (piece_is_known(own->piece)) {
        return (Imprint){own->piece, {SOLIDITY_SOLID, CLUE_CLASS, own->class, false}, false};
    }
    const bool is_layer_open = it->layer.solidity == SOLIDITY_OPEN;
    /* The first row that says anything decides. */
    const Clue table[] = {
        open_if(it->is_cell && is_layer_open), /* even a solid tile may be painted overhead */
        open_if(it->is_note || own->role >= ROLE_SPAWN),
        own->clue,
        open_if(it->is_marker || is_layer_open),
        solid_if(it->has_shapes, CLUE_SHAPES),
        it->layer,
        it->tileset,
    };
    Clue clue = {0};
    for (int32_t row = 0; row < COUNT_OF(table) && clue.solidity == SOLIDITY_UNSAID; row++) {
        clue = table[row];
    }
    return clue.solidity == SOLIDITY_SOLID ? (Imprint){{.tile = TILE_WALL}, clue, it->has_shapes}
                                           : (Imprint){0};
}

Imprint imprint_of_cell(const MapLayer *layer, const TiledTileset *tileset, const Meaning *meaning,
                        bool has_shapes) {
    return decide(&(Evidence){.own = meaning,
                              .layer = layer->clue,
                              .tileset = tileset != NULL ? tileset->clue : (Clue){0},
                              .is_cell = true,
                              .is_marker = meaning->role != ROLE_NONE,
                              .has_shapes = has_shapes});
}

bool object_is_nameless_wall(const Object *object) {
    return !object_is_point(object) && object->form != OUTLINE_TEXT &&
           ((*object->name == '\0' && object->meaning.class == NULL) ||
            object->meaning.piece.tile == TILE_WALL ||
            (object->meaning.clue.solidity == SOLIDITY_SOLID &&
             object->meaning.clue.kind != CLUE_PROPERTY));
}

/* Among walls that have no names of their own, a small box with one marks something else. */
static bool is_odd_one_out(const TiledArt *art, const Object *object) {
    return object->layer->has_nameless_walls && object->gid == 0 && object->point_count == 0 &&
           (*object->name != '\0' || object->meaning.class != NULL) &&
           object->size.x <= art->tile_width && object->size.y <= art->tile_height;
}

Imprint imprint_of_object(const TiledArt *art, const Object *object) {
    const bool has_shapes = object->tile != NULL && object->tile->shape_count > 0;
    const bool is_tileset_solid =
        object->tileset != NULL && object->tileset->clue.kind == CLUE_TILESET;
    const Meaning *own = &object->meaning;
    Imprint imprint = decide(&(Evidence){
        .own = own,
        .layer = object->layer->clue,
        .tileset = is_tileset_solid ? object->tileset->clue : (Clue){0},
        .is_note = object->form == OUTLINE_TEXT || (own->role != ROLE_NONE && object->gid == 0),
        .is_marker =
            own->role != ROLE_NONE || object_is_point(object) || is_odd_one_out(art, object),
        .has_shapes = has_shapes});
    /* A tree's trunk stops a walker, and its crown does not. */
    imprint.by_shapes |=
        has_shapes && (own->piece.tile == TILE_TREE || own->piece.tile == TILE_WALL);
    return imprint;
}

bool tile_shape_is_solid(const Object *shape) {
    return shape->form != OUTLINE_TEXT && !object_is_point(shape) &&
           shape->meaning.role == ROLE_NONE && shape->meaning.clue.solidity != SOLIDITY_OPEN;
}

void layer_read_meaning(TiledReader *reader, const MapLayer *group, MapLayer *layer) {
    const char *text = node_text(layer->node, "name");
    const NameSenses name = name_read(text);
    const Meaning own = meaning_of_container(reader, layer->node);
    int32_t senses = name.senses | name_read(own.class).senses;
    senses &= name.head_sense == SAYS_NOT_FEET ? ~SAYS_SOLID : ~0;
    /* "Above ground" is no higher than the hero's feet. */
    const int32_t height = own.height != 0 ? own.height : senses;
    const bool is_high = (height & (SAYS_ABOVE | SAYS_COVER)) != 0;
    layer->is_overhead = (height & SAYS_GROUND) == 0 && (is_high || group->is_overhead);
    Solidity solidity = own.clue.solidity;
    if (solidity == SOLIDITY_UNSAID && (senses & SAYS_SOLID) != 0) {
        solidity = SOLIDITY_SOLID;
    } else if (solidity == SOLIDITY_UNSAID &&
               ((senses & SAYS_OPEN) != 0 || (layer->is_overhead && (height & SAYS_ABOVE) != 0))) {
        solidity = SOLIDITY_OPEN;
    }
    layer->clue =
        solidity != SOLIDITY_UNSAID ? (Clue){solidity, CLUE_LAYER, text, false} : group->clue;
}

/* A maker who marks some tiles `walkable`, and none solid, means the rest to be walls. */
static bool marks_only_floor(TiledReader *reader, const TiledTileset *tileset) {
    bool marks_floor = false;
    for (int32_t i = 0; i < tileset->tile_count; i++) {
        const Clue clue = meaning_with_defaults(reader, tileset->tiles[i].meaning).clue;
        if (clue.solidity == SOLIDITY_SOLID && clue.kind == CLUE_PROPERTY) {
            return false;
        }
        marks_floor |= clue.names_floor;
    }
    return marks_floor;
}

Clue tileset_clue(TiledReader *reader, const Node *node, const TiledTileset *tileset) {
    const char *name = node_text(node, "name");
    const Solidity solidity = meaning_of_container(reader, node).clue.solidity;
    if (solidity == SOLIDITY_UNSAID && marks_only_floor(reader, tileset)) {
        return (Clue){SOLIDITY_SOLID, CLUE_NOT_FLOOR, name, false};
    }
    return (Clue){solidity, CLUE_TILESET, name, false};
}
