#include "intake/FileNames.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace arcuate {
namespace {

Eye eyeOfWord(const QString& word) {
    const QString upper = word.toUpper();
    if (upper == u"OU") {
        return Eye::Both;
    }
    return upper == u"OD" || upper == u"RIGHT" ? Eye::Right : Eye::Left;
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
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    const QDir folder(path);
    // Hidden folders hold other programs' caches, and Arcuate's own archive.
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort) +
                        folder.entryList(QDir::Files | QDir::Hidden | QDir::System, QDir::NoSort);
    std::ranges::sort(names, natural);
    for (const QString& name : std::as_const(names)) {
        collect(folder.filePath(name), seen, files);
    }
}

} // namespace

NameReading readFileName(const QString& path) {
    // A whole word, so that "Wright" and "Rhodes" name no eye. Single letters could be initials, so they do not count.
    static const QRegularExpression eyeWord(
        QStringLiteral(R"((?<![\p{L}\p{M}'’])(OD|OS|OU|right|left)(?:[ _-]?eye)?(?![\p{L}\p{M}]))"),
        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    QString stem = file.completeBaseName();
    QSet<Eye> eyes;
    for (const QRegularExpressionMatch& match : eyeWord.globalMatch(stem)) {
        eyes.insert(eyeOfWord(match.captured(1)));
    }
    if (eyes.size() != 1) {
        return {.bundle = file.absoluteFilePath().toStdString()};
    }
    return {.eye = *eyes.begin(),
            .bundle = (file.absolutePath() + u'/' + stem.replace(eyeWord, QStringLiteral("/"))).toStdString()};
}

QStringList findFiles(const QStringList& paths) {
    QSet<QString> seen;
    QStringList files;
    for (const QString& path : paths) {
        collect(path, seen, files);
    }
    return files;
}

} // namespace arcuate
