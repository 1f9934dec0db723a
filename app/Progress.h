#pragma once

#include "learning/Fitting.h"

#include <QElapsedTimer>

namespace arcuate::app {

/// Says on standard error how a run is going, a few times a minute.
class Progress final : public TrainingObserver {
public:
    void preparing(const Manifest& manifest) override;
    void noting(const QString& remark) override;
    void starting(const QString& output, int imageCount) override;
    void stepped(int done, int total, const engine::Losses& losses) override;

private:
    QElapsedTimer clock_;
    double loss_ = 0;
    int steps_ = 0;
};

} // namespace arcuate::app
