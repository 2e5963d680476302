#include "driver.h"

#include <cudaGL.h>
