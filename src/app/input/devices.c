#include "app/input/devices.h"

#include <string.h>

#include "sim/input.h"

enum {
    MAX_WAITING_PRESSES = 2,
    TRIGGER_PULLED = SDL_JOYSTICK_AXIS_MAX / 2,
    TRIGGER_LET_GO = SDL_JOYSTICK_AXIS_MAX / 4,
};

static const Change nothing = {CHANGE_NONE, DEVICE_NONE, CODE_NONE};

static Change flip(Switch *it, bool held, int32_t device, int32_t code) {
    const bool is_press = held && !it->held;
    it->held = held;
    if (!is_press) {
        return nothing;
    }
    if (it->presses < MAX_WAITING_PRESSES) {
        it->presses++;
    }
    return (Change){CHANGE_PRESSED, device, code};
}

static Change handle_key(Devices *devices, const SDL_KeyboardEvent *event) {
    const int32_t code = (int32_t)event->keysym.scancode;
    if (code <= CODE_NONE || code >= SDL_NUM_SCANCODES) {
        return nothing;
    }
    if (event->repeat != 0) {
        return (Change){CHANGE_REPEATED, DEVICE_KEYBOARD, code};
    }
    return flip(&devices->keys[code], event->type == SDL_KEYDOWN, DEVICE_KEYBOARD, code);
}

static int32_t find_pad(const Devices *devices, SDL_JoystickID id) {
    for (int32_t device = 0; device < MAX_PADS; device++) {
        if (devices->pads[device].controller != NULL && devices->pads[device].id == id) {
            return device;
        }
    }
    return DEVICE_NONE;
}

/* This event alone names a pad by its index; the others give its id. */
static Change plug(Devices *devices, int index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (find_pad(devices, id) != DEVICE_NONE) {
        return nothing;
    }
    for (int32_t device = 0; device < MAX_PADS; device++) {
        Pad *pad = &devices->pads[device];
        if (pad->controller == NULL) {
            *pad = (Pad){.controller = SDL_GameControllerOpen(index), .id = id};
            return pad->controller == NULL ? nothing : (Change){CHANGE_PLUGGED, device, CODE_NONE};
        }
    }
    return nothing;
}

static Change unplug(Devices *devices, int32_t device) {
    if (device == DEVICE_NONE) {
        return nothing;
    }
    SDL_GameControllerClose(devices->pads[device].controller);
    devices->pads[device] = (Pad){0};
    return (Change){CHANGE_UNPLUGGED, device, CODE_NONE};
}

static Change handle_button(Devices *devices, const SDL_ControllerButtonEvent *event) {
    const int32_t device = find_pad(devices, event->which);
    if (device == DEVICE_NONE || event->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return nothing;
    }
    const int32_t code = PAD_FIRST_BUTTON + event->button;
    return flip(&devices->pads[device].switches[code], event->state == SDL_PRESSED, device, code);
}

static Change lean(Pad *pad, int32_t device, int32_t dead_zone_percent) {
    /* The zone shrinks once it is left, so that a stick at its edge does not chatter. */
    const int32_t percent =
        point_is_zero(pad->lean) ? dead_zone_percent : dead_zone_percent * 3 / 4;
    const Point centre = {0, 0};
    const bool at_rest =
        point_is_within(pad->stick, centre, int_scale(SDL_JOYSTICK_AXIS_MAX, percent, 100));
    const Point before = pad->lean;
    pad->lean = at_rest ? centre : direction_step((int32_t)direction_of(pad->stick));
    if (at_rest || point_equals(before, pad->lean)) {
        return nothing;
    }
    return (Change){CHANGE_LEANED, device, CODE_NONE};
}

static Change handle_axis(Devices *devices, const SDL_ControllerAxisEvent *event) {
    const int32_t device = find_pad(devices, event->which);
    if (device == DEVICE_NONE) {
        return nothing;
    }
    Pad *pad = &devices->pads[device];
    switch (event->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        pad->stick.x = event->value;
        return lean(pad, device, devices->dead_zone_percent);
    case SDL_CONTROLLER_AXIS_LEFTY:
        pad->stick.y = event->value;
        return lean(pad, device, devices->dead_zone_percent);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: {
        const int32_t code = PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        Switch *trigger = &pad->switches[code];
        const int32_t threshold = trigger->held ? TRIGGER_LET_GO : TRIGGER_PULLED;
        return flip(trigger, event->value > threshold, device, code);
    }
    default:
        return nothing;
    }
}

Change devices_handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(devices, &event->key);
    case SDL_JOYDEVICEADDED: /* all that a pad sends if it was given its mapping only since */
        return plug(devices, event->jdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(devices, find_pad(devices, event->cdevice.which));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return handle_button(devices, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(devices, &event->caxis);
    default:
        return nothing;
    }
}

static void each_switch(Devices *devices, void (*change)(Switch *)) {
    for (int32_t code = 0; code < SDL_NUM_SCANCODES; code++) {
        change(&devices->keys[code]);
    }
    for (int32_t device = 0; device < MAX_PADS; device++) {
        for (int32_t code = 0; code < PAD_CODE_COUNT; code++) {
            change(&devices->pads[device].switches[code]);
        }
    }
}

static void settle(Switch *it) {
    if (it->mash_ticks > 0) {
        it->mash_ticks = it->held ? MASH_GAP_TICKS : (uint8_t)(it->mash_ticks - 1);
    }
    if (it->presses == 0) {
        it->down = it->held;
    } else if (it->down) {
        it->down = false;
    } else {
        it->down = true;
        it->presses--;
    }
}

static void forget(Switch *it) {
    it->presses = 0;
}

void devices_tick(Devices *devices) {
    each_switch(devices, settle);
}

void devices_forget_presses(Devices *devices) {
    each_switch(devices, forget);
}

Switch *devices_switch(Devices *devices, int32_t device, int32_t code) {
    return &(device == DEVICE_KEYBOARD ? devices->keys : devices->pads[device].switches)[code];
}

void devices_swallow(Devices *devices, int32_t device, int32_t code) {
    if (device != DEVICE_NONE) {
        *devices_switch(devices, device, code) = (Switch){0};
    }
}

void devices_release_keys(Devices *devices) {
    memset(devices->keys, 0, sizeof devices->keys);
}

bool devices_is_down(const Devices *devices, const Bindings *bindings, int32_t device,
                     Scheme scheme, Action action) {
    if (device == DEVICE_NONE) {
        return false;
    }
    const Switch *switches =
        device == DEVICE_KEYBOARD ? devices->keys : devices->pads[device].switches;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (switches[bindings->codes[scheme][action][slot]].down) {
            return true;
        }
    }
    return false;
}

int32_t devices_buttons(const Devices *devices, const Bindings *bindings, int32_t device,
                        Scheme scheme) {
    const bool is_pad = device != DEVICE_NONE && device != DEVICE_KEYBOARD;
    int32_t buttons = is_pad ? buttons_from_step(devices->pads[device].lean) : 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (devices_is_down(devices, bindings, device, scheme, action)) {
            buttons |= action_infos[action].buttons;
        }
    }
    return buttons;
}

bool devices_is_present(const Devices *devices, int32_t device) {
    return device == DEVICE_KEYBOARD ||
           (device != DEVICE_NONE && devices->pads[device].controller != NULL);
}

void devices_rumble(const Devices *devices, int32_t device, int32_t percent, int32_t millis) {
    if (device != DEVICE_KEYBOARD && devices_is_present(devices, device)) {
        const Uint16 strength = (Uint16)int_scale(UINT16_MAX, percent, 100);
        /* This fails on a pad with no motors, which is no fault. */
        SDL_GameControllerRumble(devices->pads[device].controller, strength, strength / 2,
                                 (Uint32)millis);
    }
}

void devices_close(Devices *devices) {
    for (int32_t device = 0; device < MAX_PADS; device++) {
        if (devices->pads[device].controller != NULL) {
            unplug(devices, device);
        }
    }
}
