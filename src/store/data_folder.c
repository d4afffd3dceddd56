#include "store/data_folder.h"

#include <string.h>

#include "base/platform/places.h"
#include "base/text.h"

bool data_folder_path(DataFolder folder, const char *file, Path *path, Error *error) {
    return data_path(path, folder.name, error) &&
           path_format(path, error, "%s/%s", path->text, file);
}

bool data_folder_path_of_stem(DataFolder folder, const char *stem, Path *path, Error *error) {
    return data_folder_path(folder, stem, path, error) &&
           path_format(path, error, "%s%s", path->text, folder.extension);
}

bool data_folder_list(DataFolder folder, Buffer *files, Error *error) {
    Path path;
    Buffer names = {0};
    const bool ok = data_path(&path, folder.name, error) && folder_list(path.text, &names, error);
    for (int32_t i = 0; i < ROW_COUNT(FileName, names); i++) {
        DataFile file = {.name = ROWS(FileName, names)[i]};
        const char *dot = strrchr(file.name.text, '.');
        if (dot != NULL && strcmp(dot, folder.extension) == 0 &&
            text_is_printable(file.name.text) &&
            data_folder_path(folder, file.name.text, &path, NULL) &&
            file_status(path.text, &file.status)) {
            buffer_append(files, &file, sizeof file);
        }
    }
    buffer_free(&names);
    return ok && (!files->failed || error_set(error, "out of memory"));
}
