#pragma once

#include "archive/Transaction.h"

// Which images form which case. `Images.h` and `Readings.h` call these to keep the worklist true.
namespace arcuate {

/// Fails if the case is gone.
Case readCase(const ReadTransaction& records, CaseId id);

bool hasImages(const ReadTransaction& records, CaseId id);

/// 0 if the archive has no such image.
CaseId caseOfImage(const ReadTransaction& records, const std::string& hash);
/// The case that an image belongs in, whether or not it is stored; 0 if there is none yet.
CaseId caseFor(const ReadTransaction& records, const Image& image);
/// By hash, with its case: each signed report that an object may have been made for, by its visit or by its sending.
std::map<std::string, CaseId> reportsBehind(const ReadTransaction& records, const Image& image);

/// The cases that were touched after `since`, gone ones too, in order of arrival. States are the transaction's
/// reader's, or anyone's if it has none. Scores are at that prevalence, or else at each model's own.
std::vector<CaseSummary> summariseCases(const ReadTransaction& records, std::int64_t since = 0,
                                        std::optional<double> prevalence = {});

/// Puts each image that has no case into the one that its details name.
void fileLooseImages(WriteTransaction& records);

/// After a case's images have changed: moves each to where it now belongs, with the readings that were of it.
void refile(WriteTransaction& records, CaseId id);

/// Tells every window that the case, and so its patient's history, has changed.
void touch(WriteTransaction& records, CaseId id);

/// Shows an image of another day of the same patient with a case, or ends that.
void setAttached(WriteTransaction& records, CaseId id, const std::string& hash, bool attached);

/// What the worklist knows of a case's results, unless it has since changed or been signed. Only photographs count.
void noteAnalysis(WriteTransaction& records, const CaseFile& file, const std::string& models,
                  const std::vector<Result>& results);
bool isAnalysed(const ReadTransaction& records, CaseId id);
bool isAnalysedBy(const ReadTransaction& records, CaseId id, const std::string& models);

/// Queues again every unsigned case that other models have scored.
void forgetOtherAnalyses(WriteTransaction& records, const std::string& models);

} // namespace arcuate
