#include "analysis/FileCases.h"

#include <QtConcurrentMap>

#include <ranges>

namespace arcuate {
namespace {

constexpr int casesAtOnce = 16;

struct Entry {
    QString file;
    Image image;
    Prepared prepared;
};

/// Reads the files side by side, and groups those that open.
template <typename Read, typename Reject>
std::vector<FileCase> group(const QStringList& files, Read read, const Reject& reject) {
    std::vector<Entry> entries;
    std::vector<Image> images;
    const auto outcomes = QtConcurrent::blockingMapped<std::vector<Outcome<Entry>>>(files, read);
    for (const auto& [file, outcome] : std::views::zip(files, outcomes)) {
        if (outcome) {
            entries.push_back(*outcome);
            images.push_back(outcome->image);
        } else {
            reject(file, outcome.error());
        }
    }
    std::vector<FileCase> cases;
    for (const std::vector<std::size_t>& indices : groupIntoCases(images)) {
        FileCase& found = cases.emplace_back();
        for (const std::size_t index : indices) {
            found.study.images.push_back(entries[index].image);
            found.files << entries[index].file;
            found.prepared.push_back(entries[index].prepared);
        }
    }
    return cases;
}

} // namespace

void forEachFileCase(const QStringList& files, const Analyser& analyser,
                     const std::function<void(const FileCase&)>& take,
                     const std::function<void(const QString&, const Error&)>& reject) {
    const auto readHeader = [](const QString& file) {
        return Document::open(file).transform(
            [&](const Document& document) { return Entry{.file = file, .image = document.header()}; });
    };
    const auto readPixels = [&](const QString& file) {
        return examineFile(file).transform([&](const Examined& examined) {
            return Entry{.file = file, .image = examined.image, .prepared = analyser.prepare(examined)};
        });
    };
    // A pair may lie anywhere among the files, so headers come first. Few files need no such sorting.
    if (files.size() <= casesAtOnce) {
        std::ranges::for_each(group(files, readPixels, reject), take);
        return;
    }
    const std::vector<FileCase> planned = group(files, readHeader, reject);
    for (const auto chunk : planned | std::views::chunk(casesAtOnce)) {
        QStringList batch;
        for (const FileCase& each : chunk) {
            batch += each.files;
        }
        std::ranges::for_each(group(batch, readPixels, reject), take);
    }
}

} // namespace arcuate
