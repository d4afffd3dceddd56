/* The time and the date. */
#pragma once

#include <stdint.h>

enum {
    NANOS_PER_SECOND = 1000000000
};

/* Since the start of 1970, UTC. */
int64_t clock_wall_nanos(void);
int64_t clock_wall_seconds(void);

/* For measuring: it starts anywhere, and never jumps. */
int64_t clock_steady_nanos(void);
void clock_sleep_until(int64_t steady_nanos);

typedef struct DateText {
    char text[32];
} DateText;

/* Wall seconds in a format of strftime's, or empty if the calendar has no such date. */
DateText date_local(int64_t seconds, const char *format) __attribute__((format(strftime, 2, 0)));
DateText date_utc(int64_t seconds, const char *format) __attribute__((format(strftime, 2, 0)));
