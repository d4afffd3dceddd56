#include "app/screens/screens.h"
void scores_open(App *app) {
    app_notify(app, "No high scores yet");
}
