/* Declarations that need no toolkit, and a loader for each library. Written by cudesc: do not edit.
 *
 *     cudesc_driver_api cuda;
 *     if (cudesc_load_driver(&cuda, NULL)) {
 *         cuda.cuInit(0);
 *     }
 *
 * After a real header, or if CUDESC_LOADER_ONLY is defined, only loaders are declared. */
#if defined(CUDESC_CUDA_H) && CUDESC_CUDA_H + 0 != /* @IDENTITY@ */
#error "this file includes two different cudesc_cuda.h: generate one that has both selections"
#elif !defined(CUDESC_CUDA_H)
#define CUDESC_CUDA_H /* @IDENTITY@ */

#include <stddef.h>
#include <stdint.h>

/* @TARGET_GUARD@ */

/* @RELEASE_CHOICE@ */
/* CUDESC_NAME(x) is x in C, and x_ in C++, which cannot take that name there. C++ has no flexible
 * array member either, so there one has the size zero. */
#ifdef __cplusplus
#define CUDESC_NAME(name) name##_
#define CUDESC_BOOL bool
#define CUDESC_UNSIZED 0
#define CUDESC_BEGIN_C extern "C" {
#define CUDESC_END_C }
#else
#define CUDESC_NAME(name) name
#define CUDESC_BOOL _Bool
#define CUDESC_UNSIZED
#define CUDESC_BEGIN_C
#define CUDESC_END_C
#endif

#ifdef __GNUC__
#define CUDESC_ALIGNED(bytes) __attribute__((aligned(bytes)))
#define CUDESC_STATIC static __attribute__((unused))
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wignored-qualifiers"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wextern-c-compat"
#pragma GCC diagnostic ignored "-Wc++20-designator"
#else
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wc++20-extensions"
#pragma GCC diagnostic ignored "-Wpacked-not-aligned"
#endif
#else
#define CUDESC_ALIGNED(bytes) __declspec(align(bytes))
#define CUDESC_STATIC static
#endif
#define CUDESC_INLINE CUDESC_STATIC inline

#ifdef _WIN32
#ifndef _WINDOWS_ /* which is too large a guest for a header to bring along */
CUDESC_BEGIN_C
struct HINSTANCE__;
__declspec(dllimport) struct HINSTANCE__ *LoadLibraryA(const char *);
__declspec(dllimport) long long (*GetProcAddress(struct HINSTANCE__ *, const char *))();
__declspec(dllimport) int FreeLibrary(struct HINSTANCE__ *);
CUDESC_END_C
#endif
#define CUDESC_OPEN(file) LoadLibraryA(file)
#define CUDESC_FIND(handle, name) (uintptr_t) GetProcAddress((struct HINSTANCE__ *)(handle), name)
#define CUDESC_CLOSE(handle) FreeLibrary((struct HINSTANCE__ *)(handle))
#else
#include <dlfcn.h>
#define CUDESC_OPEN(file) dlopen(file, RTLD_LAZY | RTLD_LOCAL)
#define CUDESC_FIND(handle, name) (uintptr_t) dlsym(handle, name)
#define CUDESC_CLOSE(handle) dlclose(handle)
#endif

/* Names from here on are prefixed, since a header may have made any plain word a macro. */

/* Stores by bytes, as the table's members have many types. */
CUDESC_INLINE void cudesc_store(void *cudesc_table, size_t cudesc_place, uintptr_t cudesc_address) {
    unsigned char *cudesc_to = (unsigned char *)cudesc_table + cudesc_place * sizeof cudesc_address;
    for (size_t cudesc_i = 0; cudesc_i < sizeof cudesc_address; cudesc_i++) {
        cudesc_to[cudesc_i] = ((const unsigned char *)&cudesc_address)[cudesc_i];
    }
}

/* A table is a library's handle and then a pointer for each symbol. Lists end in NULL. */
CUDESC_INLINE void cudesc_fill(void *cudesc_table, const char *cudesc_path,
                               const char *const *cudesc_files, const char *const *cudesc_symbols) {
    void *cudesc_handle = cudesc_path ? CUDESC_OPEN(cudesc_path) : NULL;
    for (; !cudesc_path && !cudesc_handle && *cudesc_files; cudesc_files++) {
        cudesc_handle = CUDESC_OPEN(*cudesc_files);
    }
    cudesc_store(cudesc_table, 0, (uintptr_t)cudesc_handle);
    for (size_t cudesc_i = 0; cudesc_symbols[cudesc_i]; cudesc_i++) {
        cudesc_store(cudesc_table, cudesc_i + 1,
                     cudesc_handle ? CUDESC_FIND(cudesc_handle, cudesc_symbols[cudesc_i]) : 0);
    }
}

CUDESC_INLINE void cudesc_clear(void *cudesc_table, size_t cudesc_size, void *cudesc_handle) {
    if (cudesc_handle) {
        CUDESC_CLOSE(cudesc_handle);
    }
    for (size_t cudesc_i = 0; cudesc_i < cudesc_size / sizeof(uintptr_t); cudesc_i++) {
        cudesc_store(cudesc_table, cudesc_i, 0);
    }
}

/* @DECLARATIONS@ */
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
