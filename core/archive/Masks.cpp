#include "archive/Masks.h"

#include "archive/Cells.h"
#include "files/Files.h"

namespace arcuate {
namespace {

Mask readMask(const QVariant& text) {
    Mask mask;
    // A mask that does not read must never pass for one with no boxes.
    const Row row{{"boxes", text}};
    for (const QJsonValue box : schema::Cells{row}.json("boxes").array()) {
        mask.push_back(schema::readRegion(box));
    }
    return mask;
}

QString toText(const Mask& mask) {
    QJsonArray boxes;
    for (const Region& box : mask) {
        boxes.append(schema::toArray(box));
    }
    return schema::jsonText(boxes);
}

} // namespace

Clearances readClearances(const ReadTransaction& records, const std::string& image) {
    Clearances clearances;
    for (const Row& row : records.rows("SELECT frame, boxes FROM clearances WHERE image = ?", {image})) {
        clearances[row["frame"].toInt()] = readMask(row["boxes"]);
    }
    return clearances;
}

Mask maskOfLayout(const ReadTransaction& records, const std::string& layout) {
    const QVariant boxes = records.value("SELECT boxes FROM masks WHERE layout = ?", {contentHash(layout)});
    return boxes.isNull() ? Mask() : readMask(boxes);
}

void setCleared(WriteTransaction& records, const std::vector<MaskablePage>& pages, const std::optional<Mask>& mask) {
    for (const MaskablePage& page : pages) {
        records.execute("DELETE FROM clearances WHERE image = ? AND frame = ?", {page.image.hash, page.frame});
        if (mask) {
            records.execute("INSERT INTO clearances SELECT hash, ?, ? FROM images WHERE hash = ?",
                            {page.frame, toText(*mask), page.image.hash});
            // A title may name its patient, and this row outlives them.
            records.execute("REPLACE INTO masks VALUES (?, ?)", {contentHash(page.layout()), toText(*mask)});
        }
    }
}

} // namespace arcuate
