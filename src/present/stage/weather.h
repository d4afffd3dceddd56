/* What drifts in each world's air: fireflies, sand, snow or embers. */
#pragma once

#include "present/frame.h"

void weather_draw(const Frame *frame);
