/* The one widget: things to choose among, by keys, pad or mouse. The cursor moves by where items
 * are, so a column, a row of cards, a grid and a map are all menus. */
#pragma once

#include "app/input/gesture.h"
#include "base/error.h"

enum {
    MENU_ROW_HEIGHT = 20,
    MENU_TEXT_BYTES = 192,
};

typedef struct MenuItem {
    int32_t id;
    Rect rect;       /* before scrolling */
    bool disabled;   /* can be looked at, and not chosen */
    bool adjustable; /* left and right change its value */
    bool has_gauge;
    int32_t gauge_percent;
    char label[MENU_TEXT_BYTES];
    char value[MENU_TEXT_BYTES];
} MenuItem;

/* Starts as {0}. */
typedef struct Menu {
    MenuItem *items;
    int32_t count, capacity;
    MenuItem spare; /* given out, and never shown, if memory runs out */
    int32_t selected_id;
    Rect next_row; /* where menu_add puts the next item */
    Rect window;   /* if it has a height, items scroll within it */
    int32_t scroll;
    bool is_sliding; /* the mouse holds the selected gauge */
} Menu;

typedef enum MenuEventType {
    MENU_NOTHING,
    MENU_MOVED,
    MENU_CHOSEN,
    MENU_REFUSED,
    MENU_STEPPED, /* `amount` is -1 or 1 */
    MENU_SLID,    /* the mouse set a gauge to `amount` percent */
} MenuEventType;

typedef struct MenuEvent {
    MenuEventType type;
    int32_t id, amount;
} MenuEvent;

/* Empties the menu, to be filled again. The selection is kept by its id. */
void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* Rows follow one another down from here. */
void menu_column(Menu *menu, int32_t x, int32_t y, int32_t width);

/* The same for rows that scroll within a window. */
void menu_list(Menu *menu, Rect window);

/* Both return the item for the caller to fill in further. It may move when another is added. */
MenuItem *menu_add(Menu *menu, int32_t id, const char *label);
MenuItem *menu_add_at(Menu *menu, int32_t id, Rect rect, const char *label);

void menu_set_value(MenuItem *item, const char *format, ...) PRINTF_LIKE(2, 3);

/* After filling: settles the selection on an item that exists, and scrolls to it. */
void menu_settle(Menu *menu);

/* Null only if the menu is empty. */
const MenuItem *menu_selected(const Menu *menu);

/* Where an item is on the canvas; its height is 0 if it is scrolled out of sight. */
Rect menu_item_rect(const Menu *menu, const MenuItem *item);
Rect menu_gauge_rect(Rect item);

MenuEvent menu_handle(Menu *menu, const Gesture *gesture);
