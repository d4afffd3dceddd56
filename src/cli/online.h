/* What `host` and `join` share. */
#pragma once

#include "app/app.h"
#include "cli/cli.h"

/* Prints an invitation as a line of stdout, at once. */
void cli_announce(const Invitation *invitation);

/* A bot plays in real time, until the game or the session ends. It takes the session, and the
 * host's run; a guest passes one that is all zero. */
ExitStatus cli_play_headless(Session *session, Run *run, const Options *options);
