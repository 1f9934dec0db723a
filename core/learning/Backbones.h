#pragma once

#include "clinical/Error.h"

#include <QString>

namespace arcuate {

/// The path of pretrained weights: a file as it is, or a huggingface.co model, downloaded once into the user's cache.
Outcome<QString> fetchBackbone(const QString& fileOrName);

} // namespace arcuate
