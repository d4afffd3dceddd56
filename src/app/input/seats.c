#include "app/input/seats.h"

static bool is_on(const Seat *seat, int32_t device) {
    return seat->taken && seat->device == device;
}

static int32_t first_on(const Seats *seats, int32_t device) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_on(&seats->seats[seat], device)) {
            return seat;
        }
    }
    return -1;
}

int32_t seats_on(const Seats *seats, int32_t device) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        count += is_on(&seats->seats[seat], device);
    }
    return count;
}

int32_t seats_count(const Seats *seats) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        count += seats->seats[seat].taken;
    }
    return count;
}

int32_t seats_spare_device(const Seats *seats, const Devices *devices, int32_t preferred) {
    if (devices_is_present(devices, preferred) && seats_on(seats, preferred) == 0) {
        return preferred;
    }
    for (int32_t device = 0; device < MAX_PADS; device++) {
        if (devices_is_present(devices, device) && seats_on(seats, device) == 0) {
            return device;
        }
    }
    return seats_on(seats, DEVICE_KEYBOARD) < 2 ? DEVICE_KEYBOARD : DEVICE_NONE;
}

void seats_arrange(Seats *seats, const Kind heroes[MAX_PLAYERS], const Devices *devices,
                   int32_t preferred) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (heroes[seat] == KIND_NONE) {
            seats->seats[seat] = (Seat){.device = DEVICE_NONE};
        }
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (heroes[seat] != KIND_NONE && !seats->seats[seat].taken) {
            seats_take(seats, seat, seats_spare_device(seats, devices, preferred));
        }
    }
}

Scheme seats_scheme(const Seats *seats, int32_t seat) {
    const Seat *it = &seats->seats[seat];
    if (it->taken && it->device != DEVICE_KEYBOARD) {
        return SCHEME_PAD;
    }
    if (seats_on(seats, DEVICE_KEYBOARD) < 2) {
        return SCHEME_KEYS;
    }
    return it->right_half ? SCHEME_RIGHT_KEYS : SCHEME_LEFT_KEYS;
}

int32_t seats_first_free(const Seats *seats) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!seats->seats[seat].taken) {
            return seat;
        }
    }
    return -1;
}

void seats_take(Seats *seats, int32_t seat, int32_t device) {
    const int32_t sharer = device == DEVICE_KEYBOARD ? first_on(seats, device) : -1;
    if (sharer >= 0) {
        seats->seats[sharer].right_half = false;
    }
    seats->seats[seat] = (Seat){.taken = true, .device = device, .right_half = sharer >= 0};
}

int32_t seats_lose_device(Seats *seats, int32_t device) {
    const int32_t seat = first_on(seats, device);
    if (seat >= 0) {
        seats->seats[seat].device = DEVICE_NONE;
    }
    return seat;
}

int32_t seats_adopt(Seats *seats, int32_t device) {
    const int32_t seat = seats_on(seats, device) == 0 ? first_on(seats, DEVICE_NONE) : -1;
    if (seat >= 0) {
        seats_take(seats, seat, device);
    }
    return seat;
}

void seats_hand_over(Seats *seats, int32_t device) {
    if (seats_count(seats) != 1 || device == DEVICE_NONE) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats->seats[seat].taken) {
            seats->seats[seat].device = device;
        }
    }
}

int32_t seats_pressed(const Seats *seats, const Bindings *bindings, int32_t device, int32_t code,
                      Action action) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_on(&seats->seats[seat], device) &&
            bindings_has(bindings, seats_scheme(seats, seat), action, code)) {
            return seat;
        }
    }
    return -1;
}
