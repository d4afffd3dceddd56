/* `host WHAT` and `join INVITATION`. */
#include "cli/online.h"

#include <stdio.h>

#include "net/transport/udp.h"
#include "store/save.h"

enum {
    USUAL_PLAYERS = 2
};

static void announce(const Invitation *invitation) {
    puts(invitation_text(invitation).text);
    fflush(stdout);
}

static ExitStatus host_headless(const Options *options, const OnlineLaunch *online) {
    Run run = {0};
    Invitation invitation;
    Error error;
    Wire *wire = save_open_what(&run, options->operands[0], &options->run, &error) &&
                         netplay_can_host(&run, &error)
                     ? udp_listen(online->endpoint, &invitation, &error)
                     : NULL;
    Netplay *netplay = wire != NULL ? netplay_host(wire, &run, 0, online->players, &error) : NULL;
    if (netplay == NULL) {
        run_close(&run);
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    netplay_stop_after(netplay, options->ticks);
    announce(&invitation);
    return cli_play_headless(netplay, &run, options);
}

ExitStatus cli_host(const Options *options) {
    OnlineLaunch online = {.role = ONLINE_HOST, .announce = announce};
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
    Netplay *netplay =
        wire != NULL ? netplay_join(wire, options->run.catalogue, options->run.heroes[0], &error)
                     : NULL;
    return netplay != NULL ? cli_play_headless(netplay, &(Run){0}, options)
                           : cli_fail(EXIT_BAD_FILE, &error);
}
