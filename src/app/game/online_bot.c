#include "app/game/online_bot.h"

Input online_bot_play(Bot *bot, Netplay *netplay) {
    const World *world = netplay_world(netplay);
    if (world == NULL || netplay_status(netplay)->phase != NETPLAY_PLAYING) {
        return (Input){0};
    }
    const Input input = bot_play_seats(bot, world, netplay_local_seats(netplay));
    const int32_t choice = input.players[world->run.offer.seat].choice;
    if (choice != 0) {
        netplay_choose(netplay, choice);
    }
    return input;
}
