/* Stands in for VDPAU's header, with just what CUDA's headers use of it. VdpStatus is really an
 * enum, which C takes as the same type as this integer. */
#pragma once

#include <stdint.h>

typedef uint32_t VdpDevice;
typedef uint32_t VdpFuncId;
typedef uint32_t VdpOutputSurface;
typedef uint32_t VdpStatus;
typedef uint32_t VdpVideoSurface;
typedef VdpStatus VdpGetProcAddress(VdpDevice, VdpFuncId, void **);
