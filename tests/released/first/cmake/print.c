#include <cudesc.h>
#include <stdio.h>

#ifndef TYPE
#define TYPE ""
#endif

int main(void) {
    return puts(cudesc_enum_name(cudesc_find_enum(TYPE), 2)) < 0;
}
