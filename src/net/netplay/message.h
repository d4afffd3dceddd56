/* All that peers say to each other. A message that has been read has every number in its range. */
#pragma once

#include "net/netplay/netplay.h"

enum {
    RELEASE_BYTES = 48,
    MOST_TICKS_SENT = 96,
};

/* The first two keep their form in every release, so that any two can tell how they differ. */
typedef enum MessageType {
    MESSAGE_HELLO,   /* guest: release, hero */
    MESSAGE_REFUSAL, /* host: release, refusal */
    MESSAGE_GAME,    /* host: copy, game, pack, manifest, save */
    MESSAGE_ROSTER,  /* host: seats */
    MESSAGE_TICKS,   /* host: copy, phase, present, confirmed, offer_ticks, inputs */
    MESSAGE_BUTTONS, /* guest: copy, is_away, confirmed, hash, inputs */
    MESSAGE_SIT,     /* guest: hero */
    MESSAGE_STAND,   /* guest: seat */
    MESSAGE_CHOICE,  /* guest: row, and the hash of the offer */
    MESSAGE_GOODBYE,
    MESSAGE_TYPE_COUNT,
} MessageType;

typedef enum Refusal {
    REFUSAL_RELEASE,
    REFUSAL_FULL,
    REFUSAL_CONDUCT, /* a message made no sense, or there were too many */
    REFUSAL_SILENCE,
    REFUSAL_COUNT,
} Refusal;

typedef struct Message {
    int32_t type;
    char release[RELEASE_BYTES];
    int32_t hero, seat, row, refusal;

    int32_t copy; /* counts the saves sent to this guest: ticks are only for the latest */
    int32_t game; /* counts the host's games */
    char pack[PACK_NAME_BYTES];
    Reader manifest, save; /* borrowed */
    OnlineSeat seats[MAX_PLAYERS];

    int32_t phase, offer_ticks, is_away;
    int32_t present, confirmed; /* the sender's ticks */
    uint32_t hash;
    int32_t first, count; /* the ticks of the inputs, which are guesses after `confirmed` */
    Input inputs[MOST_TICKS_SENT];
} Message;

void message_write(Buffer *out, const Message *message);
bool message_read(Reader bytes, Message *message);

/* A message with this build's release in it. */
Message message_of(MessageType type);
