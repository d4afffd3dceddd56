/* What can be worked out or checked only once all of a pack's sections are read. */
#pragma once

#include "content/content.h"

/* Finds its levels, makes its tiles, chooses stand-ins, and adds an error for each fault. */
void content_finish(Content *content, Problems *problems);
