/* Stands in for cuda_fp16.h and cuda_bf16.h, where these types are C++ classes around 16 bits.
 * Defining the guards keeps the real headers out. */
#pragma once

#define __CUDA_FP16_H__
#define __CUDA_BF16_H__

typedef struct __half {
    unsigned short x;
} __half;

typedef struct __nv_bfloat16 {
    unsigned short x;
} __nv_bfloat16;
