#include "archive/Originals.h"

#include "files/Files.h"

#include <QStorageInfo>

namespace arcuate {

Outcome<> makePrivateFolder(const QString& path) {
    if (!QDir().mkpath(path) || !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return fail(Fault::FileUnwritable, path.toStdString(), qt_error_string().toStdString());
    }
    return {};
}

Outcome<> makePrivateFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner)) {
        return fail(Fault::FileUnwritable, path.toStdString(), file.errorString().toStdString());
    }
    return {};
}

bool isNewOrEmpty(const QString& folder) {
    return !QFileInfo(folder).isDir() || QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

bool isDiskFull(const QString& folder, qint64 bytes) {
    constexpr qint64 margin = 1 << 20;
    const QStorageInfo disk(folder);
    return disk.isValid() && disk.bytesAvailable() < bytes + margin;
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
    const QString shelf = QFileInfo(path).path();
    const Outcome<> ready =
        QFileInfo::exists(shelf)
            ? Outcome<>()
            : makePrivateFolder(folder_).and_then([&] { return makePrivateFolder(shelf); }).and_then([&] {
                  return syncFolder(folder_);
              });
    const Outcome<> stored = ready.and_then([&] { return writeFile(path, bytes, Readers::OwnerOnly); }).and_then([&] {
        return syncFolder(shelf);
    });
    return !stored && isDiskFull(QFileInfo(folder_).path(), bytes.size()) ? fail(Fault::DiskFull) : stored;
}

Outcome<std::string> Originals::store(const QByteArray& bytes) const {
    std::string hash = contentHash(bytes);
    return store(hash, bytes).transform([&] { return hash; });
}

Outcome<QByteArray> Originals::read(const std::string& hash) const {
    auto bytes = readFile(pathOf(hash));
    if (!bytes || contentHash(*bytes) != hash) {
        return fail(Fault::ReportDamaged, pathOf(hash).toStdString());
    }
    return bytes;
}

Outcome<QByteArray> Originals::read(const Image& image) const {
    return read(image.hash).transform_error([&](const Error&) {
        return fail(Fault::OriginalDamaged, image.fileName).error();
    });
}

} // namespace arcuate
