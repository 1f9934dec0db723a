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
        const auto earlier = archive.imagesInBundle(image.bundle);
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

void importBatch(Archive& archive, const Originals& originals, const QStringList& files, ImportTally& tally) {
    const auto stored = QtConcurrent::blockingMapped<std::vector<Outcome<Image>>>(
        files, [&](const QString& file) { return storeFile(originals, file); });
    std::vector<Image> images;
    QStringList opened;
    for (const auto& [file, outcome] : std::views::zip(files, stored)) {
        const auto image = outcome.and_then([&](const Image& each) { return withArchiveBundle(archive, each, file); });
        if (image) {
            images.push_back(*image);
            opened << file;
        } else {
            tally.problems.push_back({.file = file, .error = image.error()});
        }
    }
    const auto admissions = archive.add(images);
    if (!admissions) {
        for (const QString& file : std::as_const(opened)) {
            tally.problems.push_back({.file = file, .error = admissions.error()});
        }
        return;
    }
    for (const auto& [file, image, admission] : std::views::zip(opened, images, *admissions)) {
        const Image& kept = admission.image;
        // A file that was renamed to correct its eye must not pass unremarked.
        if (kept.eyeSource == EyeSource::FileName && image.eye != Eye::Unknown && image.eye != kept.eye) {
            tally.problems.push_back({.file = file, .error = fail(Fault::DuplicateOfOtherEye, kept.fileName).error()});
        } else {
            ++(admission.duplicate ? tally.duplicates : tally.added);
        }
        if (std::string& first = admission.duplicate ? tally.firstDuplicate : tally.firstAdded; first.empty()) {
            first = kept.hash;
        }
    }
}

} // namespace

ImportTally importFiles(const QString& archiveFolder, const QStringList& paths,
                        const std::function<bool(const ImportTally&)>& progress) {
    const QStringList files = findFiles(paths);
    ImportTally tally{.total = static_cast<int>(files.size())};
    auto archive = Archive::open(archiveFolder);
    if (!archive) {
        for (const QString& file : files) {
            tally.problems.push_back({.file = file, .error = archive.error()});
        }
        return tally;
    }
    const Originals originals(archiveFolder);
    for (qsizetype first = 0; first < files.size(); first += filesPerBatch) {
        importBatch(*archive, originals, files.mid(first, filesPerBatch), tally);
        if (!progress(tally)) {
            break;
        }
    }
    return tally;
}

} // namespace arcuate
