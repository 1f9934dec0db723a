#include "workflow/Reports.h"

#include "archive/Readings.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "report/Report.h"

#include "archive/Outbox.h"
#include <QLocale>

namespace arcuate {
namespace {

constexpr int widestLogo = 900;

Outcome<Stationery> stationeryOf(const Workspace& workspace) {
    return workspace.read(readProfile).and_then([&](const Profile& profile) {
        const std::string logo = profile[Setting::Logo].toStdString();
        return (logo.empty() ? QByteArray() : Originals(workspace.folder()).read(logo))
            .transform([&](const QByteArray& png) {
                return Stationery{.letterhead = profile[Setting::Letterhead],
                                  .logo = QImage::fromData(png),
                                  .paper = paperOf(profile)};
            });
    });
}

} // namespace

QPageSize paperOf(const Profile& profile) {
    const bool customary =
        QList{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico}.contains(QLocale::system().territory());
    const QString chosen = profile[Setting::Paper];
    const bool letter = chosen.isEmpty() ? customary : chosen == QPageSize::key(QPageSize::Letter);
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

Outcome<QByteArray> makeReport(const Workspace& workspace, ReportContent content) {
    return stationeryOf(workspace).and_then([&](const Stationery& stationery) {
        content.stationery = stationery;
        return makeReport(content, [&](std::size_t index) { return workspace.document(content.study.images[index]); });
    });
}

Outcome<QByteArray> makeGazeReport(const Workspace& workspace, const Case& study, GazeExhibit exhibit) {
    return workspace.document(exhibit.image)
        .and_then([&](const Document& original) { return original.decode(exhibit.frame, fullSize); })
        .and_then([&](const cv::Mat& rgb) {
            exhibit.picture = Picture(rgb);
            return stationeryOf(workspace);
        })
        .transform([&](const Stationery& stationery) { return makeGazeReport(study, exhibit, stationery); });
}

Outcome<std::int64_t> sign(const Workspace& workspace, CaseId id, ReportContent content, const QString& passphrase,
                           std::int64_t revision, const std::vector<NodeId>& sendTo) {
    content.isSigned = true;
    content.signature.at = now();
    content.signature.modelIncluded = content.printsModel();
    return workspace.read(checkPassphrase, passphrase)
        .and_then([&] { return makeReport(workspace, content); })
        .and_then([&](const QByteArray& pdf) { return Originals(workspace.folder()).store(pdf); })
        .and_then([&](const std::string& report) {
            content.signature.report = report;
            return workspace.write([&](WriteTransaction& records) {
                const std::int64_t next = addSignature(records, id, content.signature, revision);
                for (const NodeId node : sendTo) {
                    enqueue(records, readReadings(records, id).signatures.back().id, node, false);
                }
                return next;
            });
        });
}

Outcome<> setLogo(const Workspace& workspace, const QString& path) {
    const auto store = [&](const QByteArray& bytes) {
        return measurePicture(bytes)
            .and_then([&](Extent extent) { return checkLimits(extent.size.width(), extent.size.height()); })
            .and_then([&]() -> Outcome<std::string> {
                // Qt's own decoder keeps a logo's transparency.
                const QImage logo = QImage::fromData(bytes);
                if (logo.isNull()) {
                    return fail(Fault::NotAnImage);
                }
                const QSize size = logo.size().boundedTo({widestLogo, widestLogo});
                return Originals(workspace.folder())
                    .store(encodePicture(logo.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation), "png"));
            });
    };
    return (path.isEmpty() ? std::string() : readFile(path).and_then(store)).and_then([&](const std::string& hash) {
        return workspace.write(changeSetting, Setting::Logo, QString::fromStdString(hash));
    });
}

} // namespace arcuate
