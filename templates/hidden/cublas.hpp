#include "half.hpp"

#include <cublas_v2.h>
