#include "clinical/Result.h"

namespace arcuate {

Status Result::status() const {
    if (!withheld) {
        return Status::Scored;
    }
    return *withheld < Withheld::NoField ? Status::Unsupported : Status::Ungradable;
}

Result Result::atPrevalence(double other) const {
    Result result = *this;
    if (other != prevalence) {
        for (Votes* each : {&result.votes, &result.withoutFellow, &result.withoutAgeAndSex}) {
            *each = shifted(*each, prevalence, other);
        }
        result.prevalence = other;
    }
    return result;
}

Result Result::forClinic(const Image& of) const {
    Result result = *this;
    if (isResearchOnly(of)) {
        result.withheld = Withheld::ResearchOnly;
        result.votes.clear();
        result.attention = {};
    }
    return result;
}

Eye Result::orientation(Eye recorded) const {
    if (!isOneEye(recorded)) {
        return recorded == Eye::Unknown ? apparentEye : Eye::Unknown;
    }
    return contradicts(recorded) ? Eye::Unknown : recorded;
}

std::optional<double> asymmetry(const Result& one, const Result& other) {
    if (!one.disc || !other.disc || (one.fellow != other.image && other.fellow != one.image)) {
        return std::nullopt;
    }
    return asymmetry(*one.disc, *other.disc);
}

double asymmetry(const Disc& one, const Disc& other) {
    return std::abs(std::round(one.verticalRatio() * 100) - std::round(other.verticalRatio() * 100)) / 100;
}

} // namespace arcuate
