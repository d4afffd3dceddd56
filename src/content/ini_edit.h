/* Changing one value in INI text that a person may have typed. */
#pragma once

#include "base/buffer.h"

/* Gives a key a value, adding the key and its section if need be. All other lines, and the comment
 * on this one, stay as they were typed. */
void ini_text_set(Buffer *text, const char *section, const char *key, const char *value);
