#include "archive/Results.h"

#include "archive/Rows.h"

namespace arcuate {

void addResults(WriteTransaction& records, std::span<const Result> results) {
    for (const Result& result : results) {
        records.insert(QStringLiteral("results"), schema::toRow(result));
    }
}

std::vector<Result> latestResults(const ReadTransaction& records, const Case& study) {
    std::vector<Result> results;
    for (const Image& image : study.images) {
        for (const Row& row :
             records.rows("SELECT * FROM results WHERE image = ? ORDER BY id DESC LIMIT 1", {image.hash})) {
            results.push_back(schema::readResult(row));
        }
    }
    return results;
}

} // namespace arcuate
