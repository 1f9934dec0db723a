#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

/// Names for exports. They are the same in every export of one archive, and cannot be traced back without its key.
class Pseudonyms {
public:
    static Outcome<Pseudonyms> of(const Workspace& workspace);

    [[nodiscard]] QString name(const std::string& identity) const;
    /// The same at every visit, so that a patient stays in one fold.
    [[nodiscard]] QString patient(const Image& image) const;
    /// How far all dates of the image's patient move back.
    [[nodiscard]] std::chrono::days shift(const Image& image) const;
    /// For deriving other values that must not be guessed.
    [[nodiscard]] std::string secret(const Image& image) const;
    [[nodiscard]] QByteArray gazeTable(std::vector<Gaze> recordings) const;

private:
    explicit Pseudonyms(std::string key) : key_(std::move(key)) {}

    std::string key_;
};

/// With `images` and `gaze` in it, readable by its owner alone.
Outcome<> makeExportFolder(const QString& folder);

} // namespace arcuate
