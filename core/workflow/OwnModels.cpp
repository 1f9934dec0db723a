#include "workflow/OwnModels.h"

#include "archive/Profile.h"
#include "files/Files.h"

namespace arcuate {

Outcome<> keepModel(const Workspace& workspace, const QString& path) {
    if (path.isEmpty()) {
        return workspace.write(changeSetting, Setting::Models, QString());
    }
    const Originals originals(workspace.folder());
    return ModelFile::load(path).and_then([&](const ModelFile& model) {
        const auto isReplaced = [&](const QString& hash) {
            return ModelFile::load(originals.pathOf(hash.toStdString()))
                       .transform(&ModelFile::kind)
                       .value_or(model.kind()) == model.kind();
        };
        return readFile(path)
            .and_then([&](const QByteArray& bytes) { return originals.store(bytes); })
            .and_then([&](const std::string& hash) {
                return workspace.write([&](WriteTransaction& records) {
                    QStringList kept = readProfile(records)[Setting::Models].split(u' ', Qt::SkipEmptyParts);
                    kept.removeIf(isReplaced);
                    changeSetting(records, Setting::Models, (kept << QString::fromStdString(hash)).join(u' '));
                });
            });
    });
}

} // namespace arcuate
