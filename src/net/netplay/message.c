/* One description of each message serves both to write it and to read it. */
#include "net/netplay/message.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum {
    LAST_TICK = INT32_MAX / 4 * 3, /* past any save's, with room to add to it */
    MOST_PING_MILLIS = 9999,
    SEAT_FIELDS = 4,
    INPUT_FIELDS = SEAT_FIELDS * MAX_PLAYERS + 1,
};

typedef struct Codec {
    Buffer *out; /* null when reading */
    Reader in;
} Codec;

static void code_number(Codec *codec, int32_t *number, int32_t least, int32_t most) {
    if (codec->out != NULL) {
        write_varint(codec->out, (uint64_t)(int_clamp(*number, least, most) - least));
        return;
    }
    const uint64_t read = read_varint(&codec->in);
    codec->in.failed |= read > (uint64_t)(most - least);
    *number = codec->in.failed ? least : least + (int32_t)read;
}

static void code_hash(Codec *codec, uint32_t *hash) {
    if (codec->out != NULL) {
        write_fixed(codec->out, *hash, sizeof *hash);
    } else {
        *hash = (uint32_t)read_fixed(&codec->in, sizeof *hash);
    }
}

static void code_span(Codec *codec, Reader *span) {
    if (codec->out != NULL) {
        write_varint(codec->out, span->left);
        buffer_append(codec->out, span->at, span->left);
    } else {
        *span = read_span(&codec->in);
    }
}

static void code_text(Codec *codec, char *text, size_t size) {
    Reader span = {.at = (const uint8_t *)text, .left = strlen(text)};
    code_span(codec, &span);
    codec->in.failed |= span.left >= size;
    if (codec->out == NULL && !codec->in.failed) {
        memcpy(text, span.at, span.left);
        codec->in.failed = !text_is_printable(text);
    }
}

typedef struct InputField {
    int32_t *number;
    int32_t most;
} InputField;

/* The buttons come first, so that their bits fit in one byte. */
static InputField field_of(Input *input, int32_t index) {
    PlayerInput *seat = &input->players[index % MAX_PLAYERS];
    const InputField fields[SEAT_FIELDS + 1] = {
        {&seat->buttons, BUTTON_ALL}, {&seat->join, KIND_FLYING},    {&seat->leave, 1},
        {&seat->choice, OFFER_ROWS},  {&input->assists, ASSIST_ALL},
    };
    return fields[index / MAX_PLAYERS];
}

/* A bit for each field that differs from the tick before, and then those fields. */
static void code_input(Codec *codec, Input *input, Input before) {
    int32_t changes = 0;
    for (int32_t i = 0; i < INPUT_FIELDS; i++) {
        changes |= (*field_of(input, i).number != *field_of(&before, i).number) << i;
    }
    code_number(codec, &changes, 0, (1 << INPUT_FIELDS) - 1);
    for (int32_t i = 0; i < INPUT_FIELDS; i++) {
        const InputField field = field_of(input, i);
        if ((changes >> i & 1) != 0) {
            code_number(codec, field.number, 0, field.most);
        } else {
            *field.number = *field_of(&before, i).number;
        }
    }
}

static void code_ticks(Codec *codec, Message *message) {
    code_number(codec, &message->copy, 0, INT32_MAX);
    code_number(codec, &message->confirmed, 0, LAST_TICK);
    code_number(codec, &message->present, message->confirmed, message->confirmed + MOST_TICKS_SENT);
    code_number(codec, &message->first, 0, LAST_TICK);
    code_number(codec, &message->count, 0, MOST_TICKS_SENT);
    for (int32_t i = 0; i < message->count; i++) {
        code_input(codec, &message->inputs[i], i > 0 ? message->inputs[i - 1] : (Input){0});
    }
}

static void code_roster(Codec *codec, OnlineSeat seats[MAX_PLAYERS]) {
    for (OnlineSeat *seat = seats; seat < seats + MAX_PLAYERS; seat++) {
        code_number(codec, &seat->hero, KIND_NONE, KIND_FLYING);
        code_number(codec, &seat->is_local, 0, seat->hero != KIND_NONE);
        code_number(codec, &seat->is_hosts, 0, 1);
        code_number(codec, &seat->is_away, 0, 1);
        code_number(codec, &seat->ping_millis, 0, MOST_PING_MILLIS);
    }
}

static void code_message(Codec *codec, Message *message) {
    code_number(codec, &message->type, 0, MESSAGE_TYPE_COUNT - 1);
    switch (message->type) {
    case MESSAGE_HELLO:
        code_text(codec, message->release, sizeof message->release);
        code_number(codec, &message->hero, KIND_PLAIN, KIND_FLYING);
        break;
    case MESSAGE_REFUSAL:
        code_text(codec, message->release, sizeof message->release);
        code_number(codec, &message->refusal, 0, REFUSAL_COUNT - 1);
        break;
    case MESSAGE_GAME:
        code_number(codec, &message->copy, 1, INT32_MAX);
        code_number(codec, &message->game, 1, INT32_MAX);
        code_text(codec, message->pack, sizeof message->pack);
        code_span(codec, &message->manifest);
        code_span(codec, &message->save);
        break;
    case MESSAGE_ROSTER:
        code_roster(codec, message->seats);
        break;
    case MESSAGE_TICKS:
        code_number(codec, &message->phase, NETPLAY_LOBBY, NETPLAY_PAUSED);
        code_number(codec, &message->offer_ticks, 0, CHOOSER_TICKS);
        code_ticks(codec, message);
        break;
    case MESSAGE_BUTTONS:
        code_number(codec, &message->is_away, 0, 1);
        code_hash(codec, &message->hash);
        code_ticks(codec, message);
        break;
    case MESSAGE_SIT:
        code_number(codec, &message->hero, KIND_PLAIN, KIND_FLYING);
        break;
    case MESSAGE_STAND:
        code_number(codec, &message->seat, 0, MAX_PLAYERS - 1);
        break;
    case MESSAGE_CHOICE:
        code_number(codec, &message->row, 1, OFFER_ROWS);
        code_hash(codec, &message->hash);
        break;
    default:
        break;
    }
}

void message_write(Buffer *out, const Message *message) {
    Message copy = *message;
    code_message(&(Codec){.out = out}, &copy);
}

bool message_read(Reader bytes, Message *message) {
    Codec codec = {.in = bytes};
    *message = (Message){0};
    code_message(&codec, message);
    return !codec.in.failed && codec.in.left == 0;
}

Message message_of(MessageType type) {
    Message message = {.type = (int32_t)type};
    snprintf(message.release, sizeof message.release, "%s (rules %d)", SAUCERFALL_VERSION,
             RULES_REVISION);
    return message;
}
