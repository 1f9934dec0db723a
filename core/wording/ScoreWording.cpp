#include "wording/ScoreWording.h"

#include "wording/Wording.h"

#include <QLocale>

namespace arcuate {
namespace {

QString twoDecimals(double value) {
    return QLocale().toString(std::round(value * 100) / 100, 'f', 2);
}

} // namespace

QString ScoreWording::percent(double probability) {
    const int rounded = qRound(probability * 100);
    if (rounded < 1) {
        return tr("<1%");
    }
    return rounded > 99 ? tr(">99%") : tr("%1%").arg(rounded);
}

QString ScoreWording::votes(const Result& result) {
    QStringList each;
    std::ranges::transform(result.votes, std::back_inserter(each), percent);
    return tr("Votes: %1").arg(each.join(u' '));
}

QString ScoreWording::summary(const Result& result) {
    return Wording::line({percent(result.probability().value_or(0)), standing(result), votes(result)});
}

QString ScoreWording::starterNotice(const Result& result) {
    if (!result.starter) {
        return {};
    }
    const int checked = result.starter->realReportsChecked;
    return checked == 0 ? tr("Trained on simulated reports, and checked on no real one.")
                        : tr("Trained on simulated reports, and checked on %1 real ones.").arg(checked);
}

QString ScoreWording::basis(const Result& result) {
    if (result.sheet) {
        return tr("Model %1, at a prevalence of %2. %3")
            .arg(QString::fromStdString(result.model), prevalence(result.prevalence), starterNotice(result))
            .trimmed();
    }
    QStringList used{result.fellow.empty() ? tr("this eye") : tr("both eyes")};
    if (result.age) {
        used << tr("age");
    }
    if (result.sex != Sex::Unknown) {
        used << tr("sex");
    }
    const QString last = used.takeLast();
    return used.isEmpty() ? tr("From %1, without age or sex.").arg(last)
                          : tr("From %1 and %2.").arg(used.join(tr(", ")), last);
}

QString ScoreWording::standing(const Result& result) {
    if (isSplit(result.votes)) {
        return tr("Borderline: split votes");
    }
    return (result.probability() >= decisionThreshold ? tr("Above %1 threshold") : tr("Below %1 threshold"))
        .arg(percent(decisionThreshold));
}

QString ScoreWording::eyeWarning(const Result& result, Eye recorded) {
    if (!result.contradicts(recorded)) {
        return {};
    }
    return recorded == Eye::Right ? tr("Recorded as the right eye, but it looks like a left eye. Check the side.")
                                  : tr("Recorded as the left eye, but it looks like a right eye. Check the side.");
}

QList<ScoreWording::Fact> ScoreWording::facts(const Result& result, Eye recorded) {
    const auto score = [](const Votes& each) { return meanOf(each).transform(percent).value_or(QString()); };
    // Nasal and temporal then rest on it.
    const bool guessed = result.disc && recorded == Eye::Unknown && isOneEye(result.apparentEye);
    const QString side = Wording::initials(result.apparentEye);
    return QList<Fact>{{.name = tr("The eye looks like"), .value = guessed ? side : QString()},
                       {.name = tr("Without the fellow eye"), .value = score(result.withoutFellow)},
                       {.name = tr("Without age and sex"), .value = score(result.withoutAgeAndSex)}} +
           discFacts(result.disc, result.orientation(recorded));
}

QList<ScoreWording::Fact> ScoreWording::discFacts(const std::optional<Disc>& disc, Eye orientation) {
    const auto share = [&](std::optional<double> value) { return disc && value ? twoDecimals(*value) : QString(); };
    const RimWidths rim = disc ? disc->rim(orientation) : RimWidths();
    return {{.name = tr("Cup/disc, vertical"), .value = disc ? ratio(*disc) : QString()},
            {.name = tr("Rim/disc, inferior"), .value = share(rim.inferior)},
            {.name = tr("Rim/disc, superior"), .value = share(rim.superior)},
            {.name = tr("Rim/disc, nasal"), .value = share(rim.nasal)},
            {.name = tr("Rim/disc, temporal"), .value = share(rim.temporal)}};
}

QString ScoreWording::ratio(const Disc& disc) {
    return twoDecimals(disc.verticalRatio());
}

QString ScoreWording::asymmetry(double difference) {
    return difference >= notableAsymmetry
               ? tr("Cup/disc asymmetry %1 (%2 or more)").arg(twoDecimals(difference), twoDecimals(notableAsymmetry))
               : tr("Cup/disc asymmetry %1").arg(twoDecimals(difference));
}

QString ScoreWording::prevalence(double share) {
    return tr("%1%").arg(QLocale().toString(share * 100, 'g', 3));
}

QString ScoreWording::scoreMeaning(double assumedPrevalence) {
    return tr("Probability of glaucomatous appearance at an assumed prevalence of %1: the mean of the votes, "
              "which are samples of one model. The threshold is %2. Other disease is not assessed.")
        .arg(prevalence(assumedPrevalence), percent(decisionThreshold));
}

QStringList ScoreWording::calibratingResults(const QJsonObject& results) {
    const auto figure = [](const QJsonValue& value) { return QString::number(value.toDouble(), 'f', 3); };
    QStringList lines;
    for (const QString& source : results.keys()) {
        if (const QJsonValue result = results[source]; result["auroc"].isDouble()) {
            const QJsonValue interval = result["intervals"]["auroc"];
            lines << tr("On the %1 calibrating images of %2: AUROC %3 (%4 to %5), ECE %6.")
                         .arg(QString::number(result["n"].toInt()), source, figure(result["auroc"]),
                              figure(interval[0]), figure(interval[1]), figure(result["ece"]));
        }
    }
    return lines;
}

QString ScoreWording::outlineLegend() {
    return tr("The outlines of the disc (white) and cup (blue), and the ratios, are a model's estimates.");
}

QString ScoreWording::attentionLegend(const Result& result) {
    if (result.sheet) {
        return tr("Attention of model %1. It is not a lesion map. %2")
            .arg(QString::fromStdString(result.model), starterNotice(result))
            .trimmed();
    }
    return tr("Model attention, inside the crop that the model saw. It is not a lesion map.");
}

} // namespace arcuate
