#include "base/problems.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LIST_MAX_BYTES = 8 << 20
};

bool problems_are_full(const ProblemList *list) {
    return list->messages.size >= LIST_MAX_BYTES || list->messages.failed;
}

void problems_add(ProblemList *list, const Error *error) {
    list->count++;
    if (!problems_are_full(list)) {
        buffer_printf(&list->messages, "%s\n", error->message);
        list->listed += !list->messages.failed;
    }
}

static void add_at(ProblemList *list, const char *file, int32_t line, const char *label,
                   const char *format, va_list arguments) {
    if (problems_are_full(list)) {
        list->count++;
        return;
    }
    char cause[sizeof(Error)];
    const int length = vsnprintf(cause, sizeof cause, format, arguments);
    Error error;
    error_at(&error, file, line, "%s%s", label, length < 0 ? format : cause);
    problems_add(list, &error);
}

bool problems_error(Problems *problems, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_at(&problems->errors, problems->file, line, "", format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn(Problems *problems, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_at(&problems->warnings, problems->file, line, "warning: ", format, arguments);
    va_end(arguments);
}

bool problems_next(const ProblemList *list, size_t *at, Error *message) {
    if (*at >= list->messages.size) {
        return false;
    }
    const char *start = buffer_text(&list->messages) + *at;
    const size_t length = strcspn(start, "\n");
    memcpy(message->message, start, length);
    message->message[length] = '\0';
    *at += length + 1;
    return true;
}

bool problems_first(const Problems *problems, Error *error) {
    size_t at = 0;
    Error first;
    const bool is_listed = problems_next(&problems->errors, &at, &first);
    return problems->errors.count == 0 ||
           error_set(error, "%s", is_listed ? first.message : "out of memory");
}

bool problems_are_harmless(const Problems *problems, Error *error) {
    if (problems->errors.count <= 1) {
        return problems_first(problems, error);
    }
    Error first;
    problems_first(problems, &first);
    return error_set(error, "%s (and %d more, which `saucerfall check` lists)", first.message,
                     problems->errors.count - 1);
}

void problems_free(Problems *problems) {
    buffer_free(&problems->errors.messages);
    buffer_free(&problems->warnings.messages);
    *problems = (Problems){0};
}
