#include "Output.h"

#include <QElapsedTimer>

namespace arcuate::app {
namespace {

constexpr qint64 millisecondsBetweenLines = 20'000;

class Progress final : public TrainingObserver {
public:
    void preparing(const Manifest& manifest) override {
        say(Console::tr("Preparing %1 images of %2").arg(manifest.rows.size()).arg(manifest.path));
    }

    void stepped(int done, int total, const engine::Losses& losses) override {
        loss_ += losses.total;
        ++steps_;
        if (!clock_.isValid()) {
            say(Console::tr("Step %1 of %2").arg(done).arg(total));
        } else if (clock_.elapsed() >= millisecondsBetweenLines || done == total) {
            const double minutesLeft = static_cast<double>(clock_.elapsed()) / 60'000 / steps_ * (total - done);
            say(Console::tr("Step %1 of %2: loss %3, about %4 min left")
                    .arg(done)
                    .arg(total)
                    .arg(loss_ / steps_, 0, 'f', 4)
                    .arg(qRound(minutesLeft)));
        } else {
            return;
        }
        clock_.start();
        loss_ = 0;
        steps_ = 0;
    }

    void validated(int epoch, const QJsonObject& summaries) override {
        QStringList figures;
        for (const QString& source : summaries.keys()) {
            if (const QJsonValue auroc = summaries[source]["auroc"]; auroc.isDouble()) {
                figures << QStringLiteral("%1 %2").arg(source, QString::number(auroc.toDouble(), 'f', 3));
            }
        }
        say(Console::tr("Epoch %1, held-out AUROC: %2").arg(epoch).arg(figures.join(QStringLiteral(", "))));
    }

private:
    QElapsedTimer clock_;
    double loss_ = 0;
    int steps_ = 0;
};

} // namespace

Exit runTrain(const Arguments& arguments) {
    TrainingOptions options = arguments.training;
    options.device = arguments.analysis.device;
    options.prevalence = arguments.analysis.prevalence.value_or(defaultPrevalence);
    if (wouldOverwrite(options.output, arguments.paths + QStringList{options.backbone})) {
        return Exit::WrongUsage;
    }
    std::vector<Manifest> manifests;
    for (const QString& path : arguments.paths) {
        const auto manifest = Manifest::read(path, arguments.folds);
        if (!manifest) {
            return complain(manifest.error(), path);
        }
        manifests.push_back(*manifest);
    }
    Progress progress;
    const auto model = trainFundusModel(manifests, options, progress);
    if (!model) {
        return complain(model.error());
    }
    say(Console::tr("Wrote model %1 to %2").arg(QString::fromStdString(model->version), options.output));
    return Exit::Done;
}

} // namespace arcuate::app
