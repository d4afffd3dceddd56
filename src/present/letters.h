/* What the scripts of our languages ask of text: how wide a letter is, where a line may break, and
 * what its capital is. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Moves on by one character, and returns it: 0 at the end, and `?` for a malformed byte. */
uint32_t letter_take(const char **text);

/* Chinese, Japanese and Korean letters are as wide as they are high. */
bool letter_is_wide(uint32_t letter);
bool letters_have_wide(const char *text);

/* Whether a line may end between two letters, neither of which is a space. */
bool letters_may_part(uint32_t before, uint32_t after);

/* Copies as much as fits, with the first `count` letters as capitals. */
void letters_capitalise(char *out, size_t size, const char *text, int32_t count);
