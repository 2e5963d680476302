// usage: mock_kernels SCENARIO
// Launches ordinary functions as kernels, so that the C++ compiler makes their names and layouts.
#include "mock_driver.h"

#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <string>
#include <vector_types.h>

struct __half {
    unsigned short bits;
};
struct __nv_bfloat16 {
    unsigned short bits;
};

namespace outer {
template <typename T, int N> struct Box { T items[N]; };
template <typename T, typename... Rest> void mixed(Box<T, 2>, void (*)(int, int), T, Rest...) {
}
} // namespace outer

void saxpy(int, float, const float *, float *) {
}
void numbers(bool, signed char, unsigned short, long, unsigned long long, double, __half,
             __nv_bfloat16, float2, dim3) {
}
void nothing() {
}
extern "C" void plain(int, short) {
}

enum Way { POINTERS, BLOCK, EX, RUNTIME, TOO_LARGE };

struct Launch {
    MockKernel kernel{};
    void *pointers[16]{};
    char block[256]{};
    size_t size = 0;

    template <typename T> void add(T &value) {
        size_t offset = (size + alignof(T) - 1) / alignof(T) * alignof(T);
        std::memcpy(block + offset, &value, sizeof value);
        size = offset + sizeof value;
        kernel.offsets[kernel.count] = offset;
        kernel.sizes[kernel.count] = sizeof value;
        pointers[kernel.count++] = &value;
    }

    void run(Way way) {
        auto *handle = reinterpret_cast<CUfunction>(&kernel);
        void *extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_BUFFER_POINTER, block,
                         CU_LAUNCH_PARAM_END};
        CUlaunchConfig config{};
        kernel.is_function = way == EX;
        if (way == RUNTIME) {
            mock_runtime_launch(&kernel, pointers);
        } else if (way == EX) {
            cuLaunchKernelEx(&config, handle, pointers, nullptr);
        } else {
            cuLaunchKernel(handle, 1, 1, 1, way == TOO_LARGE ? 4096 : 1, 1, 1, 0, nullptr,
                           way == BLOCK ? nullptr : pointers, way == BLOCK ? extra : nullptr);
        }
    }
};

template <typename T> struct Same { using Type = T; };

template <typename... Types>
static void launch(Way way, void (*function)(Types...), typename Same<Types>::Type... values) {
    Dl_info info;
    dladdr(reinterpret_cast<void *>(function), &info);
    Launch launch;
    launch.kernel.name = info.dli_sname;
    (launch.add(values), ...);
    launch.run(way);
}

static void launch_saxpy(Way way) {
    launch(way, saxpy, -7, 2.5F, reinterpret_cast<float *>(0x7f00), nullptr);
}

static void launch_with_bad_pointers() {
    Launch bad;
    int good = 5;
    bad.kernel.name = "_Z3twoii";
    bad.add(good);
    bad.add(good);
    bad.pointers[1] = reinterpret_cast<void *>(0x7f00);
    bad.run(POINTERS);
    bad.size = 4;
    bad.run(BLOCK);
    cuLaunchKernel(reinterpret_cast<CUfunction>(16), 1, 1, 1, 1, 1, 1, 0, nullptr, bad.pointers,
                   nullptr);
}

int main(int, char **argv) {
    std::string scenario = argv[1];
    cuInit(0);
    if (scenario == "ways") {
        for (Way way : {POINTERS, BLOCK, EX, RUNTIME}) {
            launch_saxpy(way);
        }
    } else if (scenario == "types") {
        launch(POINTERS, numbers, true, -3, 65535, -1, 9, 0.1, {0xc100}, {0x3fc0}, {1.5F, 2},
               {3, 4, 5});
        launch(POINTERS, outer::mixed<short>, {{1, 2}}, nullptr, 3);
        launch(POINTERS, plain, 258, 3);
        launch(POINTERS, nothing);
    } else if (scenario == "refused") {
        launch_saxpy(TOO_LARGE);
    } else if (scenario == "bad") {
        launch_with_bad_pointers();
    } else {
        CUuuid uuid;
        CUdeviceptr memory;
        cuDeviceGetUuid(&uuid, 0);
        for (size_t size : {256, 0}) {
            std::printf("%d\n", cuMemAlloc(&memory, size));
        }
    }
}
