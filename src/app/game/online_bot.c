#include "app/game/online_bot.h"

Input online_bot_play(Bot *bot, Session *session) {
    const World *world = session_world(session);
    if (world == NULL || session_status(session)->phase != SESSION_PLAYING) {
        return (Input){0};
    }
    const Input input = bot_play_seats(bot, world, session_local_seats(session));
    const int32_t choice = input.players[world->run.offer.seat].choice;
    if (choice != 0) {
        session_choose(session, choice);
    }
    return input;
}
