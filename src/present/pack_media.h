/* Checks a pack's art and sound against its data. */
#pragma once

#include "content/content.h"

/* Loads both with no window or device, and adds every problem by file and line. Errors are mistakes
 * in the files, a sprite or sound that nothing would use, and music that is named and not there.
 * A thing with no picture gets a stand-in, and is a warning. Returns whether it added no error. */
bool pack_media_check(const Content *content, Problems *problems);
