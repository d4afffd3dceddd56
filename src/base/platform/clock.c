#include "base/platform/clock.h"

#include <time.h>

static int64_t read_clock(clockid_t id) {
    struct timespec now = {0};
    clock_gettime(id, &now);
    return (int64_t)now.tv_sec * NANOS_PER_SECOND + now.tv_nsec;
}

int64_t clock_wall_nanos(void) {
    return read_clock(CLOCK_REALTIME);
}

int64_t clock_wall_seconds(void) {
    return clock_wall_nanos() / NANOS_PER_SECOND;
}

int64_t clock_steady_nanos(void) {
    return read_clock(CLOCK_MONOTONIC);
}

void clock_sleep_until(int64_t steady_nanos) {
    const struct timespec until = {steady_nanos / NANOS_PER_SECOND,
                                   steady_nanos % NANOS_PER_SECOND};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static DateText write_date(const struct tm *date, const char *format) {
    DateText written;
    const size_t length =
        date != NULL ? strftime(written.text, sizeof written.text, format, date) : 0;
    written.text[length] = '\0';
    return written;
}

DateText date_local(int64_t seconds, const char *format) {
    struct tm date;
    return write_date(localtime_r(&(time_t){seconds}, &date), format);
}

DateText date_utc(int64_t seconds, const char *format) {
    struct tm date;
    return write_date(gmtime_r(&(time_t){seconds}, &date), format);
}
