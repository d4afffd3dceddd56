/* Each of these adds all that a stored thing holds to the facts. `file` is its name. */
#pragma once

#include "app/preferences.h"
#include "compat/facts.h"
#include "store/profile.h"
#include "store/replay.h"

void survey_world_of_1_0(Facts *facts, const char *file, const World *world);

/* It plays every frame, and then seeks back through them. */
void survey_replay(Facts *facts, const char *file, Replay *replay);

void survey_profile_of_1_0(Facts *facts, const Store *store);
void survey_level(Facts *facts, const char *file, const Level *level);
void survey_bindings(Facts *facts, const Bindings *bindings);
