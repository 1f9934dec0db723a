#include "learning/Backbones.h"

#include "files/Files.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QStandardPaths>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

Outcome<QByteArray> download(const QUrl& url) {
    QNetworkAccessManager network;
    network.setTransferTimeout(std::chrono::minutes(2));
    QNetworkReply* reply = network.get(QNetworkRequest(url));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    if (reply->error() != QNetworkReply::NoError) {
        return fail(Fault::DownloadFailed, url.toString().toStdString(), reply->errorString().toStdString());
    }
    return reply->readAll();
}

} // namespace

Outcome<QString> fetchBackbone(const QString& fileOrName) {
    // A mistyped file name must not be sent to the hub.
    static const QRegularExpression hubName(uR"(^\w[\w-]*/\w[\w.-]*(?<!\.safetensors)$)"_s);
    if (QFileInfo::exists(fileOrName) || !fileOrName.contains(hubName)) {
        return fileOrName;
    }
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/backbones"_s);
    QString path = cache.filePath(QString(fileOrName).replace(u'/', u"--"_s) + u".safetensors"_s);
    if (QFileInfo::exists(path)) {
        return path;
    }
    cache.mkpath(u"."_s);
    return download(QUrl(u"https://huggingface.co/%1/resolve/main/model.safetensors"_s.arg(fileOrName)))
        .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })
        .transform([&] { return path; });
}

} // namespace arcuate
