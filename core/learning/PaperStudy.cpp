#include "learning/PaperStudy.h"

#include <map>
#include <ranges>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t testSource = 0;

Variant variantOf(const PaperStudy::Ablation& row) {
    Variant variant{.additions = {.fellowEye = row.binocular != u"off", .metadata = row.metadata, .ratioWeight = 0},
                    .pairing = row.binocular == u"fellow" ? Pairing::Fellow : Pairing::Itself};
    if (!row.voting) {
        variant.additions.votes = 1;
        variant.additions.dropout = 0;
    }
    return variant;
}

PaperStudy::Effect meanEffect(const QString& setting, const std::vector<double>& values) {
    return {.setting = setting, .value = meanOf(values).value_or(0), .count = static_cast<int>(values.size())};
}

/// The two are in step, since they come from the same cases.
std::vector<PaperStudy::Effect> fellowEffects(const Evaluation& binocular, const Evaluation& monocular) {
    std::map<std::string, const Answer*> byImage;
    for (const Answer& answer : binocular.answers()) {
        byImage[answer.result.image] = &answer;
    }
    std::map<bool, std::vector<double>> differences;
    for (const auto& [both, one] : std::views::zip(binocular.answers(), monocular.answers())) {
        if (const auto fellow = byImage.find(both.result.fellow);
            fellow != byImage.end() && !fellow->second->row.isSuspect()) {
            differences[fellow->second->prediction().isGlaucoma()].push_back(both.prediction().probability -
                                                                             one.prediction().probability);
        }
    }
    std::vector<PaperStudy::Effect> effects;
    effects.reserve(differences.size());
    for (const auto& [glaucoma, values] : differences) {
        effects.push_back(meanEffect(glaucoma ? u"glaucoma"_s : u"no glaucoma"_s, values));
    }
    return effects;
}

class Experiments {
public:
    Experiments(const Corpus& corpus, int testFold) : corpus_(corpus), testFold_(testFold) {}

    [[nodiscard]] Outcome<Evaluation> test(const ModelFile& model, const Corpus::Alteration& alter) const {
        return corpus_.evaluate(model, testSource, testFold_, alter).transform([](const Evaluation& evaluation) {
            return evaluation.atPrevalence(evaluation.ownPrevalence());
        });
    }

    /// Adds the mean probability with every visit changed.
    Outcome<> addEffect(std::vector<PaperStudy::Effect>& effects, const QString& setting, const ModelFile& model,
                        const std::function<void(Visit&)>& change) const {
        const auto alter = [&](LabelledCase labelled) {
            std::ranges::for_each(labelled.study.images, change, &Image::visit);
            return labelled;
        };
        return test(model, alter).transform([&](const Evaluation& evaluation) {
            effects.push_back(meanEffect(setting, evaluation.scored() |
                                                      std::views::transform(&Prediction::probability) |
                                                      std::ranges::to<std::vector>()));
        });
    }

    Outcome<> addMetadataEffects(PaperStudy& study, const ModelFile& model) const {
        Outcome<> done;
        for (int age = 20; done && age <= 80; age += 10) {
            done = addEffect(study.ofAge, QString::number(age), model, [age](Visit& visit) { visit.age = age; });
        }
        return done
            .and_then([&] {
                return addEffect(study.ofSex, u"female"_s, model, [](Visit& visit) { visit.sex = Sex::Female; });
            })
            .and_then(
                [&] { return addEffect(study.ofSex, u"male"_s, model, [](Visit& visit) { visit.sex = Sex::Male; }); });
    }

private:
    const Corpus& corpus_;
    int testFold_;
};

} // namespace

Outcome<PaperStudy> PaperStudy::run(const Corpus& corpus, const QDir& folder) {
    const std::set<int> folds = corpus.sources().folds();
    if (folds.size() < 3) {
        return fail(Fault::TooFewFolds);
    }
    const Split split{.holdout = *std::next(folds.begin()), .unseenFold = *folds.begin()};
    const Experiments experiments(corpus, *folds.begin());
    PaperStudy study;
    Evaluation monocular;
    for (const auto& [binocular, metadata, voting] : std::views::cartesian_product(
             std::array{u"off"_s, u"itself"_s, u"fellow"_s}, std::array{false, true}, std::array{false, true})) {
        Ablation row{.binocular = binocular, .metadata = metadata, .voting = voting};
        const Variant variant = variantOf(row);
        const QString name =
            u"b-%1%2%3.safetensors"_s.arg(binocular, metadata ? u"-m"_s : u""_s, voting ? u"-v"_s : u""_s);
        const auto model = corpus.train(folder.filePath(name), split, variant);
        const auto evaluation = model.and_then(
            [&](const ModelFile& trained) { return experiments.test(trained, pairedWith(variant.pairing)); });
        if (!evaluation) {
            return std::unexpected(evaluation.error());
        }
        row.evaluation = *evaluation;
        study.table.push_back(row);
        if (metadata && voting && !variant.additions.fellowEye) {
            monocular = *evaluation;
        } else if (metadata && voting && variant.pairing == Pairing::Fellow) {
            study.ofFellow = fellowEffects(*evaluation, monocular);
            if (const auto added = experiments.addMetadataEffects(study, *model); !added) {
                return std::unexpected(added.error());
            }
        }
    }
    return study;
}

} // namespace arcuate
