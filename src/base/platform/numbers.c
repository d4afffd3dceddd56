#include "base/platform/numbers.h"

#include <locale.h>

bool with_plain_numbers(bool (*work)(void *context), void *context) {
    locale_t copy = duplocale(uselocale((locale_t)0));
    if (copy == (locale_t)0) {
        return false;
    }
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", copy);
    if (plain == (locale_t)0) {
        freelocale(copy);
        return false;
    }
    locale_t before = uselocale(plain);
    const bool ok = work(context);
    uselocale(before);
    freelocale(plain);
    return ok;
}
