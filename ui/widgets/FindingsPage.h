#pragma once

#include "presenters/ReadingPresenter.h"

#include <QWidget>

namespace arcuate {

/// Each finding of each eye: present, questionable, absent, or by default not assessed.
class FindingsPage : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPage(ReadingPresenter& reading);
};

} // namespace arcuate
