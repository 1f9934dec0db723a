#include "workflow/ReadingTable.h"

#include "archive/Cases.h"
#include "archive/Results.h"
#include "clinical/Trend.h"
#include "tables/Table.h"

#include <format>

namespace arcuate {
namespace {

std::string decimal(std::optional<double> value) {
    return value ? std::format("{:.3f}", *value) : std::string();
}

template <typename Enum>
std::string codeOf(std::optional<Enum> value) {
    return value ? code(*value) : std::string();
}

template <typename Key, typename Value>
void addEach(Cells& cells, const std::map<Key, Value>& entries) {
    for (const Key key : allOf<Key>()) {
        std::string& cell = cells.emplace_back(code(key), "").second;
        if (const auto found = entries.find(key); found != entries.end()) {
            if constexpr (std::is_enum_v<Value>) {
                cell = code(found->second);
            } else {
                cell = std::format("{}", found->second);
            }
        }
    }
}

} // namespace

struct ReadingTable::Opinion {
    std::string reader;
    CaseState state = CaseState::New;
    Reading reading;
    /// The images that it is of.
    Case study;
    std::optional<Moment> signedAt;
    std::optional<bool> modelSeen;
    Reading blind;
    std::vector<Result> results;
};

ReadingRow ReadingTable::rowOf(const CaseFile& file, const Opinion& opinion, Eye eye) {
    const auto standing = standingPhotograph(opinion.study, opinion.results, eye);
    const Result result = standing && !opinion.results.empty() ? opinion.results[*standing] : Result();
    const std::optional<Disc> confirmed =
        outlinedPhotograph(opinion.study, opinion.reading, eye, opinion.results).and_then([&](std::size_t index) {
            return opinion.reading.marksOn(opinion.study.images[index]).disc;
        });
    const EyeReading read = isOneEye(eye) ? opinion.reading.of(eye) : EyeReading();
    Cells cells{{"state", code(opinion.state)},
                {"simulated", file.study.simulated() ? "yes" : "no"},
                {"eye", code(eye)},
                {"model", result.model},
                {"prevalence", result.probability() ? decimal(result.prevalence) : ""},
                {"probability", decimal(result.probability())},
                {"withheld", codeOf(result.withheld)},
                {"model_vcdr", decimal(result.disc.transform(&Disc::verticalRatio))},
                {"model_seen", opinion.modelSeen.transform([](bool seen) { return seen ? "yes" : "no"; }).value_or("")},
                {"blind_impression", isOneEye(eye) ? codeOf(opinion.blind.of(eye).impression) : ""},
                {"impression", codeOf(read.impression)},
                {"confirmed_vcdr", decimal(confirmed.transform(&Disc::verticalRatio))}};
    addEach(cells, read.answers);
    addEach(cells, read.findings);
    addEach(cells, read.values);
    cells.emplace_back("follow_up", codeOf(opinion.reading.recall));
    Cells words{{"treatment", read.treatment},
                {"comment", opinion.reading.comment},
                {"plan", opinion.reading.plan},
                {"addendum", opinion.reading.addendum}};
    addEach(words, opinion.reading.instruments);
    return {.reader = opinion.reader,
            .signedAt = opinion.signedAt,
            .coded = cells,
            .freeText = words,
            .tells = result.probability().has_value()};
}

void CellTable::add(const Cells& cells) {
    const auto append = [&](std::string Cells::value_type::* part) {
        QStringList row;
        std::ranges::transform(cells, std::back_inserter(row), QString::fromStdString, part);
        text_ += formatTable({row});
    };
    if (!std::exchange(hasHeader_, true)) {
        append(&Cells::value_type::first);
    }
    append(&Cells::value_type::second);
}

ReadingTable::ReadingTable(const ReadTransaction& records, bool withModel, std::optional<double> prevalence)
    : records_(records), profile_(readProfile(records)), withModel_(withModel), prevalence_(prevalence) {}

std::vector<ReadingRow> ReadingTable::rowsOf(const CaseFile& file) const {
    std::vector<Eye> eyes(bothEyes.begin(), bothEyes.end());
    for (const Eye unplaced : {Eye::Unknown, Eye::Conflict}) {
        if (file.study.hasPhotograph(unplaced)) {
            eyes.push_back(unplaced);
        }
    }
    std::vector<ReadingRow> rows;
    for (const Opinion& opinion : opinionsOn(file)) {
        for (const Eye eye : eyes) {
            rows.push_back(rowOf(file, opinion, eye));
        }
    }
    return rows;
}

std::vector<Result> ReadingTable::resultsOf(const CaseFile& file) const {
    const bool veiled = file.reader != 0 && profile_.reader(file.reader).blindFirst && file.lacksImpression();
    if (!withModel_ || veiled || !isAnalysed(records_, file.id)) {
        return {};
    }
    std::vector<Result> results = latestResults(records_, file.study);
    for (Result& result : results) {
        result = result.atPrevalence(prevalence_.value_or(result.prevalence));
    }
    return results;
}

std::vector<ReadingTable::Opinion> ReadingTable::opinionsOn(const CaseFile& file) const {
    const std::vector<Result> results = resultsOf(file);
    std::vector<Opinion> opinions;
    for (const ReaderProfile& reader : profile_.readers) {
        const bool own = reader.id == file.reader;
        const auto blind = std::ranges::find(file.blindReadings, reader.id, &BlindReading::reader);
        const Reading unseen = blind != file.blindReadings.end() ? blind->reading : Reading();
        if (const Signature* last = file.lastSignatureOf(reader.id);
            last != nullptr && (own || file.reader == 0 || !file.lacksImpression())) {
            opinions.push_back(
                {.reader = last->readerName,
                 .state = Standing{.waits = file.waits, .signedEdition = last->edition}.state(file.edition),
                 .reading = last->reading,
                 .study = last->study,
                 .signedAt = last->at,
                 .modelSeen = last->modelSeen,
                 .blind = unseen,
                 .results = withModel_ ? last->results : std::vector<Result>()});
        }
        if (own && file.draft.begun) {
            opinions.push_back({.reader = reader.name,
                                .state = file.state(),
                                .reading = file.draft.reading,
                                .study = file.study,
                                .modelSeen = file.modelSeen,
                                .blind = unseen,
                                .results = results});
        }
    }
    if (opinions.empty()) {
        opinions.push_back({.state = file.state(), .study = file.study, .results = results});
    }
    return opinions;
}

} // namespace arcuate
