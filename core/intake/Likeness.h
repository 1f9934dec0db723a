#pragma once

#include "intake/Document.h"

namespace arcuate {

/// Whether two files with one instance UID are one object, as when a server has decompressed it. Some devices reuse a
/// UID and servers correct names under it, so the patient, the eye and every frame must agree too.
bool isSameObject(const Document& one, const Document& other);

} // namespace arcuate
