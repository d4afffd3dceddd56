/* The land in the high-contrast mode. */
#pragma once

#include "present/frame.h"

/* Takes the place of light: dims all but belts and plates, and draws a line where walking stops. */
void contrast_apply(const Frame *frame);
