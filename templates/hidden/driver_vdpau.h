#include "driver.h"

#include <vdpau/vdpau.h>

#include <cudaVDPAU.h>
