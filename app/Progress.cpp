#include "Progress.h"

#include "Output.h"

namespace arcuate::app {
namespace {

constexpr qint64 millisecondsBetweenLines = 20'000;

} // namespace

void Progress::preparing(const Manifest& manifest) {
    say(Console::tr("Preparing %1 images of %2").arg(manifest.rows.size()).arg(manifest.path));
}

void Progress::noting(const QString& remark) {
    say(remark);
}

void Progress::starting(const QString& output, int imageCount) {
    say(Console::tr("Training on %1 images, for %2").arg(imageCount).arg(output));
    clock_.start();
}

void Progress::stepped(int done, int total, const engine::Losses& losses) {
    loss_ += losses.total;
    ++steps_;
    if (clock_.elapsed() < millisecondsBetweenLines && done < total) {
        return;
    }
    const double minutesLeft = static_cast<double>(clock_.restart()) / 60'000 / steps_ * (total - done);
    say(Console::tr("Step %1 of %2: loss %3, about %4 min left")
            .arg(done)
            .arg(total)
            .arg(loss_ / steps_, 0, 'f', 4)
            .arg(qRound(minutesLeft)));
    loss_ = 0;
    steps_ = 0;
}

} // namespace arcuate::app
