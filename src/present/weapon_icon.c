#include "present/weapon_icon.h"

WeaponArt weapon_art_find(const Atlas *atlas) {
    WeaponArt art = {
        .elements =
            {
                [ELEMENT_PLAIN] = {.deep = COLOUR_MAGENTA, COLOUR_PALE_MAGENTA, COLOUR_NIGHT},
                [ELEMENT_FIRE] = {.deep = COLOUR_RED, COLOUR_GOLD, COLOUR_INK},
                [ELEMENT_FROST] = {.deep = COLOUR_BLUE, COLOUR_FROST, COLOUR_ICE_SHADE},
                [ELEMENT_SHOCK] = {.deep = COLOUR_PURPLE, COLOUR_LIME, COLOUR_VIOLET},
            },
        .rank = atlas_find(atlas, "hud.rank")};
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        art.elements[element].badge = atlas_findf(atlas, "weapon.%s", element_names[element]);
        art.elements[element].stud = atlas_findf(atlas, "stud.%s", element_names[element]);
        art.elements[element].weave = atlas_findf(atlas, "weave.%s", element_names[element]);
    }
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        art.glyphs[shape] = atlas_findf(atlas, "weapon.%s", shape_names[shape]);
    }
    return art;
}

void weapon_art_draw(Canvas *canvas, const WeaponArt *art, const Content *content, Weapon weapon,
                     Point centre, Paint paint) {
    if (weapon.hull == KIND_NONE) {
        return;
    }
    const KindTuning *hull = &content->tuning.kinds[weapon.hull];
    const int32_t rank = int_min(weapon.rank, MAX_RANK);
    canvas_blit(canvas, sprite_frame(art->elements[hull->element].badge, 0), centre, paint);
    canvas_blit(canvas, sprite_frame(art->glyphs[hull->shape], 0), centre, paint);
    for (int32_t i = 0; i < rank; i++) {
        const Point offset = {2 * (2 * i + 1 - rank), WEAPON_ICON_SIZE / 2};
        canvas_blit(canvas, sprite_frame(art->rank, 0),
                    point_add(centre, point_times(offset, int_max(paint.scale, 1))), paint);
    }
}

void weapon_icon_draw(Canvas *canvas, const Atlas *atlas, const Content *content, Weapon weapon,
                      Point centre, Paint paint) {
    const WeaponArt art = weapon_art_find(atlas);
    weapon_art_draw(canvas, &art, content, weapon, centre, paint);
}
