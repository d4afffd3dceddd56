/* The Input of saucerfall/game.h. */
#include <stdlib.h>

#include "library/library.h"

static const struct {
    SaucerfallButton outside;
    Button inside;
} buttons_known[] = {
    {SAUCERFALL_UP, BUTTON_UP},          {SAUCERFALL_DOWN, BUTTON_DOWN},
    {SAUCERFALL_LEFT, BUTTON_LEFT},      {SAUCERFALL_RIGHT, BUTTON_RIGHT},
    {SAUCERFALL_ATTACK, BUTTON_ATTACK},  {SAUCERFALL_SPECIAL, BUTTON_SPECIAL},
    {SAUCERFALL_USE_ITEM, BUTTON_USE},   {SAUCERFALL_NEXT_ITEM, BUTTON_NEXT},
    {SAUCERFALL_DROP_ITEM, BUTTON_DROP}, {SAUCERFALL_CALL, BUTTON_CALL},
    {SAUCERFALL_DASH, BUTTON_DASH},
};

SaucerfallInput *saucerfall_input_create(void) {
    return library_allocate(sizeof(SaucerfallInput), NULL);
}

void saucerfall_input_destroy(SaucerfallInput *input) {
    free(input);
}

void saucerfall_input_clear(SaucerfallInput *input) {
    *input = (SaucerfallInput){0};
}

void saucerfall_input_hold(SaucerfallInput *input, int32_t seat, uint32_t buttons) {
    int32_t held = 0;
    for (int32_t i = 0; i < COUNT_OF(buttons_known); i++) {
        held |= (buttons & buttons_known[i].outside) != 0 ? (int32_t)buttons_known[i].inside : 0;
    }
    if (library_is_seat(seat)) {
        input->input.players[seat].buttons = held;
    }
}

void saucerfall_input_join(SaucerfallInput *input, int32_t seat, SaucerfallHeroClass hero_class) {
    if (library_is_seat(seat)) {
        input->input.players[seat].join = (int32_t)library_hero_kind(hero_class, NULL);
    }
}

void saucerfall_input_leave(SaucerfallInput *input, int32_t seat) {
    if (library_is_seat(seat)) {
        input->input.players[seat].leave = 1;
    }
}

void saucerfall_input_choose_perk(SaucerfallInput *input, int32_t offer) {
    if (offer >= 0 && offer < PERKS_OFFERED) {
        input->perk = offer + 1;
    }
}

void saucerfall_input_choose(SaucerfallInput *input, int32_t row) {
    if (row >= 0 && row < OFFER_ROWS) {
        input->input.players[0].choice = row + 1;
    }
}
