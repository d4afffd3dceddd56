#define _GNU_SOURCE /* NOLINT: the C library's switch for dladdr1 */

#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>

#include "base/platform/places.h"

static Path own_file;

/* Runs as the code is loaded: the loader's path may be relative, and a program that links our
 * library may change its working directory later. */
__attribute__((constructor)) static void find_own_file(void) {
    Dl_info symbol;
    struct link_map *object = NULL;
    const bool is_library = dladdr1(&own_file, &symbol, (void **)&object, RTLD_DL_LINKMAP) != 0 &&
                            object->l_name[0] != '\0';
    /* For a program dladdr gives argv[0], which is no path when the shell found it in PATH. */
    const char *program = (const char *)getauxval(AT_EXECFN); /* NOLINT: it holds an address */
    path_resolve(&own_file, is_library ? symbol.dli_fname : program);
}

bool own_folder(Path *folder) {
    *folder = folder_of(own_file.text);
    return own_file.text[0] != '\0';
}
