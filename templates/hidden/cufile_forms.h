/* A macro hides the first cuFileDriverClose, and this reading looks at no macros. */
#include <cufile.h>
