#pragma once

#include "review/GazeReview.h"

#include <QWidget>

namespace arcuate {

/// A small table of names and numbers, hidden while it has no rows.
class TextTableView : public QWidget {
    Q_OBJECT

public:
    explicit TextTableView(const char* objectName);

    void setTable(const TextTable& table);
};

} // namespace arcuate
