#include "clinical/Result.h"

#include <numeric>

namespace arcuate {

Status Result::status() const {
    if (!withheld) {
        return Status::Scored;
    }
    return *withheld < Withheld::NoField ? Status::Unsupported : Status::Ungradable;
}

std::optional<double> Result::probability() const {
    if (votes.empty()) {
        return std::nullopt;
    }
    return std::accumulate(votes.begin(), votes.end(), 0.0) / static_cast<double>(votes.size());
}

} // namespace arcuate
