/* `agent WHAT`: a line of JSON in, a line of JSON out, until either side stops. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/process.h"
#include "cli/agent/session.h"
#include "store/save.h"

enum {
    LINE_BYTES = 64 << 10
};

typedef struct Agent {
    Session session;
    char line[LINE_BYTES];
    size_t length; /* LINE_BYTES for a line that did not fit */
    json_int_t line_number;
    bool has_left; /* nobody reads the replies any more */
} Agent;

/* False at the end of input. The last line needs no newline. */
static bool read_line(Agent *agent) {
    agent->length = 0;
    agent->line_number++;
    int byte = EOF;
    while (!process_is_interrupted() && (byte = getchar()) != EOF && byte != '\n') {
        if (agent->length < LINE_BYTES) {
            agent->line[agent->length++] = (char)byte;
        }
    }
    return !process_is_interrupted() && (byte != EOF || agent->length > 0);
}

/* Takes over the reply. It goes past stdio, which would hold a closed pipe against us at exit. */
static bool send_reply(Agent *agent, json_t *reply, Error *error) {
    char *text = json_dumps(reply, JSON_COMPACT);
    json_decref(reply);
    if (text == NULL) {
        return error_set(error, "out of memory");
    }
    const size_t size = strlen(text) + 1;
    text[size - 1] = '\n';
    const int fault = process_write_output(text, size);
    free(text);
    agent->has_left = fault == EPIPE;
    return fault == 0 || agent->has_left ||
           error_set(error, "standard output: %s", strerror(fault));
}

/* How many bytes of byte order mark and white space begin the line. */
static size_t count_padding(const Agent *agent) {
    static const char mark[] = {'\xef', '\xbb', '\xbf'};
    const bool has_mark =
        agent->length >= sizeof mark && memcmp(agent->line, mark, sizeof mark) == 0;
    size_t count = has_mark ? sizeof mark : 0;
    while (count < agent->length && isspace((unsigned char)agent->line[count])) {
        count++;
    }
    return count;
}

static bool answer_line(Agent *agent, Error *error) {
    const size_t padding = count_padding(agent);
    Request request;
    json_t *reply = NULL;
    if (agent->length == LINE_BYTES) {
        error_set(error, "a line has at most %d bytes", LINE_BYTES - 1);
    } else if (padding == agent->length) {
        return true;
    } else if (request_parse(&request, agent->line + padding, agent->length - padding, error)) {
        reply = session_answer(&agent->session, &request, error);
    }
    if (reply == NULL) {
        reply = json_pack("{ss sI ss}", "type", "error", "line", agent->line_number, "message",
                          error->message);
    }
    return send_reply(agent, reply, error) && !agent->session.is_broken;
}

static bool converse(Agent *agent, Error *error) {
    json_t *first = session_answer(&agent->session, &(Request){.verb = VERB_OBSERVE}, error);
    bool ok = first != NULL && send_reply(agent, first, error);
    while (ok && !agent->has_left && read_line(agent)) {
        ok = answer_line(agent, error);
    }
    return ok && (process_is_interrupted() || ferror(stdin) == 0 ||
                  error_set(error, "standard input: %s", strerror(errno)));
}

static bool write_files(Session *session, const Options *options, Error *error) {
    const Timeline *now = &session->now;
    return (options->save_path == NULL || save_write(&now->run, options->save_path, error)) &&
           trail_write(now->trail, options->record_path, options->screenshot_path, error) &&
           trace_close(&session->trace, error);
}

static bool run_agent(Agent *agent, const Options *options, Error *error) {
    process_catch_interruptions();
    if (!session_open(&agent->session, options, error)) {
        return false;
    }
    /* What was played is kept even after a failure, which is then the one to report. */
    const bool ok = converse(agent, error);
    return write_files(&agent->session, options, ok ? error : NULL) && ok &&
           (agent->has_left || !options_have(options, OPTION_JSON) ||
            cli_report_json(&agent->session.now.run, error));
}

ExitStatus cli_agent(const Options *options) {
    Error error = {"out of memory"};
    if (options->trace_path != NULL && strcmp(options->trace_path, "-") == 0) {
        error_set(&error, "agent needs standard output for itself; give --trace a file");
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    Agent *agent = calloc(1, sizeof *agent);
    if (agent == NULL) {
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    const bool ok = run_agent(agent, options, &error);
    session_close(&agent->session);
    free(agent);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
