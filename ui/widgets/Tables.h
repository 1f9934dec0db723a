#pragma once

#include "presenters/Session.h"

#include "dicom/Dicom.h"
#include <QMenuBar>

// Dialogs that only list something.
namespace arcuate {

/// Every file that did not open, with its reason.
void showProblems(std::vector<ImportTally::Problem> problems, QWidget* parent);

void showLog(const QString& title, const std::vector<LogEntry>& entries, const WorklistModel& worklist,
             QWidget* parent);

void showHeader(const QString& title, const std::vector<dicom::Attribute>& attributes, QWidget* parent);

/// Made from the menus, so that it cannot fall behind them.
void showKeys(const QMenuBar& bar, QWidget* parent);

} // namespace arcuate
