/* What all of the Saucerfall library shares.
 *
 * The library never exits, prints or keeps global state: different objects may be used from
 * different threads. Text is UTF-8. An object's pointer must not be null unless the comment says
 * that it may be. Later releases add functions and constants, and never change these. */
#ifndef SAUCERFALL_COMMON_H
#define SAUCERFALL_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define SAUCERFALL_API extern "C" __attribute__((visibility("default")))
#else
#define SAUCERFALL_API __attribute__((visibility("default")))
#endif

/* A function that can fail returns false or null, and writes the cause here as one line. The
 * pointer to it may always be null. This is the only struct whose inside is public. */
typedef struct SaucerfallError {
    char message[1024];
} SaucerfallError;

/* The release, such as "2.0.0". */
SAUCERFALL_API const char *saucerfall_version(void);

#endif
