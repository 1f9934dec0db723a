#include "workflow/ResearchExport.h"

#include "archive/Masks.h"
#include "archive/Readings.h"
#include "dicom/Deidentify.h"
#include "dicom/Writing.h"
#include "files/Files.h"
#include "tables/Table.h"
#include "workflow/Masking.h"
#include "workflow/Pseudonyms.h"
#include "workflow/ReadingTable.h"

#include <QDir>
#include <QtConcurrent>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

struct Item {
    Image image;
    /// As its whole case has it, disguised.
    Visit visit;
    QString caseName;
    Clearances clearances;
    std::vector<Gaze> gaze;
};

struct Stock {
    std::vector<Item> items;
    CellTable readings;
};

Visit disguised(const Case& study, const Pseudonyms& names) {
    const Image& first = study.images.front();
    const std::string patient = names.patient(first).toStdString();
    Visit visit = study.visit();
    visit.patient = {.id = patient, .name = patient + '^'};
    visit.date = visit.date.transform([&](Date day) { return Date(std::chrono::sys_days(day) - names.shift(first)); });
    return visit;
}

Stock takeStock(const ReadTransaction& records, const std::vector<CaseId>& ids, const Pseudonyms& names) {
    Stock stock;
    const ReadingTable table(records, true, std::nullopt);
    for (const CaseId id : ids) {
        const CaseFile file = readCaseFile(records, id);
        const Visit visit = disguised(file.study, names);
        const QString caseName = u"c-"_s + names.name("case " + caseKey(file.study.images.front()));
        for (const ReadingRow& row : table.rowsOf(file)) {
            Cells cells{{"case", caseName.toStdString()},
                        {"patient", visit.patient.id},
                        {"date", isoDate(visit.date)},
                        {"reader", row.signedAt ? "r-" + names.name(row.reader).toStdString() : ""}};
            cells.append_range(row.coded);
            stock.readings.add(cells);
        }
        for (const Image& image : file.study.images | std::views::filter(std::not_fn(&Image::attached))) {
            stock.items.push_back({.image = image,
                                   .visit = visit,
                                   .caseName = caseName,
                                   .clearances = readClearances(records, image.hash),
                                   .gaze = file.gaze});
            std::erase_if(stock.items.back().gaze, [&](const Gaze& gaze) { return gaze.image != image.hash; });
        }
    }
    return stock;
}

/// What became of one image.
struct Written {
    std::vector<Cells> rows;
    int files = 0;
    int recordings = 0;
    std::optional<Error> leftOut;
};

class ItemWriter {
public:
    ItemWriter(const Item& item, const Pseudonyms& names, const QDir& folder)
        : item_(item), names_(names), folder_(folder) {}

    /// Fails only if the folder cannot be written.
    Outcome<Written> write(const Workspace& workspace) {
        const Outcome<> done =
            item_.image.ownExport
                ? fail(Fault::MayShowIdentity)
                : workspace.document(item_.image).and_then([this](const Document& document) {
                      return isFreeOfText(item_.image, document) ? writeWhole(document) : writeMasked(document);
                  });
        if (!done && done.error().isArchivesFault()) {
            return std::unexpected(done.error());
        }
        written_.leftOut = done ? std::nullopt : std::optional(done.error());
        return written_;
    }

private:
    [[nodiscard]] Outcome<QByteArray> disguise(const QByteArray& object, bool isMasked) const {
        const Image& image = item_.image;
        return dicom::deidentify(object, {.visit = item_.visit,
                                          .eye = image.eye,
                                          .shift = names_.shift(image),
                                          .secret = names_.secret(image),
                                          .known = image.visit.patient,
                                          .masked = isMasked});
    }

    Outcome<> writeWhole(const Document& document) {
        return disguise(document.bytes(), false).and_then([this](const QByteArray& bytes) {
            return put(bytes, std::nullopt);
        });
    }

    /// Only pixels go, since a PDF keeps its text under any box that is drawn on it.
    Outcome<> writeMasked(const Document& document) {
        Outcome<> done;
        for (const auto& [frame, mask] : item_.clearances) {
            Image page = item_.image;
            page.uid = dicom::uidFor(page.hash + std::to_string(frame));
            done = done.and_then([&] { return document.decode(frame, fullSize); })
                       .and_then([&](const cv::Mat& rgb) {
                           return disguise(dicom::writePicture(page, masked(rgb, mask)), true);
                       })
                       .and_then([&](const QByteArray& bytes) { return put(bytes, frame); });
        }
        return done && std::ssize(item_.clearances) < item_.image.frames ? fail(Fault::MayShowIdentity) : done;
    }

    /// The whole object, or one masked page of it. The manifest has a row for it, or for each frame that has gaze.
    Outcome<> put(const QByteArray& bytes, std::optional<int> page) {
        const QString name =
            names_.name(item_.image.hash) + (page > 0 ? u"-%1"_s.arg(page.value_or(0) + 1) : QString());
        const QString path = u"images/%1.dcm"_s.arg(name);
        std::map<int, std::vector<Gaze>> frames{{page.value_or(0), {}}};
        for (const Gaze& gaze : item_.gaze) {
            if (page.value_or(gaze.frame) == gaze.frame) {
                frames[gaze.frame].push_back(gaze);
            }
        }
        Outcome<> done = writeFile(folder_.filePath(path), bytes);
        ++written_.files;
        for (const auto& [frame, recordings] : frames) {
            const QString gaze =
                recordings.empty() ? QString() : u"gaze/%1-%2.csv"_s.arg(names_.name(item_.image.hash)).arg(frame + 1);
            done = done.and_then([&] {
                return gaze.isEmpty() ? Outcome<>() : writeFile(folder_.filePath(gaze), names_.gazeTable(recordings));
            });
            written_.recordings += static_cast<int>(recordings.size());
            const Visit& visit = item_.visit;
            written_.rows.push_back({{"image", path.toStdString()},
                                     {"frame", std::to_string(page ? 1 : frame + 1)},
                                     {"case", item_.caseName.toStdString()},
                                     {"patient", visit.patient.id},
                                     {"date", isoDate(visit.date)},
                                     {"kind", code(item_.image.kind)},
                                     {"eye", code(item_.image.eye)},
                                     {"age", visit.age ? std::to_string(*visit.age) : ""},
                                     {"sex", code(visit.sex)},
                                     {"masked", page ? "yes" : "no"},
                                     {"gaze", gaze.toStdString()}});
        }
        return done;
    }

    const Item& item_;
    const Pseudonyms& names_;
    const QDir& folder_;
    Written written_;
};

Outcome<ResearchTally> writeStock(const Workspace& workspace, const Stock& stock, const Pseudonyms& names,
                                  const QString& folder) {
    const auto all = QtConcurrent::blockingMapped<std::vector<Outcome<Written>>>(
        stock.items, [&](const Item& item) { return ItemWriter(item, names, QDir(folder)).write(workspace); });
    ResearchTally tally;
    CellTable manifest;
    for (const auto& [item, written] : std::views::zip(stock.items, all)) {
        if (!written) {
            return std::unexpected(written.error());
        }
        std::ranges::for_each(written->rows, [&](const Cells& row) { manifest.add(row); });
        tally.images += written->files;
        tally.recordings += written->recordings;
        if (const std::optional<Error>& reason = written->leftOut) {
            tally.leftOut.push_back({.file = QString::fromStdString(item.image.fileName), .error = *reason});
        }
    }
    // The manifest comes last, so an export that was cut short cannot be taken for a whole one.
    return writeFile(folder + u"/readings.csv", stock.readings.text())
        .and_then([&] { return writeFile(folder + u"/manifest.csv", manifest.text()); })
        .transform([&] { return tally; });
}

} // namespace

Outcome<ResearchTally> exportForResearch(const Workspace& workspace, const std::vector<CaseId>& ids,
                                         const QString& folder) {
    if (!isNewOrEmpty(folder)) {
        return fail(Fault::FolderNotEmpty, folder.toStdString());
    }
    const auto logEach = [&](WriteTransaction& records) {
        std::ranges::for_each(ids, [&](CaseId id) { records.log(Deed::Exported, Matter::ResearchCopy, id); });
    };
    // What is exported does not depend on who exports it.
    Workspace anyone = workspace;
    anyone.setReader(0);
    return Pseudonyms::of(workspace).and_then([&](const Pseudonyms& names) {
        return anyone.read(takeStock, ids, names).and_then([&](const Stock& stock) {
            return makeExportFolder(folder).and_then([&] { return workspace.write(logEach); }).and_then([&] {
                return writeStock(workspace, stock, names, folder);
            });
        });
    });
}

} // namespace arcuate
