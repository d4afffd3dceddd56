#include "app/ui/menu.h"

#include <stdarg.h>
#include <stdlib.h>

#include "app/short_text.h"
#include "base/text.h"

enum {
    GAUGE_WIDTH = 72,
    GAUGE_RIGHT_MARGIN = 44, /* room for its number */
    SIDEWAYS_COST = 4,
    FIRST_CAPACITY = 64,
};

void menu_clear(Menu *menu) {
    menu->count = 0;
}

void menu_free(Menu *menu) {
    free(menu->items);
    *menu = (Menu){0};
}

static bool make_room(Menu *menu) {
    if (menu->count == menu->capacity) {
        const int32_t capacity = 2 * menu->capacity + FIRST_CAPACITY;
        MenuItem *items = realloc(menu->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            return false;
        }
        menu->items = items;
        menu->capacity = capacity;
    }
    return true;
}

void menu_column(Menu *menu, int32_t x, int32_t y, int32_t width) {
    menu->next_row = (Rect){x, y, width, MENU_ROW_HEIGHT};
}

void menu_list(Menu *menu, Rect window) {
    menu->window = window;
    menu_column(menu, window.x, window.y, window.width);
}

MenuItem *menu_add_at(Menu *menu, int32_t id, Rect rect, const char *label) {
    MenuItem *item = make_room(menu) ? &menu->items[menu->count++] : &menu->spare;
    *item = (MenuItem){.id = id, .rect = rect};
    text_copy(item->label, sizeof item->label, label);
    return item;
}

MenuItem *menu_add(Menu *menu, int32_t id, const char *label) {
    const Rect row = menu->next_row;
    menu->next_row.y += row.height;
    return menu_add_at(menu, id, row, label);
}

void menu_set_value(MenuItem *item, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    text_copy(item->value, sizeof item->value, line.text);
}

const MenuItem *menu_selected(const Menu *menu) {
    for (int32_t index = 0; index < menu->count; index++) {
        if (menu->items[index].id == menu->selected_id) {
            return &menu->items[index];
        }
    }
    return menu->count > 0 ? &menu->items[0] : NULL;
}

void menu_settle(Menu *menu) {
    const MenuItem *item = menu_selected(menu);
    if (item == NULL) {
        return;
    }
    menu->selected_id = item->id;
    if (menu->window.height > 0) {
        const int32_t top = item->rect.y - menu->window.y;
        menu->scroll = int_clamp(menu->scroll, top + item->rect.height - menu->window.height, top);
        menu->scroll = int_max(menu->scroll, 0);
    }
}

Rect menu_item_rect(const Menu *menu, const MenuItem *item) {
    Rect rect = item->rect;
    rect.y -= menu->scroll;
    const Rect window = menu->window;
    if (window.height > 0 &&
        (rect.y < window.y || rect.y + rect.height > window.y + window.height)) {
        rect.height = 0;
    }
    return rect;
}

Rect menu_gauge_rect(Rect item) {
    return (Rect){item.x + item.width - GAUGE_RIGHT_MARGIN - GAUGE_WIDTH,
                  item.y + item.height / 2 - 4, GAUGE_WIDTH, 8};
}

/* How far apart two spans are; 0 if they overlap. */
static int32_t gap(int32_t start, int32_t length, int32_t other_start, int32_t other_length) {
    return int_max(0,
                   int_max(other_start - start - length, start - other_start - other_length) + 1);
}

/* The nearest item that way. At the edge it wraps round, to the farthest in line behind. */
static const MenuItem *neighbour(const Menu *menu, const MenuItem *from, Point way) {
    const MenuItem *best = from;
    int64_t best_cost = INT64_MAX;
    for (int32_t index = 0; index < menu->count; index++) {
        const Rect a = from->rect;
        const Rect b = menu->items[index].rect;
        const Point apart = point_sub(rect_centre(b), rect_centre(a));
        const Point gaps = {gap(a.x, a.width, b.x, b.width), gap(a.y, a.height, b.y, b.height)};
        const int32_t ahead = apart.x * way.x + apart.y * way.y;
        const int32_t aside = way.x != 0 ? gaps.y : gaps.x;
        const bool is_beside = (way.x != 0 ? gaps.x : gaps.y) == 0;
        if (is_beside || (ahead < 0 && aside > 0)) {
            continue;
        }
        const int64_t cost =
            (int64_t)(ahead < 0) * INT32_MAX + ahead + (int64_t)aside * SIDEWAYS_COST;
        if (cost < best_cost) {
            best = &menu->items[index];
            best_cost = cost;
        }
    }
    return best;
}

static MenuEvent select_item(Menu *menu, const MenuItem *item) {
    const bool moved = item->id != menu->selected_id;
    menu->selected_id = item->id;
    menu->is_sliding = false;
    menu_settle(menu);
    return (MenuEvent){moved ? MENU_MOVED : MENU_NOTHING, item->id, 0};
}

static MenuEvent choose(const MenuItem *item) {
    if (item->disabled) {
        return (MenuEvent){MENU_REFUSED, item->id, 0};
    }
    return (MenuEvent){item->adjustable ? MENU_STEPPED : MENU_CHOSEN, item->id, 1};
}

static MenuEvent slide(const Menu *menu, const MenuItem *item, Point pointer) {
    const Rect gauge = menu_gauge_rect(menu_item_rect(menu, item));
    const int32_t percent = int_scale(pointer.x - gauge.x, 100, gauge.width);
    return (MenuEvent){MENU_SLID, item->id, int_clamp(percent, 0, 100)};
}

static MenuEvent handle_pointer(Menu *menu, const Gesture *gesture) {
    menu->is_sliding &= gesture->command == COMMAND_DRAG;
    if (menu->is_sliding && menu_selected(menu)->has_gauge) {
        return slide(menu, menu_selected(menu), gesture->pointer);
    }
    for (int32_t index = 0; index < menu->count; index++) {
        const MenuItem *item = &menu->items[index];
        const Rect rect = menu_item_rect(menu, item);
        if (!rect_contains(rect, gesture->pointer)) {
            continue;
        }
        const MenuEvent moved = select_item(menu, item);
        if (gesture->command != COMMAND_CLICK) {
            return moved;
        }
        if (!item->has_gauge) {
            return choose(item);
        }
        menu->is_sliding = gesture->pointer.x >= menu_gauge_rect(rect).x - MENU_ROW_HEIGHT;
        return menu->is_sliding ? slide(menu, item, gesture->pointer) : moved;
    }
    return (MenuEvent){MENU_NOTHING, 0, 0};
}

MenuEvent menu_handle(Menu *menu, const Gesture *gesture) {
    const MenuItem *item = menu_selected(menu);
    const MenuEvent nothing = {MENU_NOTHING, 0, 0};
    if (item == NULL) {
        return nothing;
    }
    const int32_t step =
        gesture->command == COMMAND_UP || gesture->command == COMMAND_LEFT ? -1 : 1;
    switch (gesture->command) {
    case COMMAND_UP:
    case COMMAND_DOWN:
        return select_item(menu, neighbour(menu, item, (Point){0, step}));
    case COMMAND_LEFT:
    case COMMAND_RIGHT:
        return item->adjustable ? (MenuEvent){MENU_STEPPED, item->id, step}
                                : select_item(menu, neighbour(menu, item, (Point){step, 0}));
    case COMMAND_CONFIRM:
        return choose(item);
    case COMMAND_POINT:
    case COMMAND_DRAG:
    case COMMAND_CLICK:
        return handle_pointer(menu, gesture);
    default:
        return nothing;
    }
}
