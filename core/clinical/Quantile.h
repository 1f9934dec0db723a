#pragma once

#include <algorithm>
#include <vector>

namespace arcuate {

/// The value that `share` of the others lie below. There must be at least one.
template <typename Number>
Number quantile(std::vector<Number> values, double share) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace arcuate
