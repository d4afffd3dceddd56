/* The only file of base and sim that needs a library; .ci/portability builds them without it. */
#include "base/utf8.h"

#include <utf8proc.h>

size_t utf8_decode(const char *text, uint32_t *code_point) {
    utf8proc_int32_t found = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &found);
    if (length <= 0 || found == 0) {
        return 0;
    }
    *code_point = (uint32_t)found;
    return (size_t)length;
}

size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES + 1]) {
    const utf8proc_ssize_t length =
        utf8proc_encode_char((utf8proc_int32_t)code_point, (utf8proc_uint8_t *)out);
    out[length] = '\0';
    return (size_t)length;
}
