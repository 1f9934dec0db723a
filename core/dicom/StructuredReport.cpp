#include "clinical/Trend.h"
#include "dicom/Modules.h"

#include <cmath>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmsr/dsrdoc.h>
#include <format>

namespace arcuate::dicom {

namespace {

using Code = DSRCodedEntryValue;

/// For what the public schemes have no checked code for.
constexpr const char* ownScheme = "99ARCUATE";

Code ownCode(const std::string& value, std::string meaning = {}) {
    if (meaning.empty()) {
        meaning = QString::fromStdString(value)
                      .replace(u'_', u' ')
                      .replace(u'-', u' ')
                      .replace(QStringLiteral("rnfl"), QStringLiteral("RNFL"))
                      .toStdString();
        meaning.front() = static_cast<char>(std::toupper(meaning.front()));
    }
    return {value.c_str(), ownScheme, meaning.c_str()};
}

Code ratio() {
    return {"{ratio}", "UCUM", "ratio"};
}

std::pair<Code, Code> nameAndUnitOf(Measure measure) {
    const Code pressure("mm[Hg]", "UCUM", "mmHg");
    const Code thickness("um", "UCUM", "um");
    switch (measure) {
    case Measure::Pressure: return {ownCode(code(measure), "Intraocular pressure"), pressure};
    case Measure::TargetPressure: return {ownCode(code(measure), "Target intraocular pressure"), pressure};
    case Measure::CornealThickness: return {ownCode(code(measure), "Central corneal thickness"), thickness};
    case Measure::FieldDeviation: return {ownCode(code(measure), "Visual field mean deviation"), {"dB", "UCUM", "dB"}};
    case Measure::FibreThickness: return {{"111925", "DCM", "Retinal nerve fiber layer thickness"}, thickness};
    case Measure::CellThickness: break;
    }
    return {ownCode(code(measure), "Ganglion cell thickness"), thickness};
}

/// Adds content items under the one that is open. DCMTK checks each against the standard, and the first failure is
/// kept.
class Content {
public:
    using Relation = DSRTypes::E_RelationshipType;
    using Children = std::function<void()>;
    static constexpr Relation contains = DSRTypes::RT_contains;
    static constexpr Relation modifier = DSRTypes::RT_hasConceptMod;
    static constexpr Relation context = DSRTypes::RT_hasObsContext;

    explicit Content(DSRDocumentTree& tree) : tree_(tree) {}

    void container(const Code& name, const char* templateId, const Children& children) {
        add(
            tree_.isEmpty() ? DSRTypes::RT_isRoot : contains, DSRTypes::VT_Container, name,
            [&](DSRContentItem& item) {
                return templateId != nullptr ? item.setTemplateIdentification(templateId, "DCMR") : EC_Normal;
            },
            children);
    }

    void coded(Relation relation, const Code& name, const Code& value, const Children& children = {}) {
        add(
            relation, DSRTypes::VT_Code, name, [&](DSRContentItem& item) { return item.setCodeValue(value); },
            children);
    }

    /// Left out if it is blank.
    void words(Relation relation, const Code& name, const std::string& value,
               DSRTypes::E_ValueType type = DSRTypes::VT_Text) {
        if (const QByteArray plain = QByteArray::fromStdString(value).replace('\t', ' ').trimmed(); !plain.isEmpty()) {
            add(relation, type, name,
                [&](DSRContentItem& item) { return item.setStringValue(plain.constData(), OFFalse); }, {});
        }
    }

    void number(const Code& name, double value, const Code& unit, const Children& children = {}) {
        add(
            contains, DSRTypes::VT_Num, name,
            [&](DSRContentItem& item) { return item.setNumericValue({std::format("{:.4g}", value).c_str(), unit}); },
            children);
    }

    void source(const Reference& reference) {
        const DSRImageReferenceValue image(reference.sopClass.c_str(), reference.instance.c_str());
        if (image.isValid()) {
            add(contains, DSRTypes::VT_Image, {"260753009", "SCT", "Source"},
                [&](DSRContentItem& item) { return item.setImageReference(image); }, {});
        }
    }

    void note(const OFCondition& outcome) { status_ = status_.bad() ? status_ : outcome; }
    [[nodiscard]] const OFCondition& status() const { return status_; }

private:
    void add(Relation relation, DSRTypes::E_ValueType type, const Code& name,
             const std::function<OFCondition(DSRContentItem&)>& fill, const Children& children) {
        const bool isRoot = tree_.isEmpty();
        note(tree_.addChildContentItem(relation, type, name));
        note(fill(tree_.getCurrentContentItem()));
        if (children) {
            children();
        }
        if (!isRoot) {
            tree_.goUp();
        }
    }

    DSRDocumentTree& tree_;
    OFCondition status_;
};

class Writer {
public:
    Writer(DSRDocumentTree& tree, const Signature& signature, const ReportSetting& setting)
        : content(tree), signature_(signature), setting_(setting) {}

    void write() {
        content.container({"126000", "DCM", "Imaging Measurement Report"}, "1500", [this] {
            content.coded(Content::modifier, {"121049", "DCM", "Language of Content Item and Descendants"},
                          {"en", "RFC5646", "English"});
            content.coded(Content::context, {"121005", "DCM", "Observer Type"}, {"121006", "DCM", "Person"});
            content.words(Content::context, {"121008", "DCM", "Person Observer Name"}, observer(), DSRTypes::VT_PName);
            content.coded(Content::modifier, {"121058", "DCM", "Procedure reported"},
                          {"363679005", "SCT", "Imaging procedure"});
            content.container({"126010", "DCM", "Imaging Measurements"}, nullptr, [this] {
                for (const Eye eye : bothEyes) {
                    writeReading(eye);
                    writeScore(eye);
                }
            });
            content.container({"C0034375", "UMLS", "Qualitative Evaluations"}, nullptr, [this] { writeRemarks(); });
        });
    }

    /// As typed, in the place of the family name.
    [[nodiscard]] std::string observer() const {
        return asOneValue(
            QString::fromStdString(signature_.readerName).replace(u'^', u' ').replace(u'=', u' ').toStdString());
    }

    Content content;

private:
    void group(const std::string& label, Eye eye, std::optional<std::size_t> image, const Content::Children& findings) {
        content.container({"125007", "DCM", "Measurement Group"}, "1501", [&] {
            const std::string name = label + ' ' + code(eye);
            content.words(Content::context, {"112039", "DCM", "Tracking Identifier"}, name);
            content.words(Content::context, {"112040", "DCM", "Tracking Unique Identifier"},
                          uidFor(signature_.report + name), DSRTypes::VT_UIDRef);
            content.coded(Content::modifier, {"363698007", "SCT", "Finding Site"}, {"81745001", "SCT", "Eye"}, [&] {
                content.coded(Content::modifier, {"272741003", "SCT", "Laterality"},
                              eye == Eye::Right ? Code("24028007", "SCT", "Right") : Code("7771000", "SCT", "Left"));
            });
            findings();
            if (const auto found =
                    image ? setting_.images.find(signature_.study.images[*image].hash) : setting_.images.end();
                found != setting_.images.end()) {
                content.source(found->second);
            }
        });
    }

    void writeReading(Eye eye) {
        const EyeReading& read = signature_.reading.of(eye);
        const auto outlined = outlinedPhotograph(signature_.study, signature_.reading, eye, signature_.results);
        if (read == EyeReading() && !outlined) {
            return;
        }
        group("Reader", eye, outlined, [&] {
            if (const auto disc = outlined.and_then([&](std::size_t index) {
                    return signature_.reading.marksOn(signature_.study.images[index]).disc;
                })) {
                content.number({"131257", "DCM", "Cup to disc ratio vertical"},
                               std::round(100 * disc->verticalRatio()) / 100, ratio());
            }
            for (const auto& [measure, value] : read.values) {
                const auto [name, unit] = nameAndUnitOf(measure);
                content.number(name, value, unit);
            }
            writeEvaluations(read);
        });
    }

    void writeEvaluations(const EyeReading& read) {
        if (read.impression) {
            content.coded(Content::contains, {"121073", "DCM", "Impression"},
                          read.impression == Impression::Glaucoma ? Code("23986001", "SCT", "Glaucoma")
                                                                  : ownCode(code(*read.impression)));
        }
        for (const auto& [question, choice] : read.answers) {
            content.coded(Content::contains, ownCode(code(question)), ownCode(code(choice)));
        }
        for (const auto& [finding, presence] : read.findings) {
            content.coded(Content::contains, ownCode(code(finding)), ownCode(code(presence)));
        }
        content.words(Content::contains, ownCode("treatment"), read.treatment);
    }

    void writeScore(Eye eye) {
        const bool printed = signature_.modelIncluded && !signature_.results.empty();
        const auto standing = printed ? standingPhotograph(signature_.study, signature_.results, eye) : std::nullopt;
        const Result result = standing ? signature_.results[*standing] : Result();
        const std::optional<double> probability = result.probability();
        if (!probability || result.starter) {
            return;
        }
        const auto algorithm = [&] {
            content.words(Content::modifier, {"111001", "DCM", "Algorithm Name"}, "Arcuate V-ViT");
            content.words(Content::modifier, {"111003", "DCM", "Algorithm Version"}, result.model);
        };
        group("Model", eye, standing, [&] {
            const Code share("%", "UCUM", "percent");
            content.number(ownCode("probability", "Model probability of glaucoma"), 100 * *probability, share,
                           algorithm);
            content.number(ownCode("prevalence", "Assumed prevalence"), 100 * result.prevalence, share, algorithm);
            if (result.contradicts(eye)) {
                content.words(Content::contains, {"121106", "DCM", "Comment"},
                              "The photograph looks like the other eye.");
            }
        });
    }

    void writeRemarks() {
        const Reading& reading = signature_.reading;
        const Code comment("121106", "DCM", "Comment");
        content.words(Content::contains, ownCode("addendum"), reading.addendum);
        content.words(Content::contains, comment, reading.comment);
        content.words(Content::contains, {"121075", "DCM", "Recommendation"}, reading.plan);
        if (reading.recall) {
            content.coded(Content::contains, {"111053", "DCM", "Recommended Follow-up"},
                          ownCode(code(*reading.recall)));
        }
        content.coded(Content::contains, ownCode("model_seen", "Model output seen by the reader"),
                      ownCode(signature_.modelSeen ? "yes" : "no"));
        content.words(Content::contains, ownCode("notice"),
                      std::string(signature_.study.simulated() ? "SIMULATED. " : "") +
                          "Research software, not a certified medical device.");
    }

    const Signature& signature_;
    const ReportSetting& setting_;
};

} // namespace

Outcome<QByteArray> writeStructuredReport(const Image& image, const Signature& signature, const ReportSetting& setting,
                                          const Provenance& provenance) {
    setUpToolkit();
    DSRDocument document(DSRTypes::DT_ComprehensiveSR);
    document.setSpecificCharacterSetType(DSRTypes::CS_UTF8);
    document.getCodingSchemeIdentification().addItem(ownScheme);
    document.getCodingSchemeIdentification().setCodingSchemeName("Arcuate's fields and answers");
    Writer writer(document.getTree(), signature, setting);
    writer.write();
    for (const auto& [study, series, sopClass, instance] : provenance.sources) {
        DSRSOPInstanceReferenceList& evidence = study == image.bundle ? document.getCurrentRequestedProcedureEvidence()
                                                                      : document.getPertinentOtherEvidence();
        evidence.addItem(study.c_str(), series.c_str(), sopClass.c_str(), instance.c_str(), OFFalse);
    }
    if (setting.amends) {
        document.getPredecessorDocuments().addItem(image.bundle.c_str(), seriesOf(*setting.amends).c_str(),
                                                   UID_ComprehensiveSRStorage, setting.amends->c_str());
    }
    Content& content = writer.content;
    content.note(document.completeDocument());
    const std::string organisation = asOneValue(setting.organisation);
    content.note(document.verifyDocument(writer.observer().c_str(),
                                         organisation.empty() ? "Not stated" : organisation.c_str(),
                                         momentText(signature.at).c_str(), OFFalse));
    DcmFileFormat file;
    DcmDataset& data = *file.getDataset();
    content.note(document.write(data));
    if (content.status().bad()) {
        return fail(Fault::DamagedDicom, content.status().text());
    }
    // They would tell the time of sending, and a retry must be the same object.
    for (const DcmTagKey& tag :
         {DCM_InstanceCreationDate, DCM_InstanceCreationTime, DCM_InstanceCreatorUID, DCM_SeriesDate, DCM_SeriesTime}) {
        data.findAndDeleteElement(tag);
    }
    putModules(data, image, UID_ComprehensiveSRStorage, "SR", provenance);
    return serialise(file);
}

} // namespace arcuate::dicom
