#include "clinical/Case.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <unordered_map>

namespace arcuate {

std::string caseKey(const Image& image) {
    const Patient& patient = image.visit.patient;
    const bool identified = !patient.id.empty() && image.visit.date;
    std::string key;
    // Each field follows its length, so that no value can pose as two.
    for (const std::string& field : {patient.issuer, patient.id, patient.name, isoDate(patient.birthDate),
                                     isoDate(image.visit.date), identified ? std::string() : image.bundle}) {
        key += std::format("{}:{}", field.size(), field);
    }
    return key;
}

Visit Case::visit() const {
    std::set<int> ages;
    std::set<Sex> sexes;
    for (const Image& image : images) {
        if (image.visit.age && !image.attached) {
            ages.insert(*image.visit.age);
        }
        if (image.visit.sex != Sex::Unknown) {
            sexes.insert(image.visit.sex);
        }
    }
    Visit agreed = images.front().visit;
    agreed.age = ages.size() == 1 ? std::optional(*ages.begin()) : std::nullopt;
    agreed.sex = sexes.size() == 1 ? *sexes.begin() : Sex::Unknown;
    return agreed;
}

bool Case::isContradictory() const {
    return std::ranges::any_of(images, [agreed = visit()](const Image& image) {
        return (image.visit.age && !image.attached && !agreed.age) ||
               (image.visit.sex != Sex::Unknown && agreed.sex == Sex::Unknown);
    });
}

bool Case::simulated() const {
    return std::ranges::any_of(images, &Image::simulated);
}

bool Case::hasPhotograph(Eye eye) const {
    return std::ranges::any_of(images,
                               [&](const Image& image) { return image.kind == ImageKind::Fundus && image.eye == eye; });
}

std::string Case::octDevice() const {
    // A report may as well be a perimeter's, so only its title or a volume tells.
    const auto found = std::ranges::find_if(images, [](const Image& image) {
        return !image.device.empty() && (image.kind == ImageKind::Volume || image.title.contains("OCT"));
    });
    return found == images.end() ? std::string() : found->device;
}

std::vector<std::vector<std::size_t>> groupIntoCases(std::span<const Image> images) {
    std::vector<std::vector<std::size_t>> cases;
    std::unordered_map<std::string, std::size_t> positions;
    for (std::size_t index = 0; index < images.size(); ++index) {
        const auto [position, isNew] = positions.try_emplace(caseKey(images[index]), cases.size());
        if (isNew) {
            cases.emplace_back();
        }
        cases[position->second].push_back(index);
    }
    return cases;
}

std::optional<std::size_t> standingPhotograph(const Case& study, std::span<const Result> results, Eye eye) {
    // The hash breaks ties, so that the order of opening never changes a score.
    const auto rank = [&](std::size_t index) {
        const Image& image = study.images[index];
        const bool gradable = !results.empty() && !results[index].withheld;
        return std::tuple(image.chosen, gradable, gradable ? results[index].clarity : 0, image.hash);
    };
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        const Image& image = study.images[index];
        if (image.kind == ImageKind::Fundus && image.eye == eye && (!best || rank(index) > rank(*best))) {
            best = index;
        }
    }
    return best;
}

std::vector<Result> forClinic(const Case& study, std::span<const Result> results) {
    return std::views::zip_transform(&Result::forClinic, results, study.images) | std::ranges::to<std::vector>();
}

} // namespace arcuate
