#include "gaze/Formats.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace arcuate {
namespace {

constexpr double second = 1000;

std::vector<Format> pupilFormats() {
    return {{.x = "norm_pos_x",
             .y = "norm_pos_y",
             .time = "start_timestamp",
             .duration = "duration",
             .fromBottom = true,
             .msPerTime = second,
             .fixationNumber = "fixation_id",
             .repeats = Repeats::MeanOnImage},
            {.x = "x_norm",
             .y = "y_norm",
             .time = "gaze_timestamp",
             .fromBottom = true,
             .msPerTime = second,
             .confidence = "confidence"},
            {.x = R"(fixation_x_\[normalized\])",
             .y = R"(fixation_y_\[normalized\])",
             .time = R"(start_timestamp_\[ns\])",
             .duration = R"(duration_\[ms\])",
             .names = {"recording_id"}},
            {.x = R"(gaze_position_on_surface_x_\[normalized\])",
             .y = R"(gaze_position_on_surface_y_\[normalized\])",
             .time = R"(timestamp_\[ns\])",
             .names = {"recording_id"}}};
}

/// Fixations before samples, and places on the stimulus before places on the screen.
std::vector<Format> tobiiFormats() {
    const QString anyUnit = R"((_\[.*\])?)";
    std::vector<Format> formats;
    for (const QString point : {"fixation_point", "gaze_point"}) {
        for (const auto& [unit, frame] : {std::pair(R"(_[(\[]mcs_?norm[)\]])", Frame::ImageFractions),
                                          {R"((_\[dacs_px\])?)", Frame::ScreenPixels}}) {
            formats.push_back(
                {.x = point + "_x" + unit,
                 .y = point + "_y" + unit,
                 .time = "recording_timestamp" + anyUnit,
                 .duration = point == "gaze_point" ? QString() : "(gaze|eye_movement)_event_duration" + anyUnit,
                 .frame = frame,
                 .msPerTime = std::nullopt,
                 .fixationNumber = "eye_movement_type_index",
                 .names = {"participant_name", "recording_name", "presented_stimulus_name"},
                 .screenWidth = "recording_resolution_width" + anyUnit,
                 .screenHeight = "recording_resolution_height" + anyUnit});
        }
    }
    return formats;
}

std::vector<Format> gazepointFormats() {
    return {{.x = "fpogx",
             .y = "fpogy",
             .time = "fpogs",
             .duration = "fpogd",
             .frame = Frame::ScreenFractions,
             .msPerTime = second,
             .msPerDuration = second,
             .fixationNumber = "fpogid",
             .confidence = "fpogv",
             .names = {"media_name"}}};
}

std::vector<Format> plainFormats() {
    const QString unit = "_(s|ms|us)";
    std::vector<Format> formats;
    for (const bool samples : {false, true}) {
        for (const auto& [ending, frame] :
             {std::pair(QString(), Frame::ImageFractions), {"_px", Frame::ScreenPixels}}) {
            formats.push_back({.x = "x" + ending,
                               .y = "y" + ending,
                               .time = (samples ? "(t|time)" : "start") + unit,
                               .duration = samples ? QString() : "duration" + unit,
                               .frame = frame,
                               .names = {"recording"}});
        }
    }
    return formats;
}

bool hasAll(const QStringList& names, const QStringList& patterns) {
    return std::ranges::all_of(
        patterns, [&](const QString& pattern) { return pattern.isEmpty() || findColumn(names, pattern) >= 0; });
}

struct Refusal {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    QStringList columns;
    Fault fault;
    QString instead;

    static std::vector<Refusal> all() {
        return {{{"norm_pos_x", "base_data"},
                 Fault::SceneCameraGaze,
                 tr("fixations_on_surface_….csv, from Pupil Player's Surface Tracker,")},
                {{"recording_id", R"((fixation|gaze)_x_\[px\])"},
                 Fault::SceneCameraGaze,
                 tr("fixations.csv from Pupil Cloud's Marker Mapper")},
                {{"recording_timestamp.*", "(gaze_point_3d|gyro|mapped_fixation)_x.*"},
                 Fault::SceneCameraGaze,
                 tr("a table of the mapped fixations, with the columns x_px, y_px, start_ms and duration_ms,")},
                {{"recording", "participant", "toi"},
                 Fault::NoGazePositions,
                 tr("Tobii Pro Lab's Data Export, with its fixation points,")}};
    }
};

} // namespace

qsizetype findColumn(const QStringList& names, const QString& pattern) {
    return pattern.isEmpty() ? -1 : names.indexOf(QRegularExpression(pattern));
}

std::vector<Format> formatsFitting(const QStringList& names) {
    return std::array{pupilFormats(), tobiiFormats(), gazepointFormats(), plainFormats()} | std::views::join |
           std::views::filter([&](const Format& format) {
               return hasAll(names, {format.x, format.y, format.time, format.duration});
           }) |
           std::ranges::to<std::vector>();
}

std::optional<Error> refusalFor(const QStringList& names) {
    for (const Refusal& refusal : Refusal::all()) {
        if (hasAll(names, refusal.columns)) {
            return fail(refusal.fault, refusal.instead.toStdString()).error();
        }
    }
    return std::nullopt;
}

} // namespace arcuate
