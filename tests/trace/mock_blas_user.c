/* usage: mock_blas_user [LIBRARY...]
 * Calls the cuBLAS that it was linked to, if LINKED is defined, and each that it is given. */
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

typedef int Create(void **handle);
typedef int Gemm(void *handle, int transa, int transb, int m, int n, int k, const float *alpha,
                 void *a, int lda, void *b, int ldb, const float *beta, void *c, int ldc);
typedef int Private(int, int, int, int, int, int, int, int, int);

Create cublasCreate_v2;
Gemm cublasSgemm_v2;
Private cublasPrivate;

static void use(Create *create, Gemm *gemm, Private *add) {
    const float alpha = 2;
    const float beta = 3;
    void *handle;
    errno = 0;
    create(&handle);
    printf("errno %d\n", errno);
    int status = gemm(handle, 0, 1, 4, 5, 6, &alpha, (void *)0xa00, 7, (void *)0xb00, 8, &beta,
                      (void *)0xc00, 9);
    printf("%d %d\n", status, add(1, 2, 3, 4, 5, 6, 7, 8, 9));
}

#ifdef LINKED
/* Before main, and through pointers that the loader fills in. */
__attribute__((constructor)) static void use_linked(void) {
    use(cublasCreate_v2, cublasSgemm_v2, cublasPrivate);
}
#endif

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        void *library = dlopen(argv[i], RTLD_NOW);
        use(dlsym(library, "cublasCreate_v2"), dlsym(library, "cublasSgemm_v2"),
            dlsym(library, "cublasPrivate"));
        dlclose(library);
    }
    return 0;
}
