#include "presenters/WorklistModel.h"

#include "wording/Wording.h"

#include <algorithm>

namespace arcuate {
namespace {

QString folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return letter.isMark();
    });
}

QString detail(const Case& study) {
    const Visit& visit = study.images.front().visit;
    return Wording::line(
        {visit.patient.id.empty() ? WorklistModel::tr("No ID") : QString::fromStdString(visit.patient.id),
         visit.date ? Wording::date(*visit.date) : WorklistModel::tr("No date")});
}

bool holds(const Case& study, const std::string& hash) {
    return std::ranges::contains(study.images, hash, &Image::hash);
}

} // namespace

void WorklistModel::setCases(std::vector<Case> cases) {
    beginResetModel();
    cases_ = std::move(cases);
    narrow();
    endResetModel();
}

void WorklistModel::setSearch(const QString& text) {
    beginResetModel();
    words_ = folded(text).split(u' ', Qt::SkipEmptyParts);
    narrow();
    endResetModel();
}

void WorklistModel::narrow() {
    shown_.clear();
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        const Case& study = cases_[index];
        const QString text = words_.isEmpty() ? QString() : folded(Wording::caseName(study) + u' ' + detail(study));
        if (std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word); })) {
            shown_.push_back(index);
        }
    }
}

int WorklistModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant WorklistModel::data(const QModelIndex& index, int role) const {
    const Case& study = caseAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return Wording::caseName(study);
    case detailRole:
    case Qt::AccessibleDescriptionRole: return detail(study);
    default: return {};
    }
}

int WorklistModel::rowOfImage(const std::string& hash) const {
    const auto found = std::ranges::find_if(shown_, [&](std::size_t index) { return holds(cases_[index], hash); });
    return found == shown_.end() ? -1 : static_cast<int>(found - shown_.begin());
}

std::optional<Case> WorklistModel::caseOfImage(const std::string& hash) const {
    const auto found = std::ranges::find_if(cases_, [&](const Case& study) { return holds(study, hash); });
    return found == cases_.end() ? std::nullopt : std::optional(*found);
}

bool WorklistModel::hasNamesake(const Patient& patient) const {
    return !patient.id.empty() && std::ranges::any_of(cases_, [&](const Case& study) {
        const Patient& other = study.images.front().visit.patient;
        return other.id == patient.id && other != patient;
    });
}

} // namespace arcuate
