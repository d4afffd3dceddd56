/* What has no art or sound of its own takes that of what it is `like`. */
#pragma once

#include "content/content.h"

/* The next in a thing's chain, or -1 at its end. */
static inline int32_t next_likeness(const Content *content, Sort sort, int32_t id) {
    const int32_t like = content_named(content, sort, id)->like;
    return like != id ? like : -1;
}
