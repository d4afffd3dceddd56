/* The row of the high scores that the game in progress has earned, and the name on it. */
#pragma once

#include "app/context.h"
#include "app/next.h"

/* False unless this very score is in the table: a run that was rewound may have had a higher. */
bool high_score_find(const App *app, HighScore *row);

Next high_score_ask_name(const App *app);
