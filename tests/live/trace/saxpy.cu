// A program for nvcc's static runtime: kernels, a graph, threads, and calls that CUDA rejects.
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

__global__ void saxpy(int n, float a, const float *x, float *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        y[i] += a * x[i];
    }
}

static void compute(float a, double *sum) {
    const int n = 1024;
    const size_t size = n * sizeof(float);
    std::vector<float> host(n, 1.0F);
    float *x;
    float *y;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMalloc(&x, size);
    cudaMalloc(&y, size);
    cudaMemcpyAsync(x, host.data(), size, cudaMemcpyHostToDevice, stream);
    cudaMemsetAsync(y, 0, size, stream);
    for (int step = 0; step < 10; step++) {
        saxpy<<<n / 256, 256, 0, stream>>>(n, a, x, y);
    }
    cudaMemcpyAsync(host.data(), y, size, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    for (float value : host) {
        *sum += value;
    }
    cudaFree(x);
    cudaFree(y);
    cudaStreamDestroy(stream);
}

static void copy_in_a_graph() {
    char text[256] = "through a graph";
    char back[256] = "";
    void *device;
    cudaMalloc(&device, sizeof text);
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(text, sizeof text, sizeof text, 1);
    copy.dstPtr = make_cudaPitchedPtr(device, sizeof text, sizeof text, 1);
    copy.extent = make_cudaExtent(sizeof text, 1, 1);
    copy.kind = cudaMemcpyHostToDevice;
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t runnable;
    cudaGraphCreate(&graph, 0);
    cudaGraphAddMemcpyNode(&node, graph, nullptr, 0, &copy);
    cudaGraphInstantiateWithFlags(&runnable, graph, 0);
    cudaGraphLaunch(runnable, nullptr);
    cudaMemcpy(back, device, sizeof back, cudaMemcpyDeviceToHost);
    puts(back);
}

// Each error must still be the last one when the program asks.
static void be_rejected() {
    void *pointer;
    cudaGraphNode_t node;
    cudaMalloc(&pointer, size_t{1} << 60);
    puts(cudaGetErrorName(cudaGetLastError()));
    cudaGraphAddEmptyNode(&node, nullptr, reinterpret_cast<cudaGraphNode_t *>(16), 3);
    puts(cudaGetErrorName(cudaGetLastError()));
    cudaMalloc(&pointer, 256); // device memory, where CUDA wants the host's
    cudaGraphAddEmptyNode(&node, nullptr, static_cast<cudaGraphNode_t *>(pointer), 3);
    puts(cudaGetErrorName(cudaGetLastError()));
    cudaMemcpy3D(nullptr);
    puts(cudaGetErrorName(cudaGetLastError()));
    saxpy<<<1, 4096>>>(0, 0, nullptr, nullptr);
    puts(cudaGetErrorName(cudaGetLastError()));
    printf("%d\n", cudaCreateChannelDesc(8, 0, 0, 0, cudaChannelFormatKindSigned).x);
}

int main(int argc, char **) {
    size_t stack = 0;
    if (cudaDeviceGetLimit(&stack, cudaLimitStackSize) != cudaSuccess) {
        fputs("no GPU\n", stderr);
        return 77;
    }
    double sums[2] = {};
    compute(2, &sums[0]);
    std::thread(compute, 3, &sums[1]).join();
    printf("%zu %.1f %.1f\n", stack, sums[0], sums[1]);
    copy_in_a_graph();
    be_rejected();
    if (argc > 1) {
        cudaGetDevice(reinterpret_cast<int *>(16)); // crashes inside CUDA
    }
    return sums[0] == 20480 && sums[1] == 30720 ? EXIT_SUCCESS : EXIT_FAILURE;
}
