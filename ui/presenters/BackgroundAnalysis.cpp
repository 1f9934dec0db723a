#include "presenters/BackgroundAnalysis.h"

#include "archive/Readings.h"

namespace arcuate {

BackgroundAnalysis::BackgroundAnalysis(Desk& desk, const WorklistModel& worklist) : desk_(desk), worklist_(worklist) {
    connect(&desk, &Desk::archiveChanged, this, &BackgroundAnalysis::restart);
    connect(&desk, &Desk::modelsChanged, this, &BackgroundAnalysis::restart);
    connect(&worklist, &WorklistModel::changed, this, &BackgroundAnalysis::proceed);
    restart();
}

BackgroundAnalysis::~BackgroundAnalysis() {
    queue_.dropAll();
}

void BackgroundAnalysis::restart() {
    queue_.dropAll();
    tried_.clear();
    working_ = hasModels_ = false;
    queue_.start(
        [workspace = desk_.workspace()] {
            std::ignore = workspace.adoptModels();
            return workspace.analyser().has_value();
        },
        [this](bool loaded) {
            hasModels_ = loaded;
            Q_EMIT analysed();
            proceed();
        });
}

void BackgroundAnalysis::hold(bool held) {
    if (std::exchange(held_, held) && !held) {
        proceed();
    }
}

bool BackgroundAnalysis::isDue(const CaseSummary& summary) const {
    const auto tried = summary.awaitsAnalysis ? tried_.find(summary.id) : tried_.end();
    return hasModels_ && summary.awaitsAnalysis && (tried == tried_.end() || tried->second != summary.touched);
}

void BackgroundAnalysis::proceed() {
    const auto due = [this](const CaseSummary& summary) { return isDue(summary); };
    const auto waiting = static_cast<int>(std::ranges::count_if(worklist_.all(), due));
    if (waiting > 0 && !working_ && !held_) {
        auto shown = std::views::iota(0, worklist_.rowCount()) |
                     std::views::transform([this](int row) -> const CaseSummary& { return worklist_.caseAt(row); });
        const auto first = std::ranges::find_if(shown, due);
        const CaseSummary& next = first != shown.end() ? *first : *std::ranges::find_if(worklist_.all(), due);
        tried_[next.id] = next.touched;
        working_ = true;
        queue_.start(
            [workspace = desk_.workspace(), id = next.id] {
                return workspace.read(readReadings, id)
                    .and_then([&](const CaseFile& file) { return workspace.results(file); })
                    .has_value();
            },
            [this](bool) {
                working_ = false;
                ++done_;
                Q_EMIT analysed();
                proceed();
            });
        remaining_ = waiting;
    } else {
        remaining_ = waiting + (working_ ? 1 : 0);
    }
    done_ = remaining_ == 0 ? 0 : done_;
    Q_EMIT changed();
}

} // namespace arcuate
