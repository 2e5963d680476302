/* Takes editions out of the built-in catalog. */
#include "cli/input_sources.h"

bool load_builtin(Loader *loader) {
    return FAIL(loader->error, "this cudesc has no built-in catalog; name toolkits' folders");
}
