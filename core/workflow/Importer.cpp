#include "workflow/Importer.h"

#include "archive/Archive.h"
#include "files/Files.h"
#include "intake/Document.h"
#include "intake/FileNames.h"

#include <QDir>
#include <QtConcurrentMap>

#include <format>
#include <ranges>

namespace arcuate {
namespace {

constexpr qsizetype filesPerBatch = 12;

Outcome<Image> storeFile(const Originals& originals, const QString& file) {
    return Document::open(file).and_then([&](const Document& document) {
        return examine(document).and_then([&](const Examined& examined) {
            return originals.store(examined.image.hash, document.bytes()).transform([&] { return examined.image; });
        });
    });
}

/// A camera card holds another patient's "left.jpg" tomorrow. So a plain file joins earlier ones of its name only
/// while they all still lie beside it, unchanged.
Outcome<Image> withArchiveBundle(Archive& archive, Image image, const QString& file) {
    if (image.eyeSource != EyeSource::FileName) {
        return image;
    }
    const QDir folder = QFileInfo(file).dir();
    const auto liesBeside = [&](const Image& earlier) {
        return readFile(folder.filePath(QString::fromStdString(earlier.fileName))).transform(contentHash) ==
               earlier.hash;
    };
    const std::string name = contentHash(image.bundle);
    for (int generation = 0;; ++generation) {
        image.bundle = std::format("{}-{}", name, generation);
        const auto earlier = archive.read(imagesInBundle, image.bundle);
        if (!earlier) {
            return std::unexpected(earlier.error());
        }
        if (std::ranges::all_of(*earlier, liesBeside)) {
            // It takes the patient that the user gave them, unless the user has parted them.
            if (groupIntoCases(*earlier).size() == 1) {
                image.visit = Case{.images = *earlier}.visit();
            }
            return image;
        }
    }
}

/// A file that was renamed to correct its eye must not pass unremarked.
Outcome<Admission> unlessOfOtherEye(const Admission& admission, const Image& offered) {
    const Image& kept = admission.image;
    if (kept.eyeSource == EyeSource::FileName && offered.eye != Eye::Unknown && offered.eye != kept.eye) {
        return fail(Fault::DuplicateOfOtherEye, kept.fileName);
    }
    return admission;
}

std::vector<Admission> admit(WriteTransaction& records, const std::vector<Image>& images) {
    for (const Image& image : images) {
        // Another window may have deleted an earlier copy since this one was stored.
        if (!QFile::exists(records.originals().pathOf(image.hash))) {
            throw Refusal(fail(Fault::OriginalDamaged, image.fileName));
        }
    }
    return addImages(records, images);
}

void importBatch(Archive& archive, const Originals& originals, const QStringList& files, ImportTally& tally) {
    auto stored = QtConcurrent::blockingMapped<std::vector<Outcome<Image>>>(
        files, [&](const QString& file) { return storeFile(originals, file); });
    std::vector<Image> images;
    for (auto&& [file, image] : std::views::zip(files, stored)) {
        image = image.and_then([&](const Image& each) { return withArchiveBundle(archive, each, file); });
        if (image) {
            images.push_back(*image);
        }
    }
    const auto admissions = archive.write(admit, images);
    std::size_t next = 0;
    for (const auto& [file, image] : std::views::zip(files, stored)) {
        tally.count(file, image.and_then([&](const Image& offered) {
            return admissions.and_then(
                [&](const std::vector<Admission>& all) { return unlessOfOtherEye(all[next++], offered); });
        }));
    }
}

} // namespace

void ImportTally::count(const QString& file, const Outcome<Admission>& admission) {
    lastBatch.push_back({.file = file, .admission = admission});
    if (!admission) {
        problems.push_back({.file = file, .error = admission.error()});
        return;
    }
    ++(admission->duplicate ? duplicates : added);
    if (CaseId& first = admission->duplicate ? firstDuplicate : firstAdded; first == 0) {
        first = admission->caseId;
    }
}

ImportTally importFiles(const QString& archiveFolder, ReaderId reader, const QStringList& paths,
                        const ImportProgress& progress) {
    const QStringList files = findFiles(paths);
    ImportTally tally{.total = static_cast<int>(files.size())};
    auto archive = Archive::open(archiveFolder, reader);
    for (qsizetype first = 0; first < files.size(); first += filesPerBatch) {
        tally.lastBatch.clear();
        const QStringList batch = files.mid(first, filesPerBatch);
        if (archive) {
            importBatch(*archive, Originals(archiveFolder), batch, tally);
        } else {
            std::ranges::for_each(batch,
                                  [&](const QString& file) { tally.count(file, std::unexpected(archive.error())); });
        }
        if (progress && !progress(tally)) {
            break;
        }
    }
    return tally;
}

} // namespace arcuate
