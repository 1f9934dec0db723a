#pragma once

#include "clinical/Patient.h"

namespace arcuate {

enum class Eye : std::uint8_t { Unknown, Right, Left, Both, Conflict };

/// Where an image's eye came from.
enum class EyeSource : std::uint8_t { Header, FileName, User };

enum class ImageKind : std::uint8_t { Other, Fundus, Report, Volume };

/// What is known of one file, apart from its pixels.
struct Image {
    /// SHA-256 of the file, in hexadecimal.
    std::string hash;
    std::string fileName;
    ImageKind kind = ImageKind::Other;
    Visit visit;
    /// Ties together images that lack a patient ID or a date: a DICOM study, or plain files named alike.
    std::string bundle;
    /// Its SOP Instance UID; empty for a plain file.
    std::string uid;
    Eye eye = Eye::Unknown;
    EyeSource eyeSource = EyeSource::Header;
    std::string title;
    /// Its maker and model, where the header names them.
    std::string device;
    int width = 0;
    int height = 0;
    int frames = 1;
    /// A pixel's height over its width.
    double pixelAspect = 1;
    /// On the retina, where an eye camera or scanner states its scale.
    std::optional<double> widthMm;
    bool simulated = false;
    /// Compression has changed its pixels, now or earlier.
    bool lossy = false;
    /// A report or annotated picture that an Arcuate wrote. It holds opinions, so it is shown but never scored.
    bool ownExport = false;
    /// The reader chose this photograph among the retakes of its eye.
    bool chosen = false;
    /// It is of another day's case, and the reader has attached it to this one.
    bool attached = false;

    bool operator==(const Image&) const = default;

    /// Width over height as the image should be drawn.
    [[nodiscard]] double aspect() const { return width / (height * pixelAspect); }
};

constexpr bool isOneEye(Eye eye) {
    return eye == Eye::Right || eye == Eye::Left;
}

constexpr Eye fellowOf(Eye eye) {
    if (!isOneEye(eye)) {
        return Eye::Unknown;
    }
    return eye == Eye::Right ? Eye::Left : Eye::Right;
}

} // namespace arcuate
