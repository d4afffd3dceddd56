/* What a world says of its levels, with the first world's crowd and sky where it says nothing. */
#pragma once

#include "content/content.h"

ThemePlacing placing_of_world(const Content *content, Theme theme);
