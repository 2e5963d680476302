#include "cudesc.h"

#include <stdio.h>

int main(void) {
    puts(cudesc_enum_name(CUDESC_ENUM(cudaLimit), 0));
    return 0;
}
