/* Statuses: the enums that say how a call went. */
#pragma once

#include "model/model.h"

/* Why a generated loader cannot make a call. */
typedef enum { MISSING_LIBRARY, MISSING_SYMBOL } Absence;

/* Zero is its success. */
bool enum_is_status(const Model *model, const Enum *enumeration);
bool type_is_status(const Model *model, const Type *type);

/* The status that a result struct starts with, as cuFile's does; NULL if it has none. */
const Member *record_leading_status(const Model *model, const Record *record);

/* The status that comes closest to saying so; NULL if none does. It is never zero. */
const Enumerator *status_for(const Enum *status, Absence absence);
