/* A Buffer as a growing array of structs. */
#pragma once

#include "base/buffer.h"

#define ROWS(Type, buffer) ((Type *)(void *)(buffer).bytes)
#define ROW_COUNT(Type, buffer) ((int32_t)((buffer).size / sizeof(Type)))
#define KEEP_ROWS(Type, buffer, count) buffer_truncate(&(buffer), (size_t)(count) * sizeof(Type))
