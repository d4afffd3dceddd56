/* The whole game in this process, on a clock that the test turns, with virtual pads. */
#pragma once

#include "testing.h"

#include "app/flow.h"
#include "app/router.h"
#include "app/sandbox.h"
#include "named.h"

extern App *app;

int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

/* SDL's name for it: "dummy", unless a test has started a display. */
extern const char *rig_video_driver;

/* Each test has its own. The second opens it anew, as --pack does. */
Catalogue *rig_catalogue(void);
void rig_name_pack(const char *path);

/* `what` is null for the title screen. */
void rig_open(const char *what);
void rig_launch(const AppLaunch *launch);
void rig_close(void);

void rig_ticks(int32_t count);
void rig_send(SDL_Event event);
void rig_key(SDL_Scancode code, bool down);
void rig_tap(SDL_Scancode code);
void rig_type(const char *text);
void rig_window_event(SDL_WindowEventID event);
void rig_drop(const char *path);
void rig_click(Point on_canvas, Uint8 button);

const char *rig_screen(void);
#define assert_screen(name) assert_string_equal(rig_screen(), name)
void rig_wait_for_screen(const char *name);

/* The item of the top screen's menu with that label. */
const MenuItem *rig_item(const char *label);

/* Both go through the menu by keyboard; the second then presses Enter. */
void rig_select(const char *label);
void rig_choose(const char *label);

const Hud *rig_hud(void);

/* Which way a player goes in the next few ticks: -1, 0 or 1 on each axis. */
void assert_heading(int32_t seat, int32_t x, int32_t y);

SDL_Joystick *rig_plug_pad(void);
void rig_unplug_pad(SDL_Joystick *pad);
void rig_pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button);
void rig_pad_stick(SDL_Joystick *pad, int32_t x_percent, int32_t y_percent);

/* The strongest rumble that any pad has been asked for. */
extern int32_t rig_rumble;

/* Hides the window, without the loss of focus that would pause the game. */
void rig_spare_drawing(void);

/* A bot plays, through the keyboard, until the play screen gives way to another. */
void rig_autoplay(void);
