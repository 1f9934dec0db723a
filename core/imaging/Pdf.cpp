#include "imaging/Pdf.h"

#include <QProcess>
#include <QRegularExpression>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int timeLimitSeconds = 30;
constexpr double pointsPerInch = 72;

Outcome<QByteArray> runPoppler(const QString& tool, const QByteArray& pdf, int page, QStringList arguments) {
    arguments << u"-f"_s << QString::number(page + 1) << u"-l"_s << QString::number(page + 1) << u"-"_s;
    QProcess process;
    // Poppler's complaints can quote the document.
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(QStringLiteral(ARCUATE_POPPLER_TOOLS "/") + tool, arguments);
    if (!process.waitForStarted()) {
        return fail(Fault::FileUnreadable, (tool + u": "_s + process.errorString()).toStdString());
    }
    process.write(pdf);
    process.closeWriteChannel();
    if (!process.waitForFinished(timeLimitSeconds * 1000) && process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
        return fail(Fault::SlowPdf, timeLimitSeconds);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        return fail(Fault::DamagedPdf);
    }
    return process.readAllStandardOutput();
}

int toPixels(const QString& points) {
    return qRound(std::clamp(points.toDouble() * pdfDotsPerInch / pointsPerInch, 1.0, 1e8));
}

Outcome<Extent> readExtent(const QByteArray& info) {
    // The greedy start passes over a title that imitates these lines: the real ones come last.
    static const QRegularExpression lines(
        uR"(.*^Pages: +(\d+).*^Page +\d+ size: +([\d.e+]+) x ([\d.e+]+) pts.*^Page +\d+ rot: +(\d+))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = lines.match(QString::fromLatin1(info));
    if (!match.hasMatch()) {
        return fail(Fault::DamagedPdf);
    }
    const QSize size(toPixels(match.captured(2)), toPixels(match.captured(3)));
    const bool turned = match.captured(4).toInt() % 180 != 0;
    return Extent{.size = turned ? size.transposed() : size, .frames = match.captured(1).toInt()};
}

} // namespace

bool startsLikePdf(QByteArrayView start) {
    return start.trimmed().startsWith("%PDF-");
}

Outcome<Extent> measurePdf(const QByteArray& bytes, int page) {
    return runPoppler(u"pdfinfo"_s, bytes, page, {}).and_then(readExtent);
}

Outcome<cv::Mat> renderPdf(const QByteArray& bytes, int page, double scale, QRect area) {
    const QStringList arguments{u"-cropbox"_s,
                                u"-r"_s,
                                QString::number(pdfDotsPerInch * scale, 'f', 6),
                                u"-x"_s,
                                QString::number(area.x()),
                                u"-y"_s,
                                QString::number(area.y()),
                                u"-W"_s,
                                QString::number(area.width()),
                                u"-H"_s,
                                QString::number(area.height())};
    return checkLimits(area.width(), area.height())
        .and_then([&] { return runPoppler(u"pdftoppm"_s, bytes, page, arguments); })
        .and_then([](const QByteArray& portablePixmap) { return decodePicture(portablePixmap, 0, fullSize); });
}

} // namespace arcuate
