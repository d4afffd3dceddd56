/* The alarm, which brings a level's saucers as it rises. */
#pragma once

#include "sim/world.h"

/* It never falls. Does nothing where there is no sky. */
void alarm_raise(World *world, int32_t to);

/* Puts one more saucer in line. The level's own hulls come in turn. */
void alarm_send_spare(World *world);
/* Call each tick. Lets the saucers in, and keeps an alarmed sky from being empty. */
void alarm_step(World *world);
