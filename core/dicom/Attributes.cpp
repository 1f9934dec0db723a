#include "dicom/Dataset.h"
#include "dicom/Dicom.h"

#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <ranges>

namespace arcuate::dicom {

namespace {

constexpr Uint32 longestValue = 1024;

QString valueOf(DcmItem& item, DcmElement& element) {
    const DcmVR representation(element.getVR());
    const bool opaque = QList{EVR_OB, EVR_OW, EVR_UN}.contains(representation.getValidEVR());
    if (opaque || (!representation.isaString() && element.getLengthField() > longestValue)) {
        return QStringLiteral("…");
    }
    const std::string value = text(item, element.getTag());
    const char* meaning = element.getVR() == EVR_UI ? dcmFindNameOfUID(value.c_str()) : nullptr;
    const QString shown = QString::fromStdString(value).left(longestValue).simplified();
    return meaning != nullptr ? QStringLiteral("%1 (%2)").arg(shown, QLatin1StringView(meaning)) : shown;
}

void list(DcmItem& item, int depth, std::vector<Attribute>& attributes) {
    for (DcmElement* element : childrenOf<DcmElement>(item)) {
        DcmTag tag = element->getTag();
        auto* sequence = dynamic_cast<DcmSequenceOfItems*>(element);
        attributes.push_back({.depth = depth,
                              .tag = QString::fromLatin1(tag.toString().c_str()).toUpper(),
                              .name = QString::fromLatin1(tag.getTagName()),
                              .representation = QString::fromLatin1(DcmVR(element->getVR()).getValidVRName()),
                              .value = sequence != nullptr ? QString() : valueOf(item, *element)});
        for (const auto [index, child] :
             std::views::enumerate(sequence != nullptr ? childrenOf<DcmItem>(*sequence) : std::vector<DcmItem*>())) {
            attributes.push_back({.depth = depth + 1, .name = QStringLiteral("[%1]").arg(index + 1)});
            list(*child, depth + 2, attributes);
        }
    }
}

} // namespace

Outcome<std::vector<Attribute>> listAttributes(const QByteArray& bytes) {
    return parse(bytes).transform([](const std::unique_ptr<DcmFileFormat>& file) {
        std::vector<Attribute> attributes;
        list(*file->getMetaInfo(), 0, attributes);
        list(*file->getDataset(), 0, attributes);
        return attributes;
    });
}

} // namespace arcuate::dicom
