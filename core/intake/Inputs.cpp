#include "intake/Inputs.h"

#include "dicom/Dicom.h"
#include "files/Files.h"
#include "files/Zip.h"

#include <QCollator>
#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace arcuate {

namespace {

constexpr QLatin1StringView zipEnding(".zip");

QStringList inNaturalOrder(QStringList names) {
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::sort(names, natural);
    return names;
}

void collect(const QString& path, QSet<QString>& seen, QStringList& files) {
    const QFileInfo info(path);
    // Also ends the loops that links can make.
    const QString identity = info.exists() ? info.canonicalFilePath() : path;
    if (seen.contains(identity)) {
        return;
    }
    seen.insert(identity);
    if (!info.isDir() || !info.isReadable()) {
        files << path;
        return;
    }
    const QDir folder(path);
    // Hidden folders hold other programs' caches, and Arcuate's own archive.
    for (const QString& name :
         inNaturalOrder(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort) +
                        folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::NoSort))) {
        collect(folder.filePath(name), seen, files);
    }
}

/// By its ending too, since office documents are zip files with pictures in them.
bool isZip(const QString& path) {
    return path.endsWith(zipEnding, Qt::CaseInsensitive) && readStart(path, 2) == QByteArray("PK");
}

/// Empty unless it is a zip file that opens.
QStringList membersOf(const QString& path) {
    QStringList members = isZip(path) ? Zip::open(path).transform(&Zip::names).value_or(QStringList()) : QStringList();
    for (QString& name : members) {
        name.prepend(path + u'/');
    }
    return inNaturalOrder(members);
}

/// Each thread keeps the last one open, or reading all members would take the square of their number.
Outcome<QByteArray> readMember(const QString& container, const QString& path, qint64 count) {
    thread_local std::tuple<QString, qint64, QDateTime> identity;
    thread_local Outcome<Zip> zip = fail(Fault::FileMissing);
    const QFileInfo info(container);
    if (const std::tuple now(info.absoluteFilePath(), info.size(), info.lastModified(QTimeZone::UTC));
        std::exchange(identity, now) != now) {
        zip = Zip::open(container);
    }
    return zip.and_then([&](const Zip& open) { return open.read(path.mid(container.size() + 1), count); });
}

/// A disc's names come in either letter case, and some systems show their version number.
QString discName(const QString& name) {
    return name.section(u';', 0, 0).remove(u'.').toUpper();
}

struct DiscContent {
    QStringList present;
    qsizetype listed = 0;
};

DiscContent readDisc(const QString& index) {
    QSet<QString> listed;
    for (const std::string& name :
         readInput(index).transform(dicom::listedFiles).value_or(std::vector<std::string>())) {
        listed << discName(QString::fromStdString(name));
    }
    const QString container = containerOf(index);
    const QString folder = QFileInfo(index).path();
    const QString prefix = folder.endsWith(u'/') ? folder : folder + u'/';
    DiscContent disc{.listed = listed.size()};
    if (listed.isEmpty()) {
        return disc;
    }
    for (const QString& file : container == index ? filesOnDisk({folder}) : membersOf(container)) {
        if (file.startsWith(prefix) && listed.contains(discName(file.sliced(prefix.size())))) {
            disc.present << file;
        }
    }
    return disc;
}

} // namespace

QStringList filesOnDisk(const QStringList& paths) {
    QSet<QString> seen;
    QStringList files;
    for (const QString& path : paths) {
        collect(path, seen, files);
    }
    return files;
}

QStringList findFiles(const QStringList& paths) {
    QStringList named;
    for (const QString& path : paths) {
        named << path << (isDiscIndex(path) && containerOf(path) == path ? readDisc(path).present : QStringList());
    }
    QStringList files;
    for (const QString& file : filesOnDisk(named)) {
        const QStringList members = membersOf(file);
        files << (members.isEmpty() ? QStringList{file} : members);
    }
    return files;
}

QString containerOf(const QString& path) {
    const QString boundary = zipEnding + u'/';
    for (qsizetype end = path.indexOf(boundary, 0, Qt::CaseInsensitive); end >= 0;
         end = path.indexOf(boundary, end + 1, Qt::CaseInsensitive)) {
        if (const QString start = path.first(end + zipEnding.size()); QFileInfo(start).isFile()) {
            return start;
        }
    }
    return path;
}

bool isDiscIndex(const QString& path) {
    return QFileInfo(path).fileName().startsWith(u"DICOMDIR", Qt::CaseInsensitive);
}

Outcome<QByteArray> readInputStart(const QString& path, qint64 count) {
    const QString container = containerOf(path);
    return container == path ? readStart(path, count) : readMember(container, path, count);
}

Outcome<QByteArray> readInput(const QString& path) {
    return containerOf(path) == path ? readFile(path) : readInputStart(path, largestFileBytes);
}

Outcome<> checkContainer(const QString& path) {
    if (isZip(path)) {
        return Zip::open(path).transform([](const Zip&) {});
    }
    if (const DiscContent disc = isDiscIndex(path) ? readDisc(path) : DiscContent();
        disc.present.size() < disc.listed) {
        return fail(Fault::IndexIncomplete, disc.listed, disc.listed - disc.present.size());
    }
    return {};
}

} // namespace arcuate
