/* `host WHAT` and `join INVITATION`. */
#include "cli/online.h"

#include <stdio.h>

#include "net/transport/udp.h"
#include "store/save.h"

enum {
    USUAL_PLAYERS = 2
};

void cli_announce(const Invitation *invitation) {
    puts(invitation_text(invitation).text);
    fflush(stdout);
}

static ExitStatus host_headless(const Options *options, const OnlineLaunch *online) {
    Run run = {0};
    Invitation invitation;
    Error error;
    Wire *wire = save_open_what(&run, options->operands[0], &options->run, &error) &&
                         session_can_host(&run, &error)
                     ? udp_listen(online->endpoint, &invitation, &error)
                     : NULL;
    Session *session =
        wire != NULL ? session_host(wire, &run, ONE_SEAT, online->players, &error) : NULL;
    if (session == NULL) {
        run_close(&run);
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    session_stop_after(session, options->ticks);
    cli_announce(&invitation);
    return cli_play_headless(session, &run, options);
}

ExitStatus cli_host(const Options *options) {
    OnlineLaunch online = {.role = ONLINE_HOST, .announce = cli_announce};
    Error error;
    if (options->listen == NULL) {
        online.endpoint = endpoint_of_this_machine(0);
    } else if (!endpoint_parse(&online.endpoint, options->listen, &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    /* Here --players counts those who are to come, each with a hero of their own. */
    Options own = *options;
    online.players = options_have(options, OPTION_PLAYERS) ? 1 : USUAL_PLAYERS;
    for (int32_t seat = 1; seat < MAX_PLAYERS; seat++) {
        online.players += own.run.heroes[seat] != KIND_NONE;
        own.run.heroes[seat] = KIND_NONE;
    }
    return options_have(options, OPTION_HEADLESS)
               ? host_headless(&own, &online)
               : cli_open_window(&own, options->operands[0], &online);
}

ExitStatus cli_join(const Options *options) {
    OnlineLaunch online = {.role = ONLINE_GUEST};
    Error error;
    if (!invitation_parse(&online.invitation, options->operands[0], &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    if (!options_have(options, OPTION_HEADLESS)) {
        return cli_open_window(options, NULL, &online);
    }
    Wire *wire = udp_call(&online.invitation, &error);
    Session *session =
        wire != NULL ? session_join(wire, options->run.catalogue, options->run.heroes[0], &error)
                     : NULL;
    return session != NULL ? cli_play_headless(session, &(Run){0}, options)
                           : cli_fail(EXIT_BAD_FILE, &error);
}
