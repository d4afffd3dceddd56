#include "app/screens/screens.h"
void replays_open(App *app) {
    app_notify(app, "No replays yet");
}
