#include "learning/Evaluation.h"

#include "learning/Masks.h"

#include <ranges>

namespace arcuate {
namespace {

Outcome<Answer> answerFor(const ManifestRow& row, const Image& image, Result result) {
    result.attention = {};
    Answer answer{.row = row, .kind = image.kind, .simulated = image.simulated, .result = result};
    if (row.discMask.isEmpty()) {
        return answer;
    }
    return Masks::read(row, image).transform([&](const Masks& masks) {
        const Disc found = result.disc.value_or(Disc());
        answer.discDice = dice(masks.disc, maskOf(found.margin, masks.disc.size()) >= 128);
        answer.cupDice = result.disc ? dice(masks.cup, maskOf(found.cup, masks.cup.size()) >= 128) : 0;
        return answer;
    });
}

} // namespace

Prediction Answer::prediction() const {
    return {
        .probability = result.probability().value_or(result.prevalence), .label = row.label, .patient = row.patient};
}

Outcome<Evaluation> Evaluation::run(const Manifest& manifest, const Analyser& analyser, Shown shown) {
    Evaluation evaluation;
    const auto prepare = [&](const Examined& examined) { return analyser.prepare(examined); };
    const auto take = [&](const LabelledCase& labelled) {
        return analyser
            .analyse((shown == Shown::Everything ? labelled : labelled.bare()).study, labelled.prepared,
                     Detail::ScoreOnly)
            .and_then([&](const std::vector<Result>& results) { return evaluation.add(labelled, results); });
    };
    return forEachCase(manifest, prepare, take).transform([&] { return evaluation; });
}

Outcome<> Evaluation::add(const LabelledCase& labelled, std::span<const Result> results) {
    for (const auto& [row, image, result] : std::views::zip(labelled.rows, labelled.study.images, results)) {
        const auto answer = answerFor(row, image, result);
        if (!answer) {
            return std::unexpected(answer.error());
        }
        answers_.push_back(*answer);
    }
    return {};
}

void Evaluation::add(const Evaluation& other) {
    std::ranges::copy(other.answers_, std::back_inserter(answers_));
}

std::vector<Prediction> Evaluation::predictions() const {
    return answers_ | std::views::filter([](const Answer& answer) { return !answer.row.isSuspect(); }) |
           std::views::transform(&Answer::prediction) | std::ranges::to<std::vector>();
}

std::vector<Prediction> Evaluation::scored() const {
    return answers_ |
           std::views::filter([](const Answer& answer) { return !answer.row.isSuspect() && !answer.result.withheld; }) |
           std::views::transform(&Answer::prediction) | std::ranges::to<std::vector>();
}

Outcome<ImageKind> Evaluation::kind() const {
    const auto kinds = answers_ | std::views::filter([](const Answer& answer) { return !answer.result.withheld; }) |
                       std::views::transform(&Answer::kind) | std::ranges::to<std::set>();
    if (kinds.size() > 1) {
        return fail(Fault::MixedKinds);
    }
    return kinds.empty() ? ImageKind::Fundus : *kinds.begin();
}

double Evaluation::ownPrevalence() const {
    const auto labels = predictions() | std::views::transform(&Prediction::label) | std::ranges::to<std::vector>();
    return std::clamp(meanOf(labels).value_or(defaultPrevalence), leastPrevalence, mostPrevalence);
}

Evaluation Evaluation::atPrevalence(double prevalence) const {
    Evaluation other = *this;
    for (Answer& answer : other.answers_) {
        answer.result = answer.result.atPrevalence(prevalence);
    }
    return other;
}

Evaluation Evaluation::calibrated(const Calibration& calibration) const {
    Evaluation other = *this;
    for (Answer& answer : other.answers_) {
        answer.result.votes = calibration.apply(answer.result.votes | std::views::transform(logit));
        answer.result.prevalence = calibration.prevalence;
    }
    return other;
}

Calibration fitCalibration(std::span<const Evaluation> sources, double prevalence) {
    return fitCalibration(sources | std::views::transform(&Evaluation::scored) | std::ranges::to<std::vector>(),
                          prevalence);
}

Outcome<Calibration> soundCalibration(std::span<const Evaluation> sources, double prevalence) {
    const auto isLargeEnough = [](const Evaluation& source) {
        const std::vector<Prediction> scored = source.scored();
        const auto ill = std::ranges::count_if(scored, &Prediction::isGlaucoma);
        return std::min(ill, std::ssize(scored) - ill) >= fewestToCalibrate;
    };
    if (std::ranges::none_of(sources, isLargeEnough)) {
        return fail(Fault::TooFewToCalibrate, fewestToCalibrate);
    }
    const Calibration calibration = fitCalibration(sources, prevalence);
    return calibration.slope > 0 ? Outcome<Calibration>(calibration) : fail(Fault::LabelsRunBackwards);
}

} // namespace arcuate
