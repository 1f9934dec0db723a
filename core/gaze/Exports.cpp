#include "gaze/Exports.h"

#include "files/Files.h"
#include "gaze/EyeLink.h"
#include "gaze/TableExport.h"

namespace arcuate {

Outcome<std::vector<Recording>> readRecordings(const QString& path) {
    return readText(path).and_then(
        [](const QString& text) { return isEyeLink(text) ? parseEyeLink(text) : parseTableExport(text); });
}

} // namespace arcuate
