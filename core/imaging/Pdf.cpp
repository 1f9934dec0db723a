#include "imaging/Pdf.h"

#include "imaging/Jpeg.h"

#include <QProcess>
#include <QRegularExpression>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int timeLimitSeconds = 30;
constexpr double pointsPerInch = 72;
constexpr double ownDotsPerInch = 300;
constexpr double longestOwnSide = 8000;

Outcome<QByteArray> runPoppler(const QString& tool, const QByteArray& pdf, int page, QStringList arguments) {
    arguments = QStringList{u"-f"_s, QString::number(page + 1), u"-l"_s, QString::number(page + 1)} + arguments;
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

Outcome<PdfPage> readPage(const QByteArray& info, int index) {
    // The greedy start passes over a title that imitates these lines: the real ones come last.
    static const QRegularExpression lines(
        uR"(.*^Pages: +(\d+).*^Page +\d+ size: +([\d.e+]+) x ([\d.e+]+) pts.*^Page +\d+ rot: +(\d+))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = lines.match(QString::fromLatin1(info));
    const QSizeF points(match.captured(2).toDouble(), match.captured(3).toDouble());
    if (points.isEmpty()) {
        return fail(Fault::DamagedPdf);
    }
    const bool turned = match.captured(4).toInt() % 180 != 0;
    return PdfPage{.index = index,
                   .pageCount = match.captured(1).toInt(),
                   .points = turned ? points.transposed() : points,
                   .byArcuate = info.simplified().contains("Creator: Arcuate Producer:")};
}

} // namespace

QSize PdfPage::ownSize() const {
    const double scale =
        std::min(ownDotsPerInch / pointsPerInch, longestOwnSide / std::max(points.width(), points.height()));
    return (points * scale).toSize().expandedTo({1, 1});
}

bool startsLikePdf(QByteArrayView start) {
    return start.trimmed().startsWith("%PDF-");
}

Outcome<PdfPage> measurePdf(const QByteArray& bytes, int index) {
    return runPoppler(u"pdfinfo"_s, bytes, index, {u"-"_s}).and_then([&](const QByteArray& info) {
        return readPage(info, index);
    });
}

Outcome<cv::Mat> renderPdf(const QByteArray& bytes, const PdfPage& page, int pageWidth, QRect area) {
    // Not pdftoppm, which enlarges a whole embedded picture to draw any part of it. JPEG is the one quick format
    // that pdftocairo can write to a pipe, and no temporary file should hold a patient's page.
    const QString arguments = u"-jpeg -jpegopt quality=100 -singlefile -cropbox -r %1 -x %2 -y %3 -W %4 -H %5 - -"_s
                                  .arg(pointsPerInch * pageWidth / page.points.width(), 0, 'f', 6)
                                  .arg(area.x())
                                  .arg(area.y())
                                  .arg(area.width())
                                  .arg(area.height());
    return checkLimits(area.width(), area.height())
        .and_then([&] { return runPoppler(u"pdftocairo"_s, bytes, page.index, arguments.split(u' ')); })
        .and_then([](const QByteArray& jpeg) { return decodeJpeg(jpeg, fullSize); });
}

} // namespace arcuate
