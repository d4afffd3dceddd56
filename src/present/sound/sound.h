/* Effects and music. A null Sound is silence: every call accepts it and plays nothing. */
#pragma once

#include "content/content.h"
#include "sim/event.h"

typedef struct Sound Sound;

typedef enum UiSound {
    UI_SOUND_MOVE,
    UI_SOUND_CONFIRM,
    UI_SOUND_BACK,
    UI_SOUND_ERROR,
    UI_SOUND_MEDAL,
    UI_SOUND_TALLY,  /* may be asked for on every tick while a number counts up */
    UI_SOUND_REWIND, /* likewise, while time runs backward */
    UI_SOUND_SCREENSHOT,
    UI_SOUND_BUY,
    UI_SOUND_SHRINE,
    UI_SOUND_HEAL,
    UI_SOUND_SET, /* a family of perks has earned its bonus */
    UI_SOUND_COUNT,
} UiSound;

/* Loads the sounds, which are silent until sound_connect. With a missing or broken asset it returns
 * null and one line to print; the game can go on, silent. */
Sound *sound_open(const Content *base, Error *error);
void sound_close(Sound *sound);

/* Lays the sound folder of the Content's pack over the game's own, in place of any pack before. A
 * folder with a mistake is left out: pack_media_check() tells why. The calls that take a Scene do
 * this by themselves, so it is only needed for menus and stories. */
void sound_use_content(Sound *sound, const Content *content);

/* Starts SDL's audio itself, and plays on the default device from where the music had got to.
 * After a failure it can be tried again. Only one Sound may be connected at a time. */
bool sound_connect(Sound *sound, Error *error);
void sound_disconnect(Sound *sound);

/* Each from 0 to 100. Both start at 100, where they are in balance. */
void sound_set_volumes(Sound *sound, int32_t music_percent, int32_t effects_percent);

/* One tick's events, panned by their place in the view, and quieter outside it. */
void sound_play_events(Sound *sound, const Scene *scene, Events events);

void sound_play_ui(Sound *sound, UiSound which);

/* Fades to the piece of this name, such as "title"; null or an unknown name is silence. Asking for
 * the one that is playing changes nothing. */
void sound_set_music(Sound *sound, const char *name);

/* From 0 to MAX_ALARM: parts join the music, in time, as it rises. */
void sound_set_intensity(Sound *sound, int32_t intensity);

/* Sets both of those for a level in play: its world's piece or the boss's, and its alarm. */
void sound_follow_scene(Sound *sound, const Scene *scene);

/* A pause holds the music at its place and ends the game's effects. Menus still sound. */
void sound_set_paused(Sound *sound, bool paused);

/* Ducked music plays on, quieter: under a dialog, a death or a rewind. */
void sound_set_ducked(Sound *sound, bool ducked);
