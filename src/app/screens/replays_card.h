/* The card beside the list of replays: a picture from the chosen one, and how it went. */
#pragma once

#include "app/context.h"
#include "store/replay_list.h"

/* Starts as {0}. */
typedef struct ReplayCard {
    ListedReplay entry;
    Canvas picture;
    Error fault; /* why there is no picture */
} ReplayCard;

/* Does nothing if it has this one already. */
void replay_card_set(ReplayCard *card, App *app, const ListedReplay *entry);
void replay_card_draw(const ReplayCard *card, App *app, Canvas *canvas, Rect panel);
void replay_card_free(ReplayCard *card);

/* "1-3 Goblin Road", "Endless". */
ShortText replay_title(const Content *content, const ListedReplay *entry);
