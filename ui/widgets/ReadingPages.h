#pragma once

#include "presenters/ReadingPresenter.h"

#include <QWidget>

namespace arcuate {

/// Each eye's measured values, judgements and treatment, and the instruments.
QWidget* makeValuesPage(Desk& desk, ReadingPresenter& reading);

/// The comment, the plan, the interval, and why an addendum is made.
QWidget* makePlanPage(ReadingPresenter& reading);

} // namespace arcuate
