/* Something that a player holds or is offered, as the menus name, explain and draw it. */
#pragma once

#include "app/context.h"

typedef struct Holding {
    ShortText title, about;
    ShortText note; /* a remark below that, or empty */
    Image image;
    Weapon weapon; /* a saucer's, whose icon goes with the image */
    Perk perk;
    int32_t members, new_members; /* of the perk's family: held, and about to be; or 0 */
} Holding;

Holding holding_of_perk(const App *app, Perk perk, int32_t stacks);
Holding holding_of_saucer(const App *app, Weapon weapon);
Holding holding_of_item(const App *app, TileId tile);
Holding holding_of_special(const App *app, Kind hero);

/* Has a perk's card show how near its family is to a set bonus. */
void holding_show_family(Holding *holding, const World *world, bool is_offered);

/* How many perks of a family earn that tier of its set bonus. */
int32_t holding_members_for(int32_t tier);

/* Its picture on a stage, then its name and effect; for a perk, its rarity and family too. */
void holding_draw_card(App *app, Canvas *canvas, Rect rect, const Holding *holding, bool is_lit);
