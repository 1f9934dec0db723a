#pragma once

#include "presenters/Desk.h"

#include <QWidget>

namespace arcuate {

/// The saved servers and cameras, to add to, change and test.
void showNodes(Desk& desk, QWidget* window);
/// This workstation's title, receiver and certificate.
void askForStation(Desk& desk, QWidget* window);

} // namespace arcuate
