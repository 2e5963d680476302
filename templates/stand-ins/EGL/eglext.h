/* Stands in for the header of EGL's extensions, with just what CUDA's headers use of it. */
#pragma once

typedef void *EGLImageKHR;
typedef void *EGLStreamKHR;
typedef void *EGLSyncKHR;
