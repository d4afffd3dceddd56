#include "bake/sheet.h"
#include "base/file.h"

enum {
    FILE_LIMIT = 16 << 20
};

bool sheet_read_file(Sheet *sheet, SheetReader *read, const char *path, Error *error) {
    Buffer text = {0};
    char empty[] = "";
    const bool ok = file_read(path, FILE_LIMIT, &text, error) &&
                    read(sheet, text.bytes ? (char *)text.bytes : empty, path, error);
    buffer_free(&text);
    return ok;
}
