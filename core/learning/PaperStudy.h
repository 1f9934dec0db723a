#pragma once

#include "learning/FundusTraining.h"

#include <QDir>

namespace arcuate {

/// The experiments of Jeong et al. on the lowest fold of the first source. The next fold calibrates; the rest train.
struct PaperStudy {
    /// One row of Table 1.
    struct Ablation {
        /// "off", "itself" or "fellow".
        QString binocular;
        bool metadata = false;
        bool voting = false;
        /// At the source's own prevalence.
        Evaluation evaluation;
    };

    /// One bar or point of Fig. 5.
    struct Effect {
        QString setting;
        double value = 0;
        int count = 0;
    };

    std::vector<Ablation> table;
    /// By the fellow eye's label: V-ViT's mean probability, less that of the model without binocular blocks.
    std::vector<Effect> ofFellow;
    /// The mean probability, with everyone given this age or sex.
    std::vector<Effect> ofAge;
    std::vector<Effect> ofSex;

    /// It keeps its twelve models in the folder, where a resumed study finds them.
    static Outcome<PaperStudy> run(const Corpus& corpus, const QDir& folder);
};

} // namespace arcuate
