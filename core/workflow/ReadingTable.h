// Readings and results as rows of a table.
#pragma once

#include "archive/Profile.h"

namespace arcuate {

/// Named cells, so that a header can never fall out of step with its column.
using Cells = std::vector<std::pair<std::string, std::string>>;

/// CSV text, under the names of its first row.
class CellTable {
public:
    void add(const Cells& cells);
    [[nodiscard]] const QByteArray& text() const { return text_; }

private:
    /// Spreadsheets take a file for UTF-8 only if it begins with this mark.
    QByteArray text_{"\xEF\xBB\xBF"};
    bool hasHeader_ = false;
};

/// One reader on one eye.
struct ReadingRow {
    std::string reader;
    std::optional<Moment> signedAt;
    /// Codes and numbers, which identify nobody.
    Cells coded;
    Cells freeText;
    /// Whether it has a model's score.
    bool tells = false;
};

/// It has the last reading that each reader signed and this reader's draft, less what the window would hide from
/// this reader. A transaction with no reader gets all that was signed. There is no score of an OCT report.
class ReadingTable {
public:
    ReadingTable(const ReadTransaction& records, bool withModel, std::optional<double> prevalence);

    [[nodiscard]] std::vector<ReadingRow> rowsOf(const CaseFile& file) const;

private:
    struct Opinion;

    static ReadingRow rowOf(const CaseFile& file, const Opinion& opinion, Eye eye);
    [[nodiscard]] std::vector<Result> resultsOf(const CaseFile& file) const;
    [[nodiscard]] std::vector<Opinion> opinionsOn(const CaseFile& file) const;

    const ReadTransaction& records_;
    Profile profile_;
    bool withModel_;
    std::optional<double> prevalence_;
};

} // namespace arcuate
