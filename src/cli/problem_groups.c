/* Prints a file's problems so that they fit a screen: of many that are alike, only the first. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"

enum {
    MOST_GROUPS = 256, /* any more kinds of message are printed one by one */
    MOST_IN_FULL = 3,
    MOST_SAMPLES = 5,
};

typedef struct Sample {
    char text[32];
} Sample;

typedef struct MessageGroup {
    Digest likeness;
    int32_t count, printed;
    Sample names[MOST_SAMPLES + 1], lines[MOST_SAMPLES + 1]; /* each different; "" after the last */
} MessageGroup;

/* What a warning is about: the thing in `the goblin at 3,4`, or else the first name that it quotes.
 * Null if there is neither. */
static const char *find_subject(const char *message, size_t *size) {
    static const char warning[] = ": warning: ";
    const char *cause = strstr(message, warning);
    if (cause == NULL) {
        return NULL;
    }
    cause += strlen(warning);
    const char *thing = strncmp(cause, "the ", 4) == 0 ? cause + 4 : "";
    *size = strcspn(thing, " ");
    if (strncmp(thing + *size, " at ", 4) == 0) {
        return thing;
    }
    const char *opening = strchr(cause, '`');
    *size = opening != NULL ? strcspn(opening + 1, "`") : 0;
    return opening != NULL ? opening + 1 : NULL;
}

/* Messages are alike if only their numbers or their subjects differ. */
static Digest likeness_of(const char *message, Sample *name) {
    size_t size = 0;
    const char *subject = find_subject(message, &size);
    if (subject != NULL) {
        text_copy(name->text, size < sizeof name->text ? size + 1 : sizeof name->text, subject);
    }
    Digest digest = {0};
    for (const char *at = message; *at != '\0'; at++) {
        const bool is_subject = subject != NULL && at >= subject && at < subject + size;
        if (!is_subject && strchr("-0123456789", *at) == NULL) {
            digest_add(&digest, *at);
        }
    }
    return digest;
}

/* The LINE of `FILE:LINE: cause`, or "". */
static Sample line_of(const char *message) {
    Sample line = {""};
    for (const char *at = strchr(message, ':'); at != NULL; at = strchr(at + 1, ':')) {
        const size_t digits = strspn(at + 1, "0123456789");
        if (strncmp(at + 1 + digits, ": ", 2) == 0 && digits < sizeof line.text) {
            memcpy(line.text, at + 1, digits);
            break;
        }
    }
    return line;
}

static void add_sample(Sample samples[MOST_SAMPLES + 1], Sample sample) {
    for (int32_t i = 0; i <= MOST_SAMPLES && strcmp(samples[i].text, sample.text) != 0; i++) {
        if (*samples[i].text == '\0') {
            samples[i] = sample;
            return;
        }
    }
}

static MessageGroup *find_group(const Buffer *groups, Digest likeness) {
    for (int32_t i = 0; i < ROW_COUNT(MessageGroup, *groups); i++) {
        if (digest_equals(ROWS(MessageGroup, *groups)[i].likeness, likeness)) {
            return &ROWS(MessageGroup, *groups)[i];
        }
    }
    return NULL;
}

static void gather(const ProblemList *list, Buffer *groups) {
    Error error;
    for (size_t at = 0; problems_next(list, &at, &error);) {
        Sample name = {""};
        const Digest likeness = likeness_of(error.message, &name);
        MessageGroup *group = find_group(groups, likeness);
        if (group != NULL) {
            group->count++;
            add_sample(group->names, name);
            add_sample(group->lines, line_of(error.message));
        } else if (ROW_COUNT(MessageGroup, *groups) < MOST_GROUPS) {
            buffer_append(groups,
                          &(MessageGroup){.likeness = likeness, .count = 1, .names = {name}},
                          sizeof *group);
        }
    }
}

static void print_samples(const Sample samples[MOST_SAMPLES + 1], int32_t first, const char *lead,
                          const char *quote) {
    for (int32_t i = first; i < MOST_SAMPLES && *samples[i].text != '\0'; i++) {
        fprintf(stderr, "%s%s%s%s", i == first ? lead : ", ", quote, samples[i].text, quote);
    }
    fputs(*samples[MOST_SAMPLES].text != '\0' ? ", ..." : "", stderr);
}

static void print_rest(const MessageGroup *group) {
    fprintf(stderr, "  and %d more like it", group->count - 1);
    print_samples(group->lines, 0, *group->lines[1].text != '\0' ? ", on lines " : ", on line ",
                  "");
    print_samples(group->names, 1, ": ", "`");
    fputc('\n', stderr);
}

static void print_list(const Problems *problems, const ProblemList *list) {
    Buffer groups = {0};
    gather(list, &groups);
    Error error;
    for (size_t at = 0; problems_next(list, &at, &error);) {
        MessageGroup *group = find_group(&groups, likeness_of(error.message, &(Sample){""}));
        if (group == NULL || group->count <= MOST_IN_FULL) {
            fprintf(stderr, "%s\n", error.message);
        } else if (group->printed++ == 0) {
            fprintf(stderr, "%s\n", error.message);
            print_rest(group);
        }
    }
    buffer_free(&groups);
    if (list->count > list->listed) {
        error_at(&error, problems->file, 0, "and %d more", list->count - list->listed);
        fprintf(stderr, "%s\n", error.message);
    }
}

void cli_print_problems(const Problems *problems) {
    print_list(problems, &problems->errors);
    print_list(problems, &problems->warnings);
}
