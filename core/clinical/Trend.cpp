#include "clinical/Trend.h"

namespace arcuate {
namespace {

std::string instrumentFor(Measure measure, const Case& study, const Reading& reading) {
    const Instrument other = measure == Measure::Pressure ? Instrument::Tonometer : Instrument::Perimeter;
    const Instrument instrument = measure == Measure::FibreThickness ? Instrument::Oct : other;
    if (const auto named = reading.instruments.find(instrument); named != reading.instruments.end()) {
        return named->second;
    }
    return instrument == Instrument::Oct ? study.octDevice() : std::string();
}

std::optional<Trend::Sample> sampleOf(std::optional<Measure> measure, const Case& study, const Reading& reading,
                                      Eye eye) {
    const std::optional<Date> date = study.visit().date;
    if (date && measure && reading.of(eye).values.contains(*measure)) {
        return Trend::Sample{.date = *date,
                             .value = reading.of(eye).values.at(*measure),
                             .device = instrumentFor(*measure, study, reading)};
    }
    if (const auto index = outlinedPhotograph(study, reading, eye); date && !measure && index) {
        const Image& image = study.images[*index];
        return reading.marksOn(image).disc.transform([&](const Disc& disc) {
            return Trend::Sample{.date = *date, .value = disc.verticalRatio(), .device = image.device};
        });
    }
    return std::nullopt;
}

std::vector<Trend::Sample> seriesOf(std::optional<Measure> measure, std::span<const OtherVisit> visits, Eye eye) {
    std::vector<Trend::Sample> series;
    std::string lastDevice;
    for (const OtherVisit& visit : visits) {
        auto sample =
            visit.reading.and_then([&](const Reading& read) { return sampleOf(measure, visit.study, read, eye); });
        if (sample && !sample->device.empty()) {
            sample->newDevice = !lastDevice.empty() && lastDevice != sample->device;
            lastDevice = sample->device;
        }
        if (sample) {
            series.push_back(*sample);
        }
    }
    return series;
}

} // namespace

std::optional<std::size_t> outlinedPhotograph(const Case& study, const Reading& reading, Eye eye,
                                              std::span<const Result> results) {
    const auto isOutlined = [&](const Image& image) { return image.eye == eye && reading.marksOn(image).disc; };
    if (const auto standing = standingPhotograph(study, results, eye);
        standing && isOutlined(study.images[*standing])) {
        return standing;
    }
    const auto found = std::ranges::find_if(study.images, isOutlined);
    return found == study.images.end() ? std::nullopt : std::optional<std::size_t>(found - study.images.begin());
}

std::vector<Trend> trendsOf(std::span<const OtherVisit> others, const Case& study, const Reading& reading) {
    std::vector<OtherVisit> visits;
    std::ranges::copy_if(others, std::back_inserter(visits),
                         [&](const OtherVisit& visit) { return visit.study.visit().date < study.visit().date; });
    visits.push_back({.study = study, .reading = reading});
    std::vector<Trend> trends{{Measure::Pressure}, {Measure::FieldDeviation}, {Measure::FibreThickness}, {}};
    for (Trend& trend : trends) {
        trend.right = seriesOf(trend.measure, visits, Eye::Right);
        trend.left = seriesOf(trend.measure, visits, Eye::Left);
    }
    return trends;
}

} // namespace arcuate
