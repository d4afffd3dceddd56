/* Drawing a monster or an item by the `stock_weight` that the data gives each. */
#pragma once

#include "base/rng.h"
#include "content/content.h"

/* A kind or a tile; none, which is 0, if nothing has any weight. */
int32_t lots_draw(const Content *content, Sort sort, Rng *rng);
