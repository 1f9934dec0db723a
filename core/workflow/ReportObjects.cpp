#include "workflow/ReportObjects.h"

#include "dicom/Writing.h"
#include "files/Files.h"
#include "report/Annotated.h"

#include <format>
#include <ranges>

namespace arcuate {
namespace {

/// Each kind of object has a series, whose number puts it behind the camera's.
enum class Part : std::uint8_t { Pdf = 1, Structured, Annotated, Original };
constexpr int firstSeriesNumber = 900;

std::string rootOf(const std::string& report) {
    return dicom::uidFor(report) + '.';
}

std::string uidOf(const std::string& report, Part part) {
    return rootOf(report) + std::to_string(std::to_underlying(part));
}

struct Source {
    Image image;
    Document document;
    /// Set if it is a DICOM object whose header names the patient and the day of the record.
    std::optional<dicom::Reference> reference;
};

Source sourceOf(const Image& image, const Document& document) {
    const Visit& stated = document.header().visit;
    Source source{.image = image, .document = document};
    if (document.isDicom() && stated.patient == image.visit.patient && stated.date == image.visit.date) {
        const dicom::Reference reference = dicom::readHeader(document.bytes()).value_or(dicom::Header()).reference;
        if (!reference.study.empty() && !reference.series.empty() && !reference.sopClass.empty() &&
            !reference.instance.empty()) {
            source.reference = reference;
        }
    }
    return source;
}

class Packer {
public:
    Packer(const Packing& packing, std::vector<Source> sources)
        : packing_(packing), report_(contentHash(packing.pdf)), sources_(std::move(sources)) {
        const Case& study = packing.signature.study;
        blank_ = {.visit = study.visit(),
                  .bundle = dicom::uidFor(caseKey(study.images.front())),
                  .simulated = study.simulated(),
                  .ownExport = true};
        // The photographs' study, where the day has several.
        const Source& host = *std::ranges::max_element(sources_, {}, [](const Source& each) {
            return std::pair(each.reference && !each.image.attached, each.image.kind == ImageKind::Fundus);
        });
        if (host.reference && !host.image.attached) {
            blank_.bundle = host.reference->study;
            sibling_ = host.document.bytes();
        }
        for (const Source& source : sources_) {
            if (source.reference && !source.image.ownExport) {
                references_[source.image.hash] = *source.reference;
            }
        }
    }

    [[nodiscard]] Outcome<std::vector<DicomObject>> pack() {
        const Enclosures& wanted = packing_.enclosures;
        addPdf();
        Outcome<> done = wanted.structuredReport ? addStructuredReport() : Outcome<>();
        for (const Figure& figure :
             wanted.annotatedImages ? markedFigures(packing_.signature) : std::vector<Figure>()) {
            done = done.and_then([&] { return addAnnotated(figure); });
        }
        for (std::size_t index = 0; wanted.originals && index < sources_.size(); ++index) {
            done = done.and_then([&] { return addOriginal(index); });
        }
        return done.transform([this] { return std::move(objects_); });
    }

private:
    [[nodiscard]] Image named(Part part, const std::string& title, std::optional<Figure> figure = {}) const {
        Image image = blank_;
        image.uid =
            uidOf(report_, part) + (figure ? std::format(".{}.{}", figure->index, figure->frame) : std::string());
        image.title = title;
        return image;
    }

    [[nodiscard]] dicom::Provenance provenanceOf(Part part) const {
        return {.sibling = sibling_,
                .sources = references_ | std::views::values | std::ranges::to<std::vector>(),
                .seriesNumber = firstSeriesNumber + std::to_underlying(part),
                .made = packing_.isSigned ? packing_.signature.at : now(),
                .isSigned = packing_.isSigned};
    }

    /// A series has one laterality, so each eye's pictures have their own.
    [[nodiscard]] dicom::Provenance provenanceOf(Part part, const Source& source) const {
        dicom::Provenance provenance = provenanceOf(part);
        provenance.sources = source.reference ? std::vector{*source.reference} : std::vector<dicom::Reference>();
        provenance.series = dicom::uidFor(uidOf(report_, part) + code(source.image.eye) +
                                          (source.document.isPdf() && part == Part::Original ? "pdf" : ""));
        provenance.instanceNumber = static_cast<int>(objects_.size());
        return provenance;
    }

    void addPdf() {
        const int number = packing_.signature.addendumNumber;
        const std::string title =
            number == 0 ? "Glaucoma imaging report" : std::format("Glaucoma imaging report, addendum {}", number);
        const Image image = named(Part::Pdf, packing_.isSigned ? title : "Draft imaging report");
        objects_.push_back({.uid = image.uid, .bytes = dicom::writePdf(image, packing_.pdf, provenanceOf(Part::Pdf))});
    }

    Outcome<> addStructuredReport() {
        const Image image = named(Part::Structured, "Glaucoma imaging measurements");
        const dicom::ReportSetting setting{.organisation = packing_.organisation,
                                           .images = references_,
                                           .amends = packing_.amends.transform([](const std::string& earlier) {
                                               return uidOf(earlier, Part::Structured);
                                           })};
        return dicom::writeStructuredReport(image, packing_.signature, setting, provenanceOf(Part::Structured))
            .transform([&](const QByteArray& bytes) { objects_.push_back({.uid = image.uid, .bytes = bytes}); });
    }

    Outcome<> addAnnotated(Figure figure) {
        const Source& source = sources_[figure.index];
        Image image = named(Part::Annotated, "Annotated image", figure);
        image.eye = source.image.eye;
        image.lossy = source.image.lossy;
        return drawAnnotated(packing_.signature, figure, source.document).transform([&](const cv::Mat& rgb) {
            objects_.push_back(
                {.uid = image.uid, .bytes = dicom::writePicture(image, rgb, provenanceOf(Part::Annotated, source))});
        });
    }

    /// A plain file, or one whose header is known to be wrong, goes as a capture that says what the record says.
    Outcome<> addOriginal(std::size_t index) {
        const Source& source = sources_[index];
        const auto& [record, document, reference] = source;
        if (record.attached || record.ownExport) {
            return {};
        }
        if (reference && document.header().eye == record.eye) {
            objects_.push_back({.uid = reference->instance, .bytes = document.bytes()});
            return {};
        }
        for (int frame = 0; frame < (document.isPdf() ? 1 : record.frames); ++frame) {
            Image image = named(Part::Original, record.title, Figure{.index = index, .frame = frame});
            image.eye = record.eye;
            image.device = record.device;
            image.lossy = record.lossy;
            // Beside the original, it would hang and be scored as a second photograph.
            image.ownExport = reference.has_value();
            const dicom::Provenance provenance = provenanceOf(Part::Original, source);
            const auto bytes = document.isPdf() ? dicom::writePdf(image, document.pdf(),
                                                                  {.sibling = sibling_,
                                                                   .series = provenance.series,
                                                                   .seriesNumber = provenance.seriesNumber,
                                                                   .made = provenance.made})
                                                : document.decode(frame, fullSize).transform([&](const cv::Mat& rgb) {
                                                      return dicom::writePicture(image, rgb, provenance);
                                                  });
            if (!bytes) {
                return std::unexpected(bytes.error());
            }
            objects_.push_back({.uid = image.uid, .bytes = *bytes});
        }
        return {};
    }

    const Packing& packing_;
    std::string report_;
    std::vector<Source> sources_;
    /// What all new objects share.
    Image blank_;
    QByteArray sibling_;
    std::map<std::string, dicom::Reference> references_;
    std::vector<DicomObject> objects_;
};

} // namespace

Outcome<std::vector<DicomObject>> packReport(const Packing& packing, const DocumentSource& documents) {
    const Case& study = packing.signature.study;
    if (study.visit().patient.id.empty()) {
        return fail(Fault::NoPatientId);
    }
    std::vector<Source> sources;
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        const Outcome<Document> document = documents(index);
        if (!document) {
            return std::unexpected(document.error());
        }
        sources.push_back(sourceOf(study.images[index], *document));
    }
    return Packer(packing, std::move(sources)).pack();
}

Outcome<QByteArray> encapsulate(const Packing& packing, const DocumentSource& documents) {
    return packReport(packing, documents).transform([](const std::vector<DicomObject>& objects) {
        return objects.front().bytes;
    });
}

bool isPackedWith(const std::string& report, const std::string& uid) {
    return uid.starts_with(rootOf(report));
}

} // namespace arcuate
