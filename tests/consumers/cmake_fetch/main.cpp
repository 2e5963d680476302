#include "cudesc.h"

#include <iostream>

int main() {
    std::cout << cudesc_enum_name(CUDESC_ENUM(CUresult), 700) << '\n';
}
