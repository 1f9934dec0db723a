#pragma once

#include "archive/Originals.h"
#include "clinical/Case.h"

#include <memory>

namespace arcuate {

class Database;

/// A user's change to what is known of an image. The original file stays as it is.
struct Correction {
    Image before;
    Image after;
};

/// The records of one archive folder. It belongs to the thread that opened it; open one for each job.
class Archive {
public:
    /// Creates it, readable by its owner alone, if the folder is new or empty.
    static Outcome<Archive> open(const QString& folder);
    Archive(Archive&&) noexcept;
    Archive& operator=(Archive&&) noexcept;
    ~Archive();

    struct Admission {
        /// As the archive has it: a duplicate keeps its earlier record and corrections.
        Image image;
        bool duplicate = false;
    };

    /// Records images whose originals are already stored: all of them, or none.
    Outcome<std::vector<Admission>> add(std::span<const Image> images);

    /// In order of arrival.
    Outcome<std::vector<Case>> cases();
    Outcome<std::vector<Image>> imagesInBundle(const std::string& bundle);

    /// Applies and logs all of them, or none if an image has changed since its `before` was read.
    Outcome<> correct(std::span<const Correction> corrections);

    /// Earlier results are kept.
    Outcome<> addResults(std::span<const Result> results);
    /// The newest result of each image that has one.
    Outcome<std::vector<Result>> latestResults(const Case& study);

    /// One of the same origin on the same frame is replaced, so that importing it again corrects it.
    Outcome<> addGaze(std::span<const Gaze> recordings);
    /// It is hidden from then on, and its row is kept.
    Outcome<> removeGaze(std::int64_t id);
    /// In order of arrival.
    Outcome<std::vector<Gaze>> gazeOn(const Case& study);
    /// The references from other images of this layout and eye, carried to the sheet.
    Outcome<std::vector<Gaze>> referencesFor(const std::string& image, const Sheet& sheet);

private:
    explicit Archive(std::unique_ptr<Database> database);

    std::unique_ptr<Database> database_;
};

} // namespace arcuate
