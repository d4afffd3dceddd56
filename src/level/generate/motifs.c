/* What fills a court. Each motif is drawn to fit, and keeps its obstacles off the roads and away
 * from the edge, so that there is always a way round them. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"
#include "sim/goals/goal.h"

enum {
    POSTS_APART = 4
};

/* From its centre to its nearest edge. */
static int32_t depth_of(const Court *court) {
    return int_min(court->contour.rect.width, court->contour.rect.height) / 2;
}

/* The court's contour, shrunk. It does not waver, even if the court's own does. */
static Contour inside(const Court *court, int32_t inset) {
    return (Contour){rect_grown(court->contour.rect, -inset), court->contour.corners, 0};
}

/* Covers all that is so far in, roads too. */
static void band(Site *site, const Court *court, int32_t inset, TileId tile) {
    site_draw(site, inside(court, inset), site_pave, tile);
}

/* The same, but it leaves the roads. */
static void bed(Site *site, const Court *court, int32_t inset, TileId tile) {
    site_draw(site, inside(court, inset), site_plant, tile);
}

/* At the four corners of a band, or where they would be. */
static void posts(Site *site, const Court *court, int32_t inset, TileId tile) {
    const Contour line = inside(court, inset);
    Point in = {0};
    while (in.y < depth_of(court) && !contour_holds(line, 0, rect_at_inset(line.rect, 0, in))) {
        in = point_add(in, in.x <= in.y ? (Point){1, 0} : (Point){0, 1});
    }
    site_corners(site, line.rect, in, tile);
}

/* Two rows along its length, so far from the middle line. */
static void rows(Site *site, const Court *court, int32_t out, TileId tile) {
    const Rect rect = court->contour.rect;
    for (int32_t x = rect.width / 2 - POSTS_APART / 2; x > 1; x -= POSTS_APART) {
        const Point inset = {x, rect.height / 2 - out};
        if (contour_holds(inside(court, 1), site->salt, rect_at_inset(rect, 0, inset))) {
            site_corners(site, rect, inset, tile);
        }
    }
}

static void aisle(Site *site, const Court *court) {
    const Rect line = {court->contour.rect.x + 2, court->centre.y, court->contour.rect.width - 4,
                       1};
    site_fill(site, rect_grown(line, 1), site_lay_road, TILE_PATH);
}

/* The middle of one of its quarters. */
static Point quarter(const Court *court, int32_t corner) {
    const Rect rect = court->contour.rect;
    const int32_t extra = court->contour.corners != CORNERS_SQUARE;
    return rect_at_inset(rect, corner, (Point){rect.width / 4, rect.height / 4 + extra - 1});
}

static TileId prop_of(const Site *site, int32_t turn) {
    const int32_t count = names_count(site->world->props, MAX_WORLD_PROPS);
    return site->world->props[turn % int_max(count, 1)];
}

/* ---- Main courts, with ground that the saucers' elements react with. */

static void meadow(Site *site, const Court *court) {
    const Contour wild = {inside(court, 2).rect, CORNERS_CUT, 1};
    const bool is_wild = court->contour.waver > 0;
    site_draw(site, is_wild ? contour_grown(court->contour, -1) : wild, site_pave, site->field);
    site_plant(site, quarter(court, site_roll(site, 0, 3)), TILE_STATUE);
}

static void bay(Site *site, const Court *court) {
    const int32_t rim = depth_of(court) / 5 + court->contour.waver;
    band(site, court, rim, TILE_PATH);
    band(site, court, rim + 1, site->field);
}

static void island(Site *site, const Court *court) {
    const int32_t depth = depth_of(court);
    const Point radii = {court->contour.rect.width / 7 + 1, depth / 4 + 1};
    band(site, court, depth / 5 + 1, site->field);
    site_draw(site, contour_wild(rect_about(court->centre, radii), 0), site_pave, court->ground);
    site_corners(site, rect_about(court->centre, radii), (Point){0}, TILE_STATUE);
}

static void parterre(Site *site, const Court *court) {
    const Rect rect = court->contour.rect;
    aisle(site, court);
    site_fill(site, (Rect){court->centre.x - 1, rect.y + 1, 3, rect.height - 2}, site_lay_road,
              TILE_PATH);
    bed(site, court, 1 + depth_of(court) / 7, site->field);
    site_corners(site, rect_around(court->centre, 2), (Point){0}, TILE_STATUE);
}

static void furrows(Site *site, const Court *court) {
    const Rect rect = court->contour.rect;
    for (int32_t i = 0; i < rect_area(rect); i++) {
        const Point square = rect_square(rect, i);
        if (contour_holds(inside(court, 1 + depth_of(court) / 6), site->salt, square) &&
            (int_abs(square.x - court->centre.x) + 1) % 5 < 3) {
            site_pave(site, square, site->field);
        }
    }
}

static void slicks(Site *site, const Court *court) {
    const Point radii = {court->contour.rect.width / 6 + 1, court->contour.rect.height / 6 + 1};
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point middle = quarter(court, corner);
        site_draw(site, contour_wild(rect_about(middle, radii), 1), site_pave, site->field);
        site_plant(site, middle, prop_of(site, corner + corner / 2));
    }
}

static void spring(Site *site, const Court *court) {
    const int32_t depth = depth_of(court);
    band(site, court, 1 + depth / 6, site->field);
    site_draw(site, contour_wild(rect_about(court->centre, (Point){depth / 2, depth / 3}), 0),
              site_pave, site->world->liquid);
}

/* ---- Architecture. */

static void colonnade(Site *site, const Court *court) {
    aisle(site, court);
    rows(site, court, 3, court->ground == TILE_GRASS ? TILE_TREE : TILE_PILLAR);
}

static void avenue(Site *site, const Court *court) {
    aisle(site, court);
    bed(site, court, 1, TILE_GRASS);
    rows(site, court, 3, TILE_STATUE);
}

static void circus(Site *site, const Court *court) {
    const int32_t depth = depth_of(court);
    band(site, court, depth / 3 + 1, TILE_PATH);
    band(site, court, depth / 2 + 1, court->ground == TILE_GRASS ? TILE_FLOOR : TILE_GRASS);
    posts(site, court, depth / 3, TILE_STATUE);
}

static void rink(Site *site, const Court *court) {
    const TileId patch = site->world->patch;
    band(site, court, 1, TILE_PATH);
    band(site, court, 2, patch != TILE_NONE ? patch : TILE_GRASS);
    posts(site, court, depth_of(court) - 2, patch != TILE_NONE ? prop_of(site, 0) : TILE_TREE);
}

/* Belts that run opposite ways, or slides, or else borders of the field. */
static void lanes(Site *site, const Court *court) {
    const Rect rect = inside(court, 3).rect;
    const TileId still = site->world->patch != TILE_NONE ? site->world->patch : site->field;
    const bool has_belts = site->world->belts != 0;
    aisle(site, court);
    site_fill(site, (Rect){rect.x, court->centre.y - 3, rect.width, 2}, site_pave,
              has_belts ? TILE_CONVEYOR_EAST : still);
    site_fill(site, (Rect){rect.x, court->centre.y + 2, rect.width, 2}, site_pave,
              has_belts ? TILE_CONVEYOR_WEST : still);
}

static void store(Site *site, const Court *court) {
    aisle(site, court);
    rows(site, court, 2, prop_of(site, 0) != TILE_NONE ? prop_of(site, 0) : TILE_STATUE);
}

static void set_piece(Site *site, const Court *court) {
    stamp_add(site, court, site->salt);
}

/* ---- Hearts, whose middles are left clear. */

static void ring(Site *site, const Court *court) {
    const int32_t depth = depth_of(court);
    band(site, court, depth / 4, TILE_PATH);
    band(site, court, depth / 3 + 1, site->field);
    site_draw(site, contour_wild(rect_about(court->centre, (Point){depth / 2, depth / 3}), 0),
              site_pave, TILE_PATH);
    posts(site, court, depth / 4, TILE_STATUE);
}

static void dais(Site *site, const Court *court) {
    band(site, court, depth_of(court) > 2 ? 2 : 1, TILE_PATH);
}

/* Soft ground for meteors to break, and nothing that a giant could be stuck on. */
static void arena(Site *site, const Court *court) {
    const Rect rect = court->contour.rect;
    const Point radii = {site_roll(site, 7, 9), 0};
    const Contour pad = {{rect.x + radii.x, rect.y + 2, rect.width - 2 * radii.x, rect.height - 4},
                         court->contour.corners,
                         0};
    const TileId patch = site->world->patch;
    site_fill(site, (Rect){rect.x + 1, court->centre.y - 1, rect.width - 2, 2}, site_lay_road,
              TILE_PATH);
    site_draw(site, pad, site_pave, TILE_PATH);
    site_draw(site, contour_grown(pad, -1), site_pave, TILE_FLOOR);
    site_draw(site, contour_grown(pad, -3), site_pave, patch != TILE_NONE ? patch : TILE_GRASS);
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point middle = rect_at_inset(rect, corner, (Point){radii.x - 2, 3});
        site_draw(site, contour_wild(rect_about(middle, (Point){2, 1}), 0), site_plant,
                  site->field);
    }
    site_corners(site, pad.rect, (Point){2, -1}, TILE_STATUE);
}

typedef void Motif(Site *site, const Court *court);

/* The start is plain lawn. */
static void furnish(Site *site, CourtUse use, Motif *motif) {
    FOR_EACH_COURT(site, court) {
        if (court->use == use) {
            motif(site, court);
            posts(site, court, court->contour.waver, TILE_TORCH);
        }
    }
}

void motifs_add(Site *site) {
    static Motif *const ideas[] = {meadow, bay, island, parterre, furrows, slicks, spring};
    static Motif *const buildings[] = {colonnade, avenue, circus,    rink,
                                       lanes,     store,  set_piece, set_piece};
    static Motif *const hearts[] = {ring, island, parterre, slicks};
    if (site->boss != KIND_NONE) {
        furnish(site, COURT_HEART, arena);
        return;
    }
    furnish(site, COURT_MAIN, SITE_PICK(site, ideas));
    furnish(site, COURT_SIDE, SITE_PICK(site, buildings));
    furnish(site, COURT_HEART, SITE_PICK(site, hearts));
    furnish(site, COURT_NOOK, dais);
}
