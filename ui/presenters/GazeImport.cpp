#include "presenters/GazeImport.h"

#include "clinical/Codes.h"
#include "gaze/Exports.h"
#include "wording/GazeWording.h"
#include "wording/Wording.h"

#include <QFileInfo>

namespace arcuate {
namespace {

/// As shares of the stage. An image may have been enlarged past the screen's edges.
constexpr double smallestImage = 0.05;
constexpr double largestImage = 4;

} // namespace

GazeImport::GazeImport(const QString& path, double aspect)
    : fileName_(QFileInfo(path).fileName()), staging_{.image = QSizeF(aspect, 1)} {
    const auto share = [](std::vector<Recording> all) {
        return std::make_shared<const std::vector<Recording>>(std::move(all));
    };
    reading_.start([path, share] { return readRecordings(path).transform(share); },
                   [this](const auto& recordings) {
                       if (recordings) {
                           recordings_ = *recordings;
                           restage();
                       } else {
                           error_ = recordings.error();
                           Q_EMIT changed();
                       }
                   });
}

GazeImport::~GazeImport() {
    reading_.dropAll();
}

QStringList GazeImport::recordingNames() const {
    QStringList names;
    for (const Recording& recording : *recordings_) {
        const QString number = tr("Recording %1 of %2").arg(names.size() + 1).arg(recordings_->size());
        names << (recording.name.isEmpty() ? number : tr("%1: %2").arg(number, recording.name));
    }
    return names;
}

void GazeImport::choose(int index) {
    if (index >= 0 && index < std::ssize(*recordings_) && index != chosen_) {
        chosen_ = index;
        restage();
    }
}

bool GazeImport::isOnScreen() const {
    return !recordings_->empty() && recordings_->at(chosen_).frame != Frame::ImageFractions;
}

std::optional<QSize> GazeImport::screen() const {
    return staging_.screen || recordings_->empty() ? staging_.screen : recordings_->at(chosen_).screen;
}

void GazeImport::setScreen(std::optional<QSize> pixels) {
    if (std::exchange(staging_.screen, pixels) != pixels && !recordings_->empty()) {
        placed_.reset();
        restage();
    }
}

void GazeImport::restage() {
    staged_.reset();
    error_.reset();
    reading_.dropAll();
    reading_.start(
        [recordings = recordings_, index = chosen_, staging = staging_] {
            return std::pair(stage(recordings->at(index), staging), digestOf(recordings->at(index)));
        },
        [this](const auto& answer) {
            const auto& [staged, digest] = answer;
            digest_ = digest;
            if (staged) {
                staged_ = *staged;
                fitted_ = staged->image;
            } else {
                error_ = staged.error();
            }
            place(placed_);
        });
    Q_EMIT changed();
}

void GazeImport::place(std::optional<Region> image) {
    if (!image || (std::min(image->width, image->height) >= smallestImage &&
                   std::max(image->width, image->height) <= largestImage)) {
        placed_ = image;
    }
    if (staged_) {
        staged_->image = placed_.value_or(fitted_);
    }
    Q_EMIT changed();
}

Gaze GazeImport::filledIn(Gaze gaze) const {
    if (staged_) {
        const QString& name = recordings_->at(chosen_).name;
        gaze.scanpath = staged_->onImage();
        // Arcuate's own tables begin each name with its source.
        gaze.source =
            fromCode<GazeSource>(name.section(u' ', 0, 0).toLower().toStdString()).value_or(GazeSource::Tracker);
        gaze.origin = (fileName_ + u' ' + name).trimmed().toStdString();
        gaze.originDigest = digest_;
    }
    return gaze;
}

QString GazeImport::status() const {
    if (error_) {
        return error_->fault == Fault::NoScreenSize
                   ? tr("Its positions are in pixels, and it does not state the screen's size. Enter the size above.")
                   : tr("This file cannot be used. %1").arg(Wording::describe(*error_));
    }
    if (!staged_) {
        return tr("Reading…");
    }
    const Scanpath onImage = scanpath();
    const std::size_t missed = staged_->fixations.size() - onImage.size();
    if (onImage.empty()) {
        return tr("No fixation of this recording lies on the image.");
    }
    QStringList sentences{tr("On the image: %1.").arg(GazeWording::extent(onImage))};
    if (staged_->shapeIsAssumed) {
        sentences << tr("The screen is taken as 16:9 until you enter its size.");
    }
    if (missed > 0) {
        sentences << tr("Beside the image, and left out: %1.").arg(missed);
    }
    return sentences.join(u' ');
}

} // namespace arcuate
