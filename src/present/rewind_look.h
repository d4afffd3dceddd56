/* The look of a tape that runs backward. */
#pragma once

#include "present/frame.h"

/* Works on what is already in the frame's clip. */
void rewind_look_apply(const Frame *frame);
