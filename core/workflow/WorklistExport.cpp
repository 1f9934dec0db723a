#include "workflow/WorklistExport.h"

#include "archive/Cases.h"
#include "archive/Profile.h"
#include "archive/Readings.h"
#include "archive/Results.h"
#include "clinical/Trend.h"
#include "files/Files.h"
#include "tables/Table.h"

#include <format>

namespace arcuate {
namespace {

/// Named cells, so that a header can never fall out of step with its column.
using Cells = std::vector<std::pair<std::string, std::string>>;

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

struct Opinion {
    std::string reader;
    Reading reading;
    /// The images that it is of.
    Case study;
    std::optional<Moment> signedAt;
    std::optional<bool> modelSeen;
    Reading blind;
    std::vector<Result> results;
};

Cells rowOf(const CaseFile& file, const Opinion& opinion, Eye eye) {
    const Visit visit = file.study.images.empty() ? Visit() : file.study.visit();
    const auto standing = standingPhotograph(opinion.study, opinion.results, eye);
    const Result result = standing && !opinion.results.empty() ? opinion.results[*standing] : Result();
    const std::optional<Disc> confirmed =
        outlinedPhotograph(opinion.study, opinion.reading, eye, opinion.results).and_then([&](std::size_t index) {
            return opinion.reading.marksOn(opinion.study.images[index]).disc;
        });
    const EyeReading read = isOneEye(eye) ? opinion.reading.of(eye) : EyeReading();
    Cells cells{{"case", std::to_string(file.id)},
                {"patient_id", visit.patient.id},
                {"issuer", visit.patient.issuer},
                {"patient_name", visit.patient.name},
                {"birth_date", isoDate(visit.patient.birthDate)},
                {"date", isoDate(visit.date)},
                {"state", code(file.state())},
                {"simulated", file.study.simulated() ? "yes" : "no"},
                {"eye", code(eye)},
                {"model", result.model},
                {"prevalence", result.probability() ? decimal(result.prevalence) : ""},
                {"probability", decimal(result.probability())},
                {"withheld", codeOf(result.withheld)},
                {"model_vcdr", decimal(result.disc.transform(&Disc::verticalRatio))},
                {"reader", opinion.reader},
                {"signed", opinion.signedAt ? std::format("{:%FT%TZ}", *opinion.signedAt) : ""},
                {"model_seen", opinion.modelSeen.transform([](bool seen) { return seen ? "yes" : "no"; }).value_or("")},
                {"blind_impression", isOneEye(eye) ? codeOf(opinion.blind.of(eye).impression) : ""},
                {"impression", codeOf(read.impression)},
                {"confirmed_vcdr", decimal(confirmed.transform(&Disc::verticalRatio))}};
    addEach(cells, read.answers);
    addEach(cells, read.findings);
    addEach(cells, read.values);
    cells.append_range(Cells{{"treatment", read.treatment},
                             {"comment", opinion.reading.comment},
                             {"plan", opinion.reading.plan},
                             {"follow_up", codeOf(opinion.reading.recall)},
                             {"addendum", opinion.reading.addendum}});
    return cells;
}

class Exporter {
public:
    Exporter(const ReadTransaction& records, bool withModel, std::optional<double> prevalence)
        : records_(records), profile_(readProfile(records)), withModel_(withModel), prevalence_(prevalence) {
        append(rowOf({}, {}, Eye::Right), &Cells::value_type::first);
    }

    void add(CaseId id) {
        const CaseFile file = readReadings(records_, id);
        std::vector<Eye> eyes(bothEyes.begin(), bothEyes.end());
        for (const Eye unplaced : {Eye::Unknown, Eye::Conflict}) {
            if (file.study.hasPhotograph(unplaced)) {
                eyes.push_back(unplaced);
            }
        }
        for (const Opinion& opinion : opinionsOn(file)) {
            for (const Eye eye : eyes) {
                append(rowOf(file, opinion, eye), &Cells::value_type::second);
            }
        }
    }

    /// Spreadsheets take a file for UTF-8 only if it begins with this mark.
    QByteArray table{"\xEF\xBB\xBF"};

private:
    void append(const Cells& cells, std::string Cells::value_type::* part) {
        QStringList row;
        std::ranges::transform(cells, std::back_inserter(row), QString::fromStdString, part);
        table += formatTable({row});
    }

    [[nodiscard]] std::vector<Result> resultsOf(const CaseFile& file) const {
        const bool veiled = profile_.reader(file.reader).blindFirst && file.lacksImpression();
        if (!withModel_ || veiled || !isAnalysed(records_, file.id)) {
            return {};
        }
        std::vector<Result> results = latestResults(records_, file.study);
        for (Result& result : results) {
            result = result.atPrevalence(prevalence_.value_or(result.prevalence));
        }
        return results;
    }

    [[nodiscard]] std::vector<Opinion> opinionsOn(const CaseFile& file) const {
        const std::vector<Result> results = resultsOf(file);
        std::vector<Opinion> opinions;
        for (const ReaderProfile& reader : profile_.readers) {
            const bool own = reader.id == file.reader;
            if (own && file.draft.begun) {
                opinions.push_back({.reader = reader.name,
                                    .reading = file.draft.reading,
                                    .study = file.study,
                                    .modelSeen = file.modelSeen,
                                    .results = results});
            } else if (const Signature* last = file.lastSignatureOf(reader.id);
                       last != nullptr && (own || !file.lacksImpression())) {
                opinions.push_back({.reader = last->readerName,
                                    .reading = last->reading,
                                    .study = last->study,
                                    .signedAt = last->at,
                                    .modelSeen = last->modelSeen,
                                    .results = withModel_ ? last->results : std::vector<Result>()});
            } else {
                continue;
            }
            if (const auto blind = std::ranges::find(file.blindReadings, reader.id, &BlindReading::reader);
                blind != file.blindReadings.end()) {
                opinions.back().blind = blind->reading;
            }
        }
        if (opinions.empty()) {
            opinions.push_back({.study = file.study, .results = results});
        }
        return opinions;
    }

    const ReadTransaction& records_;
    Profile profile_;
    bool withModel_;
    std::optional<double> prevalence_;
};

} // namespace

Outcome<> exportWorklist(const Workspace& workspace, const std::vector<CaseId>& ids, bool withModel,
                         std::optional<double> prevalence, const QString& path) {
    const auto tabulate = [&](const ReadTransaction& records) {
        Exporter exporter(records, withModel, prevalence);
        std::ranges::for_each(ids, [&](CaseId id) { exporter.add(id); });
        return exporter.table;
    };
    return workspace.read(tabulate)
        .and_then([&](const QByteArray& table) { return writeFile(path, table, Readers::OwnerOnly); })
        .and_then([&] { return workspace.log(Deed::Exported, Matter::Worklist); });
}

} // namespace arcuate
