#include "intake/FileNames.h"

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

} // namespace arcuate
