/* Making things of the sections of a pack's data. */
#pragma once

#include "content/outline.h"

/* Gives a Content that is all zero the things that come first in any. */
void sections_add_built_ins(Content *content);

/* Adds or changes a thing for each section. */
void sections_apply(const DataOutline *outline, Content *content, Problems *problems);
