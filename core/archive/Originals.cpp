#include "archive/Originals.h"

#include "files/Files.h"

#include <QDir>

namespace arcuate {

Outcome<> makePrivateFolder(const QString& path) {
    if (!QDir().mkpath(path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return fail(Fault::FileUnwritable, path.toStdString(), "it cannot be made a private folder");
    }
    return {};
}

Originals::Originals(const QString& archiveFolder) : folder_(archiveFolder + QStringLiteral("/originals")) {}

QString Originals::pathOf(const std::string& hash) const {
    const QString name = QString::fromStdString(hash);
    return folder_ + u'/' + name.left(2) + u'/' + name;
}

Outcome<> Originals::store(const std::string& hash, const QByteArray& bytes) const {
    const QString path = pathOf(hash);
    if (readFile(path) == bytes) {
        return {};
    }
    return makePrivateFolder(folder_).and_then([&] { return makePrivateFolder(QFileInfo(path).path()); }).and_then([&] {
        return writeFile(path, bytes, Readers::OwnerOnly);
    });
}

Outcome<QByteArray> Originals::read(const Image& image) const {
    auto bytes = readFile(pathOf(image.hash));
    if (!bytes || contentHash(*bytes) != image.hash) {
        return fail(Fault::OriginalDamaged, image.fileName);
    }
    return bytes;
}

} // namespace arcuate
