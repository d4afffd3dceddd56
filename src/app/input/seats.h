/* Who plays on what. Two seats on the keyboard each get half of it, the newcomer the right. */
#pragma once

#include "app/input/devices.h"
#include "sim/ids.h"

typedef struct Seat {
    bool taken;
    int32_t device; /* DEVICE_NONE while its pad is lost, or none was to be had */
    bool right_half;
} Seat;

typedef struct Seats {
    Seat seats[MAX_PLAYERS];
} Seats;

/* `preferred` if that is free, then a free pad, then the keyboard or half of it; or DEVICE_NONE. */
int32_t seats_spare_device(const Seats *seats, const Devices *devices, int32_t preferred);

/* Makes the taken seats those that have a hero. A seat keeps its device; a new one gets a spare. */
void seats_arrange(Seats *seats, const Kind heroes[MAX_PLAYERS], const Devices *devices,
                   int32_t preferred);

int32_t seats_count(const Seats *seats);
int32_t seats_on(const Seats *seats, int32_t device);
Scheme seats_scheme(const Seats *seats, int32_t seat);

/* The first seat that is not taken, or -1. */
int32_t seats_first_free(const Seats *seats);

void seats_take(Seats *seats, int32_t seat, int32_t device);

/* The seat that was on a pad that is gone, or -1. */
int32_t seats_lose_device(Seats *seats, int32_t device);

/* Gives a device that nobody uses to a seat that has none. Returns the seat, or -1. */
int32_t seats_adopt(Seats *seats, int32_t device);

/* A lone player moves to another device, as from the keyboard to a pad. */
void seats_hand_over(Seats *seats, int32_t device);

/* The seat for which this press is that action, or -1. */
int32_t seats_pressed(const Seats *seats, const Bindings *bindings, int32_t device, int32_t code,
                      Action action);
