#include "analysis/Analyser.h"

#include <algorithm>
#include <ranges>

namespace arcuate {
namespace {

bool showsBothEyes(const Image& image) {
    return image.kind == ImageKind::Fundus && image.eye == Eye::Both;
}

/// ViTs park attention on the corner patches, which shows nothing of the eye.
std::vector<float> withoutCornerSinks(std::vector<float> weights, std::size_t columns) {
    for (const std::size_t corner : {std::size_t{0}, columns - 1, weights.size() - columns, weights.size() - 1}) {
        weights[corner] = 0;
    }
    const float total = std::ranges::fold_left(weights, 0.F, std::plus());
    for (float& weight : weights) {
        weight = total > 0 ? weight / total : 0;
    }
    return weights;
}

} // namespace

Outcome<engine::Device> chooseDevice(DeviceChoice choice) {
    if (choice != DeviceChoice::Cpu && engine::cudaAvailable()) {
        return engine::Device::Cuda;
    }
    if (choice == DeviceChoice::Cuda) {
        return fail(Fault::NoCuda);
    }
    return engine::Device::Cpu;
}

Outcome<Analyser> Analyser::load(const AnalysisOptions& options) try {
    return chooseDevice(options.device).and_then([&](engine::Device device) {
        return FundusModel::load(options.modelPath.isEmpty() ? shippedModelPath() : options.modelPath)
            .transform([&](FundusModel model) {
                model.calibration = model.calibration.at(options.prevalence.value_or(model.calibration.prevalence));
                return Analyser(model, device, options.kernels);
            });
    });
} catch (const std::exception& error) {
    return fail(Fault::EngineFailed, error.what());
}

Analyser::Analyser(const FundusModel& model, engine::Device device, engine::Kernels kernels)
    : scorer_(model.network, device, kernels), architecture_(model.network.architecture()),
      calibration_(model.calibration), version_(model.version) {}

Prepared Analyser::prepare(const Examined& examined) const {
    return arcuate::prepare(examined, architecture_.inputWidth());
}

Outcome<std::vector<Result>> Analyser::analyse(const Case& study, std::span<const Prepared> prepared) const try {
    const Visit visit = study.visit();
    std::vector<Result> results = gradability(study, prepared);
    const auto fellows = findFellows(study, results);
    for (std::size_t index = 0; index < results.size(); ++index) {
        Result& result = results[index];
        const std::optional<std::size_t> fellow = fellows[index];
        result.image = study.images[index].hash;
        result.fellow = fellow ? study.images[*fellow].hash : std::string();
        result.age = visit.age;
        result.sex = visit.sex;
        result.model = version_;
        result.prevalence = prevalence();
        if (result.withheld || !result.votes.empty()) {
            continue;
        }
        std::vector batch{makeInput(prepared[index].crop, visit, fellow ? 1 : 0)};
        if (fellow) {
            batch.push_back(makeInput(prepared[*fellow].crop, visit, 0));
        }
        const std::vector<engine::Score> scores = scorer_.score(batch);
        fillIn(result, scores[0], prepared[index].region);
        // The pass is symmetric, so it has scored the fellow too, unless this is a retake.
        if (fellow && fellows[*fellow] == index) {
            fillIn(results[*fellow], scores[1], prepared[*fellow].region);
        }
    }
    return results;
} catch (const std::exception& error) {
    return fail(Fault::EngineFailed, error.what());
}

void Analyser::fillIn(Result& result, const engine::Score& score, const Region& region) const {
    for (const float vote : score.votes) {
        result.votes.push_back(calibration_.probability(vote));
    }
    result.attention = {.region = region,
                        .columns = architecture_.gridColumns,
                        .weights = withoutCornerSinks(score.attention, architecture_.gridColumns)};
}

bool Analyser::isCurrent(const Case& study, std::span<const Result> results) const {
    if (results.size() != study.images.size()) {
        return false;
    }
    const Visit visit = study.visit();
    const auto fellows = findFellows(study, results);
    return std::ranges::all_of(std::views::zip(study.images, results, fellows), [&](const auto& each) {
        const auto& [image, result, fellow] = each;
        return result.image == image.hash && result.fellow == (fellow ? study.images[*fellow].hash : std::string()) &&
               result.age == visit.age && result.sex == visit.sex && result.model == version_ &&
               result.prevalence == prevalence() && (result.withheld == Withheld::BothEyes) == showsBothEyes(image);
    });
}

std::vector<Result> gradability(const Case& study, std::span<const Prepared> prepared) {
    std::vector<Result> results;
    for (const auto& [image, each] : std::views::zip(study.images, prepared)) {
        results.push_back(
            {.withheld = showsBothEyes(image) ? Withheld::BothEyes : each.withheld, .clarity = each.clarity});
    }
    return results;
}

std::vector<std::optional<std::size_t>> findFellows(const Case& study, std::span<const Result> results) {
    std::vector<std::optional<std::size_t>> fellows(results.size());
    for (const Eye eye : {Eye::Right, Eye::Left}) {
        const auto other = standingPhotograph(study, results, fellowOf(eye));
        if (!other || results[*other].withheld) {
            continue;
        }
        for (std::size_t index = 0; index < results.size(); ++index) {
            if (study.images[index].eye == eye && !results[index].withheld) {
                fellows[index] = other;
            }
        }
    }
    return fellows;
}

std::optional<bool> isMale(Sex sex) {
    return sex == Sex::Unknown ? std::nullopt : std::optional(sex == Sex::Male);
}

engine::Input makeInput(const cv::Mat& crop, const Visit& visit, int fellow) {
    return {.pixels = standardise(crop), .age = visit.age, .male = isMale(visit.sex), .fellow = fellow};
}

} // namespace arcuate
