#pragma once

#include "archive/Transaction.h"

namespace arcuate::schema {

constexpr int version = 4;

/// From version 0, it creates the tables.
void upgrade(WriteTransaction& records, int from, int to = version);

} // namespace arcuate::schema
