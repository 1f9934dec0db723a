#include "clinical/Reading.h"
#include <ranges>

namespace arcuate {

Range rangeOf(Measure measure) {
    switch (measure) {
    case Measure::Pressure: return {.least = 0, .most = 90};
    case Measure::TargetPressure: return {.least = 4, .most = 40};
    case Measure::CornealThickness: return {.least = 200, .most = 1200};
    case Measure::FieldDeviation: return {.least = -40, .most = 10};
    case Measure::FibreThickness: return {.least = 10, .most = 500};
    case Measure::CellThickness: return {.least = 10, .most = 250};
    }
    return {};
}

std::vector<Choice> choicesFor(Question question) {
    using enum Choice;
    switch (question) {
    case Question::WhyUngradable: return {PoorImage, MediaOpacity, DiscOutOfView, AnomalousDisc, NoImage};
    case Question::Stage: return {Mild, Moderate, Severe};
    case Question::DiscSize: return {Small, Average, Large};
    case Question::FieldReliability: return {Reliable, Unreliable};
    case Question::OctArtefact: return {NoArtefact, Artefact};
    case Question::StructureAndFunction: return {Agree, Disagree};
    case Question::Progression: return {Stable, PossiblyProgressing, Progressing};
    }
    return {};
}

bool EyeReading::asks(Question question) const {
    return (question != Question::Stage || impression == Impression::Glaucoma) &&
           (question != Question::WhyUngradable || impression == Impression::CannotGrade);
}

void EyeReading::setImpression(std::optional<Impression> next) {
    if (impression == Impression::NoGlaucoma && next != impression &&
        std::ranges::count(findings | std::views::values, Presence::Absent) == std::ssize(allOf<DiscFinding>())) {
        findings.clear();
    }
    impression = next;
    std::erase_if(answers, [this](const auto& answer) { return !asks(answer.first); });
}

void EyeReading::setNormal(bool photographed) {
    setImpression(Impression::NoGlaucoma);
    if (photographed) {
        for (const DiscFinding finding : allOf<DiscFinding>()) {
            findings.try_emplace(finding, Presence::Absent);
        }
    }
}

const Marks& Reading::marksOn(const Image& image) const {
    static const Marks none;
    const auto found = marks.find(image.hash);
    return found == marks.end() ? none : found->second;
}

bool Reading::covers(const Case& study) const {
    return (right.impression || left.impression) && std::ranges::all_of(study.images, [this](const Image& image) {
               return !isOneEye(image.eye) || of(image.eye).impression;
           });
}

Reading Reading::carriedForward() const {
    Reading next{.instruments = instruments};
    for (const Eye eye : bothEyes) {
        next.of(eye) = {.values = of(eye).values, .treatment = of(eye).treatment};
        std::erase_if(next.of(eye).values, [](const auto& value) {
            return value.first != Measure::TargetPressure && value.first != Measure::CornealThickness;
        });
    }
    return next;
}

void Reading::replaceCarried(const Reading& former, const Reading& present) {
    const auto replaceEach = []<typename Key, typename Value>(std::map<Key, Value>& own,
                                                              const std::map<Key, Value>& then,
                                                              const std::map<Key, Value>& today) {
        for (const Key key : allOf<Key>()) {
            const auto in = [key](const std::map<Key, Value>& entries) {
                return entries.contains(key) ? std::optional(entries.at(key)) : std::nullopt;
            };
            if (in(own) == in(then)) {
                own.erase(key);
                if (today.contains(key)) {
                    own[key] = today.at(key);
                }
            }
        }
    };
    replaceEach(instruments, former.instruments, present.instruments);
    for (const Eye eye : bothEyes) {
        replaceEach(of(eye).values, former.of(eye).values, present.of(eye).values);
        if (of(eye).treatment == former.of(eye).treatment) {
            of(eye).treatment = present.of(eye).treatment;
        }
    }
}

std::optional<double> voteOf(Impression impression) {
    switch (impression) {
    case Impression::Glaucoma: return 1;
    case Impression::Suspect: return 0.5;
    case Impression::NoGlaucoma:
    case Impression::OtherNeuropathy: return 0;
    case Impression::CannotGrade: break;
    }
    return std::nullopt;
}

} // namespace arcuate
