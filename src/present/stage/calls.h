/* A call's mark, and its preview. A mark has a solid rim that a copy of itself grows to meet, on
 * the beat; a preview is only dotted. Studs on the rim tell the element. */
#pragma once

#include "present/stage/figure.h"

/* Two of the parts that marks.h describes. Each does nothing for a figure with no such mark. */
void calls_draw_below(const Frame *frame, const Figure *figure);
void calls_draw_through(const Frame *frame, const Figure *figure);

/* The shot itself: it gathers under its saucer, and then falls. */
void calls_draw_shot(const Frame *frame, const Figure *figure);
