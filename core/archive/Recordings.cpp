#include "archive/Recordings.h"

#include "archive/Cases.h"
#include "archive/Rows.h"

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

std::vector<Gaze> selectGaze(const ReadTransaction& records, const QString& condition, Bindings values) {
    return records.rows(u"SELECT * FROM gaze WHERE removed_at IS NULL AND %1 ORDER BY id"_s.arg(condition), values) |
           std::views::transform(schema::readGaze) | std::ranges::to<std::vector>();
}

void account(WriteTransaction& records, Deed deed, const std::string& image) {
    const CaseId id = caseOfImage(records, image);
    records.log(deed, Matter::Recording, id, image);
    touch(records, id);
}

} // namespace

void addGaze(WriteTransaction& records, std::span<const Gaze> recordings) {
    for (const Gaze& gaze : recordings) {
        records.execute("UPDATE gaze SET removed_at = CURRENT_TIMESTAMP WHERE removed_at IS NULL AND image = ? AND "
                        "frame = ? AND origin_digest = ? AND origin_digest != ''",
                        {gaze.image, gaze.frame, gaze.originDigest});
        records.insert(u"gaze"_s, schema::toRow(gaze));
        account(records, Deed::Imported, gaze.image);
    }
}

void setGazeRemoved(WriteTransaction& records, std::int64_t id, bool removed) {
    const QVariant image = records.value(
        "UPDATE gaze SET removed_at = iif(?, CURRENT_TIMESTAMP, NULL) WHERE id = ? RETURNING image", {removed, id});
    account(records, removed ? Deed::Deleted : Deed::Changed, image.toString().toStdString());
}

std::vector<Gaze> gazeOfCase(const ReadTransaction& records, const Case& study) {
    std::vector<Gaze> recordings;
    for (const Image& image : study.images) {
        std::ranges::move(selectGaze(records, u"image = ?"_s, {image.hash}), std::back_inserter(recordings));
    }
    return recordings;
}

std::vector<Gaze> referencesFor(const ReadTransaction& records, const std::string& image, const Sheet& sheet) {
    // A reference lapses if its own report's eye has since been corrected.
    std::vector<Gaze> references =
        selectGaze(records,
                   u"reference ->> 'layout' = ? AND reference ->> 'eye' = ? AND image != ? AND "
                   "(SELECT eye FROM images WHERE hash = image) IN (?, 'unknown')"_s,
                   {sheet.layout, code(sheet.eye), image, code(sheet.eye)});
    for (Gaze& gaze : references) {
        gaze.scanpath = carried(gaze.scanpath, gaze.reference.value_or(sheet).region, sheet.region);
    }
    std::erase_if(references, [](const Gaze& gaze) { return gaze.scanpath.empty(); });
    return references;
}

} // namespace arcuate
