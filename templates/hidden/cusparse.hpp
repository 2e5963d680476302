#include "half.hpp"

#include <cusparse.h>
