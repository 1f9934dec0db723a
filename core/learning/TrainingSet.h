#pragma once

#include "engine/Trainer.h"
#include "imaging/Chance.h"
#include "learning/Examples.h"

namespace arcuate {

struct Batch {
    std::vector<engine::Input> inputs;
    std::vector<engine::Target> targets;
};

/// Whom an eye attends to. `Itself` is the paper's control: the same layers, with nothing more to see.
enum class Pairing : std::uint8_t { Fellow, Itself };

/// Draws batches in which neither the source, nor a missing fellow eye, age or sex, gives the label away.
class TrainingSet {
public:
    /// `labelled` was prepared for training. Withheld photographs are left out.
    void add(int source, const LabelledCase& labelled);

    /// Weights each source to the same prevalence. Call it after the last `add`.
    void balance();

    [[nodiscard]] int imageCount() const { return imageCount_; }
    /// Of the crops and all that is known of them.
    [[nodiscard]] std::string digest() const;
    [[nodiscard]] bool hasBothClasses() const;

    /// The same seed gives the same batch.
    [[nodiscard]] Batch draw(int size, int side, std::uint64_t seed, Pairing pairing = Pairing::Fellow) const;

private:
    struct Example {
        QByteArray crop;
        engine::Target target;
    };

    /// A pair of eyes, or a lone one.
    struct Unit {
        int source = 0;
        Visit visit;
        std::vector<Example> eyes;

        [[nodiscard]] double meanLabel() const;
    };

    static std::vector<double> balancedWeights(std::span<const Unit> source);
    /// With a random other patient's age and sex where it has none.
    [[nodiscard]] Visit completed(Visit visit, Chance& chance) const;

    std::vector<Unit> units_;
    std::vector<int> ages_;
    std::vector<Sex> sexes_;
    std::vector<double> cumulativeWeights_;
    std::string contents_;
    int imageCount_ = 0;
};

} // namespace arcuate
