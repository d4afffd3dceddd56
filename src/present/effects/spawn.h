/* The sorts of effect. Positions and lengths are map pixels. */
#pragma once

#include "present/effects/effects.h"

/* An animation that plays once, for the caller to adjust and add. Any life that is added to it is
 * spent fading out on the last frame. */
Effect effect_clip(const Sprite *sprite, Point at);

/* A point at random in a disc. */
Point effects_scatter(Effects *effects, Point centre, int32_t radius);

void spawn_clip(Effects *effects, Art art, Point at);
void spawn_scorch(Effects *effects, Point at);

/* Hot streaks that fly out as far as `reach`. */
void spawn_sparks(Effects *effects, Point at, int32_t count, int32_t reach, Colour colour);

/* One such streak. */
void spawn_streak(Effects *effects, Point at, Point travel, Colour colour);

/* A speck that drifts and dwindles. */
void spawn_mote(Effects *effects, Point at, Point travel, Colour colour);

/* Chips that bounce and settle, in colours picked from a sprite; stone if that is null. */
void spawn_debris(Effects *effects, Point at, int32_t count, int32_t reach, const Sprite *sprite);

/* Puffs of dust or smoke that roll outward. */
void spawn_puffs(Effects *effects, Art art, Point at, int32_t count, int32_t reach);

/* A ring that spreads and thins. */
void spawn_wave(Effects *effects, Point at, int32_t radius, Colour colour);

/* Forks that crackle out to a radius. */
void spawn_lightning(Effects *effects, Point at, int32_t radius);

/* A light that dies down. */
void spawn_glow(Effects *effects, Point at, int32_t radius, Colour colour);

/* A fading copy of a sprite's frame, in one colour. */
void spawn_afterimage(Effects *effects, Effect clip, int32_t frame, Colour colour);

/* Fire, smoke, light and shake to suit a radius. */
void spawn_explosion(Effects *effects, Point at, int32_t radius);
