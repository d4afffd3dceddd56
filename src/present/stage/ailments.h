/* What the elements have done to a body, drawn over it. */
#pragma once

#include "present/stage/figure.h"

void ailments_draw(const Frame *frame, const Figure *figure);
