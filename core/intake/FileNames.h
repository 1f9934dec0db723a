#pragma once

#include "clinical/Image.h"

#include <QStringList>

namespace arcuate {

/// What the name of a plain file says.
struct NameReading {
    /// Unknown unless the name holds exactly one eye.
    Eye eye = Eye::Unknown;
    /// Equal for files of one folder whose names are equal apart from the eye and the ending.
    std::string bundle;
};

NameReading readFileName(const QString& path);

} // namespace arcuate
