/* Keeps the sound on a device: with none, or after one is lost, it keeps asking for another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct App App;

typedef struct Speakers {
    int32_t retry_ticks; /* until the next try; 0 while there is a device */
    bool has_had_device;
    bool has_told_silence; /* the player is told once, and not at every try */
} Speakers;

void speakers_open(App *app);
void speakers_lose_device(App *app);
void speakers_tick(App *app);
