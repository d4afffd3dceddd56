/* The game in a window. */
#pragma once

#include "base/error.h"
#include "bot/bot.h"
#include "net/netplay/netplay.h"
#include "net/transport/invitation.h"
#include "run/run.h"

typedef struct App App;

typedef enum OnlineRole {
    ONLINE_NONE,
    ONLINE_HOST,
    ONLINE_GUEST,
} OnlineRole;

typedef struct OnlineLaunch {
    OnlineRole role;
    Invitation invitation; /* a guest's; the rest are a host's */
    Endpoint endpoint;
    int32_t players;
    void (*announce)(const Invitation *invitation);
} OnlineLaunch;

/* What the command line asked for. Paths may be null. */
typedef struct AppLaunch {
    const char *what;     /* as for run_open, or a save; null opens the title or --pack's page */
    bool is_replay;       /* `what` is a replay to watch */
    RunOptions options;   /* with the catalogue, which must outlive the app */
    bool has_seed;        /* otherwise each new game draws its own */
    const char *language; /* a code, for this once; or null to follow the settings */
    bool has_bot;         /* a bot plays, and the player's profile and saves are left alone */
    BotSkill bot;
    int32_t ticks; /* quits after this many ticks; negative for no limit */
    const char *record_path, *save_path, *trace_path, *screenshot_path;
    OnlineLaunch online;

    /* Called on the way out with the game that was being played, if any. May be null. */
    bool (*report)(const Run *run, const NetplayStatus *online, Error *error);
} AppLaunch;

/* Returns when the player quits. */
bool app_run(const AppLaunch *launch, Error *error);
