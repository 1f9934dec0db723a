#pragma once

#include "presenters/Session.h"

#include <algorithm>

namespace arcuate::testing {

/// Whether importing is over, and the open case is analysed and has all its pictures.
inline bool isSettled(Session& session) {
    const CasePresenter& current = session.current();
    const auto loaded = [&](Place place) { return !current.at(place).index || !current.at(place).picture.isNull(); };
    return !session.isImporting() && session.canExport() && std::ranges::all_of(allPlaces, loaded);
}

} // namespace arcuate::testing
