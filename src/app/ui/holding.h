/* Something that a player holds or is offered, as the menus name, explain and draw it. */
#pragma once

#include "app/context.h"

typedef struct Holding {
    ShortText title, about;
    Image image;
    Weapon weapon; /* a saucer's, whose icon goes with the image */
} Holding;

Holding holding_of_perk(const App *app, Perk perk, int32_t stacks);
Holding holding_of_saucer(const App *app, Weapon weapon);
Holding holding_of_item(const App *app, TileId tile);
Holding holding_of_special(const App *app, Kind hero);

/* Its picture on a stage, then its name and effect. */
void holding_draw_card(App *app, Canvas *canvas, Rect rect, const Holding *holding, bool is_lit);
