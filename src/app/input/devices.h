/* The keyboard and the pads, as their events tell of them. SDL's own key state is never asked,
 * since it misses a tap that begins and ends between two frames. */
#pragma once

#include "app/input/bindings.h"
#include "base/geometry.h"

enum {
    MAX_PADS = 8,
    DEVICE_NONE = -1,
    DEVICE_KEYBOARD = MAX_PADS, /* the pads come first */
    MASH_GAP_TICKS = 45,        /* a button that rests this long is no longer being mashed */
};

typedef struct Switch {
    bool held;
    bool down;          /* as of the last devices_tick */
    uint8_t presses;    /* that no tick has seen yet */
    uint8_t mash_ticks; /* of rest that it needs before a menu heeds it; see app/mashing.h */
} Switch;

typedef struct Pad {
    SDL_GameController *controller; /* null in a free place */
    SDL_JoystickID id;
    Switch switches[PAD_CODE_COUNT];
    Point stick; /* as the pad reports it */
    Point lean;  /* -1, 0 or 1 on each axis */
} Pad;

/* Starts as {0}. */
typedef struct Devices {
    Switch keys[SDL_NUM_SCANCODES];
    Pad pads[MAX_PADS];
    int32_t dead_zone_percent;
} Devices;

typedef enum ChangeType {
    CHANGE_NONE,
    CHANGE_PRESSED,
    CHANGE_REPEATED, /* a held key, for menus alone */
    CHANGE_LEANED,   /* a stick came to point another way */
    CHANGE_PLUGGED,
    CHANGE_UNPLUGGED,
} ChangeType;

typedef struct Change {
    ChangeType type;
    int32_t device, code;
} Change;

/* Takes in any event, and says what it meant. Opens and closes pads as they come and go. */
Change devices_handle(Devices *devices, const SDL_Event *event);

/* Settles which switches are down for one tick. Each press is down for at least a tick, and two
 * presses have a tick between them. */
void devices_tick(Devices *devices);

/* Drops the presses that no tick has seen, which were meant for a menu. */
void devices_forget_presses(Devices *devices);

/* The device is not DEVICE_NONE. */
Switch *devices_switch(Devices *devices, int32_t device, int32_t code);

/* Treats a key or button as up until it is pressed anew. */
void devices_swallow(Devices *devices, int32_t device, int32_t code);

/* For when the window loses focus, and will not hear of the keys going up. */
void devices_release_keys(Devices *devices);

bool devices_is_down(const Devices *devices, const Bindings *bindings, int32_t device,
                     Scheme scheme, Action action);

/* The simulation's Buttons. */
int32_t devices_buttons(const Devices *devices, const Bindings *bindings, int32_t device,
                        Scheme scheme);

bool devices_is_present(const Devices *devices, int32_t device);
void devices_rumble(const Devices *devices, int32_t device, int32_t percent, int32_t millis);
void devices_close(Devices *devices);
