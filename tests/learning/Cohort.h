#pragma once

#include "learning/Fitting.h"
#include "support/Fixtures.h"

namespace arcuate::testing {

constexpr auto smallBackbone = ARCUATE_SOURCE "/tests/engine/data/backbone.safetensors";

class Observer final : public TrainingObserver {
public:
    void preparing(const Manifest& /*manifest*/) override {}
    void noting(const QString& remark) override { remarks << remark; }
    void starting(const QString& /*output*/, int imageCount) override { imageCounts.push_back(imageCount); }

    void stepped(int done, int /*total*/, const engine::Losses& /*losses*/) override {
        steps.push_back(done);
        if (done == stopAt) {
            throw std::runtime_error("interrupted");
        }
    }

    QStringList remarks;
    int stopAt = 0;
    std::vector<int> imageCounts;
    std::vector<int> steps;
};

/// Simulated patients in three folds, with both eyes. Every second one has large cups and the label 1.
inline Manifest simulatedCohort(const Folder& folder, const QString& name, int patients) {
    QString text = "image,patient,eye,age,sex,label,fold\n";
    for (int index = 0; index < 2 * patients; ++index) {
        const int patient = index / 2;
        const Eye eye = index % 2 == 0 ? Eye::Right : Eye::Left;
        folder.putPicture(QString("%1/%2.jpg").arg(name).arg(index),
                          photograph(eye, patient % 2 == 0 ? 0.2 : 0.9, index + (10 * patients)));
        text += QString("%1.jpg,p%2,%3,60,F,%4,%5\n")
                    .arg(index)
                    .arg(patient)
                    .arg(eye == Eye::Right ? "OD" : "OS")
                    .arg(patient % 2)
                    .arg(patient % 3);
    }
    return must(Manifest::read(folder.put(name + "/manifest.csv", text.toUtf8()), {}));
}

inline TrainingOptions smallTraining(const QString& output, int epochs) {
    return {.output = output,
            .backbone = smallBackbone,
            .inputSide = 32,
            .epochs = epochs,
            .batchSize = 8,
            .learningRate = 1e-3,
            .stepsPerCheckpoint = 3};
}

} // namespace arcuate::testing
