/* Stands in for EGL's header, with just what CUDA's headers use of it. */
#pragma once

typedef int EGLint;
