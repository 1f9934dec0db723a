#pragma once

#include "clinical/Error.h"
#include "clinical/Image.h"

#include <QByteArray>
#include <QString>

namespace arcuate {

/// An archive's files, byte for byte as they came, named by hash. Any thread may use it.
class Originals {
public:
    explicit Originals(const QString& archiveFolder);

    /// Also repairs a damaged copy.
    [[nodiscard]] Outcome<> store(const std::string& hash, const QByteArray& bytes) const;
    /// Checks the bytes against their hash.
    [[nodiscard]] Outcome<QByteArray> read(const Image& image) const;

private:
    [[nodiscard]] QString pathOf(const std::string& hash) const;

    QString folder_;
};

/// Makes a folder, and any above it, and closes the last to everyone but its owner.
Outcome<> makePrivateFolder(const QString& path);

} // namespace arcuate
