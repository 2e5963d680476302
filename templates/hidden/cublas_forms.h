/* The interface from before cublas_v2.h, whose macros give its names to the _v2 forms. */
#include <cublas.h>
