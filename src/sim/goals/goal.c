#include "sim/goals/goal.h"

/* A row names the class that its file defines. Files store names, so past the first the order is
 * free. */
#define EACH_GOAL(ROW) ROW(loot)

#define DECLARE_GOAL(name) extern const GoalClass name##_goal;
EACH_GOAL(DECLARE_GOAL)

#define GOAL_ROW(name) &name##_goal,
const GoalClass *const goal_classes[] = {EACH_GOAL(GOAL_ROW)};
const int32_t goal_class_count = COUNT_OF(goal_classes);
