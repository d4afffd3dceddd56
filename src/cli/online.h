/* The two ways to play an online game. */
#pragma once

#include "app/app.h"
#include "cli/cli.h"

/* `what` is as in an AppLaunch. */
ExitStatus cli_open_window(const Options *options, const char *what, const OnlineLaunch *online);

/* A bot plays in real time, until the game or the session ends. It takes the session, and the
 * host's run; a guest passes one that is all zero. */
ExitStatus cli_play_headless(Netplay *netplay, Run *run, const Options *options);
