#pragma once

#include "presenters/Session.h"

#include <algorithm>

namespace arcuate::testing {

/// Whether importing is over, and the open case is analysed and has all its pictures.
inline bool isSettled(Session& session) {
    return !session.intake().isBusy() && session.isUpToDate() && session.current().isComplete() &&
           session.exports().hasReport() && !session.reading().autosaver().isBusy();
}

} // namespace arcuate::testing
