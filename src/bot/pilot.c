/* A bot in the Defender: get under where a UFO will be, and keep firing. */
#include "bot/mind.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"
#include "sim/sky/laser.h"

enum {
    WEAVE_TICKS = 8
};

static int32_t intercept(const Mind *mind, const Entity *ufo) {
    const World *world = mind->world;
    const int32_t shot_speed = world->tuning.kinds[KIND_SHOT].speed;
    const int32_t flight = int_scale(mind->hero->body.at.y - ufo->body.at.y, SUBPIXELS, shot_speed);
    /* A slow mind aims at where the UFO was a moment ago. */
    const int32_t lead = flight - mind->skill->reaction_ticks;
    const int32_t speed = ufo->pose == POSE_WARN && ufo->speed < 64 ? 0 : ufo->body.velocity.x;
    const uint64_t noise = scramble(mind->quirk + (uint32_t)(world->run.tick / TICKS_PER_SECOND));
    const int32_t error = (int32_t)(noise % (uint32_t)(2 * mind->skill->aim_error + 1));
    return ufo->body.at.x + speed * lead / SUBPIXELS + error - mind->skill->aim_error;
}

static bool has_laser_to_deflect(const Mind *mind, const Entity *vehicle) {
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Entity *source = mind->senses.threats[i].source;
        if (laser_is(source) &&
            point_is_within(source->body.at, vehicle->body.at,
                            tuning_of(mind->world, vehicle)->range) &&
            mind_chances_on(mind, source, mind->skill->special_percent)) {
            return true;
        }
    }
    return false;
}

int32_t pilot_play(Mind *mind) {
    const World *world = mind->world;
    const Entity *vehicle = entity_peek(world, mind->player->vehicle);
    const Entity *ufo = mind->senses.nearest_ufo;
    Point post = rect_centre(defender_zone(world));
    post.x = ufo != NULL ? intercept(mind, ufo) : post.x;
    bool is_cornered = false;
    if (mind->move_ticks == 0) {
        Point wanted = move_toward(vehicle->body.at, post, 8);
        /* It climbs while it is steered sideways. */
        if (wanted.x == 0 && mind->senses.neighbour_count > 0 && !mind->skill->is_heedless) {
            wanted.x = world->run.tick / WEAVE_TICKS % 2 == 0 ? 1 : -1;
        }
        const Evasion evasion = dodge(mind, wanted);
        mind->move = evasion.move;
        is_cornered = evasion.is_cornered;
        mind->move_ticks = mind->skill->decision_ticks;
    }
    const bool deflects = !rules_of(world)->has_map && has_laser_to_deflect(mind, vehicle);
    return buttons_from_step(mind->move) | (ufo != NULL ? BUTTON_ATTACK : 0) |
           (deflects ? mind_tap(mind, BUTTON_SPECIAL) : 0) | bag_use(mind, is_cornered);
}
