#define NVML_NO_UNVERSIONED_FUNC_DEFS
#include <nvml.h>
