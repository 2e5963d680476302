#include "model/api.h"

#include "base/buffer.h"

#include <fnmatch.h>
#include <stdlib.h>

#define RUNTIME_HEADERS "cuda_runtime_api.h", "crt/host_defines.h"

const Api api_table[] = {
    {
        .name = "driver",
        .headers = {"cuda.h"},
        .guard = "__cuda_cuda_h__",
        .package = "nvidia-cuda-runtime",
        .link = "cuda",
        .files = {{11, "libcuda.so.1", "nvcuda.dll"}},
    },
    {
        .name = "runtime",
        .headers = {"cuda_runtime_api.h"},
        .owns = {"cuda_device_runtime_api.h", "builtin_types.h", "device_types.h", "driver_types.h",
                 "surface_types.h", "texture_types.h", "vector_types.h"},
        .needs = {"crt/host_defines.h"},
        .guard = "__DRIVER_TYPES_H__",
        .package = "nvidia-cuda-runtime",
        .link = "cudart",
        .files = {{11, "libcudart.so.11.0", "cudart64_110.dll"},
                  {12, "libcudart.so.{major}", "cudart64_{major}.dll"}},
    },
    {
        .name = "cupti",
        .headers = {"cupti.h"},
        .owns = {"cupti_*.h", "generated_cuda_meta.h", "generated_cuda_runtime_api_meta.h"},
        .needs = {"cuda.h", RUNTIME_HEADERS},
        .guard = "_CUPTI_H_",
        .package = "nvidia-cuda-cupti",
        .link = "cupti",
        .files = {{11, "libcupti.so.11.{minor}"}, {12, "libcupti.so.{major}"}},
    },
    {
        .name = "cupti-profiler",
        .headers = {"cupti_profiler_target.h", "cupti_target.h", "cupti_pcsampling.h",
                    "cupti_pmsampling.h", "cupti_range_profiler.h", "cupti_sass_metrics.h"},
        .needs = {"cuda.h"},
        .guard = "_CUPTI_PROFILER_TARGET_H_",
        .package = "nvidia-cuda-cupti",
        .link = "cupti",
        .files = {{11, "libcupti.so.11.{minor}"}, {12, "libcupti.so.{major}"}},
    },
    {
        .name = "nvrtc",
        .headers = {"nvrtc.h"},
        .guard = "__NVRTC_H__",
        .package = "nvidia-cuda-nvrtc",
        .link = "nvrtc",
        .files = {{11, "libnvrtc.so.11.2", "nvrtc64_112_0.dll"},
                  {12, "libnvrtc.so.{major}", "nvrtc64_{major}0_0.dll"}},
    },
    {
        .name = "nvjitlink",
        .headers = {"nvJitLink.h"},
        .guard = "nvJitLink_INCLUDED",
        .package = "nvidia-nvjitlink",
        .link = "nvJitLink",
        .files = {{12, "libnvJitLink.so.{major}", "nvJitLink_{major}0_0.dll"}},
    },
    {
        .name = "cublas",
        .headers = {"cublas_v2.h", "cublasXt.h"},
        .owns = {"cublas_api.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "CUBLAS_API_H_",
        .package = "nvidia-cublas",
        .link = "cublas",
        .files = {{11, "libcublas.so.{major}", "cublas64_{major}.dll"}},
    },
    {
        .name = "cublaslt",
        .headers = {"cublasLt.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA",
        .package = "nvidia-cublas",
        .link = "cublasLt",
        .files = {{11, "libcublasLt.so.{major}", "cublasLt64_{major}.dll"}},
    },
    {
        .name = "cufft",
        .headers = {"cufft.h", "cufftXt.h"},
        .owns = {"cudalibxt.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "_CUFFT_H_",
        .package = "nvidia-cufft",
        .link = "cufft",
        .files = {{11, "libcufft.so.10", "cufft64_10.dll"},
                  {12, "libcufft.so.11", "cufft64_11.dll"},
                  {13, "libcufft.so.12", "cufft64_12.dll"}},
    },
    {
        .name = "curand",
        .headers = {"curand.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "CURAND_H_",
        .package = "nvidia-curand",
        .link = "curand",
        .files = {{11, "libcurand.so.10", "curand64_10.dll"}},
    },
    {
        .name = "cusolver",
        .headers = {"cusolverDn.h", "cusolverSp.h", "cusolverRf.h"},
        .owns = {"cusolver_common.h"},
        .needs = {RUNTIME_HEADERS, "cublas_v2.h", "cusparse.h"},
        .guard = "CUSOLVER_COMMON_H_",
        .package = "nvidia-cusolver",
        .link = "cusolver",
        .files = {{11, "libcusolver.so.11", "cusolver64_11.dll"},
                  {13, "libcusolver.so.12", "cusolver64_12.dll"}},
    },
    {
        .name = "cusparse",
        .headers = {"cusparse.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "CUSPARSE_H_",
        .package = "nvidia-cusparse",
        .link = "cusparse",
        .files = {{11, "libcusparse.so.11", "cusparse64_11.dll"},
                  {12, "libcusparse.so.12", "cusparse64_12.dll"}},
    },
    {
        .name = "cudnn",
        .headers = {"cudnn.h"},
        .owns = {"cudnn_*.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "CUDNN_H_",
        .package = "nvidia-cudnn",
        .link = "cudnn",
        .files = {{11, "libcudnn.so.9", "cudnn64_9.dll"}},
    },
    {
        .name = "nccl",
        .headers = {"nccl.h"},
        .needs = {RUNTIME_HEADERS},
        .guard = "NCCL_H_",
        .package = "nvidia-nccl",
        .link = "nccl",
        .files = {{11, "libnccl.so.2"}},
    },
    {
        .name = "nvml",
        .headers = {"nvml.h"},
        .guard = "__nvml_nvml_h__",
        .package = "nvidia-nvml-dev",
        .link = "nvidia-ml",
        .files = {{11, "libnvidia-ml.so.1", "nvml.dll"}},
    },
};

const size_t api_count = COUNT_OF(api_table);

const Api *api_find(const char *name) {
    for (size_t i = 0; i < api_count; i++) {
        if (text_equal(api_table[i].name, name)) {
            return &api_table[i];
        }
    }
    return NULL;
}

static bool fail_on_unknown(const char *name, Error *error) {
    Buffer names = {0};
    for (size_t i = 0; i < api_count; i++) {
        putf(&names, "%s, ", api_table[i].name);
    }
    error_set(error, "unknown API '%s'; --api takes %sor all", name, buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool apis_check(const StringList *requested, Error *error) {
    for (size_t i = 0; i < requested->count; i++) {
        if (!api_find(requested->items[i]) && !text_equal(requested->items[i], "all")) {
            return fail_on_unknown(requested->items[i], error);
        }
    }
    return true;
}

static bool lists_header(const Api *api, const char *header) {
    for (const char *const *own = api->headers; *own; own++) {
        if (text_equal(*own, header)) {
            return true;
        }
    }
    return false;
}

static bool owns_header(const Api *api, const char *header) {
    for (const char *const *glob = api->owns; *glob; glob++) {
        if (fnmatch(*glob, header, FNM_PATHNAME) == 0) {
            return true;
        }
    }
    return false;
}

const char *api_of_header(const char *header) {
    const char *owner = NULL;
    for (size_t i = 0; i < api_count; i++) {
        if (lists_header(&api_table[i], header)) {
            return api_table[i].name;
        }
        if (owns_header(&api_table[i], header)) {
            owner = api_table[i].name;
        }
    }
    return owner;
}

static const char *fill_in_release(Arena *arena, const char *pattern, long major, long minor) {
    const char *field = strchr(pattern, '{');
    if (!field) {
        return pattern;
    }
    return arena_format(arena, "%.*s%ld%s", (int)(field - pattern), pattern,
                        starts_with(field, "{major}") ? major : minor, strchr(field, '}') + 1);
}

StringList api_library_files(Arena *arena, const Api *api, const char *release, System system) {
    char *dot = NULL;
    long major = release ? strtol(release, &dot, 10) : 0;
    long minor = dot && *dot ? strtol(dot + 1, NULL, 10) : 0;
    const char *pattern = NULL;
    for (const LibraryFile *file = api->files; file->since; file++) {
        if (!release || file->since <= major) {
            pattern = system == SYSTEM_WINDOWS ? file->on_windows : file->on_linux;
        }
    }
    StringList names = {0};
    if (pattern && (release || !strchr(pattern, '{'))) {
        LIST_PUSH(arena, &names, fill_in_release(arena, pattern, major, minor));
    } else if (system == SYSTEM_LINUX) {
        LIST_PUSH(arena, &names, arena_format(arena, "lib%s.so", api->link));
    }
    return names;
}
