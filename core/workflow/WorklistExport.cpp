#include "workflow/WorklistExport.h"

#include "archive/Readings.h"
#include "files/Files.h"
#include "workflow/ReadingTable.h"

#include <format>

namespace arcuate {

Outcome<> exportWorklist(const Workspace& workspace, const std::vector<CaseId>& ids, bool withModel,
                         std::optional<double> prevalence, const QString& path) {
    CellTable table;
    std::vector<CaseId> told;
    const auto tabulate = [&](const ReadTransaction& records) {
        const ReadingTable readings(records, withModel, prevalence);
        for (const CaseId id : ids) {
            CaseFile file = readReadings(records, id);
            // What a draft carries forward depends on the other visits.
            if (file.draft.begun) {
                file = readCaseFile(records, id);
            }
            const Visit visit = file.study.visit();
            const std::vector<ReadingRow> rows = readings.rowsOf(file);
            for (const ReadingRow& row : rows) {
                Cells cells{{"case", std::to_string(id)},
                            {"patient_id", visit.patient.id},
                            {"issuer", visit.patient.issuer},
                            {"patient_name", visit.patient.name},
                            {"birth_date", isoDate(visit.patient.birthDate)},
                            {"date", isoDate(visit.date)},

                            {"reader", row.reader},
                            {"signed", row.signedAt ? std::format("{:%FT%TZ}", *row.signedAt) : ""}};
                cells.append_range(row.coded);
                cells.append_range(row.freeText);
                table.add(cells);
            }
            if (!file.modelSeen && std::ranges::any_of(rows, &ReadingRow::tells)) {
                told.push_back(id);
            }
        }
    };
    return workspace.read(tabulate)
        .and_then([&] { return writeFile(path, table.text(), Readers::OwnerOnly); })
        .and_then([&] {
            return workspace.write([&](WriteTransaction& records) {
                // A reading that follows a look at this file is no longer blind.
                noteSightings(records, told);
                records.log(Deed::Exported, Matter::Worklist);
            });
        });
}

} // namespace arcuate
