#pragma once

#include "clinical/Image.h"
#include "imaging/Field.h"
#include "imaging/Pdf.h"

namespace arcuate {

/// The bytes of a file that has something to show. Copies are cheap, and any thread may decode from one.
class Document {
public:
    /// Reads the header and checks the limits, without decoding any pixels.
    static Outcome<Document> open(const QString& path);
    /// `path` serves only to name the file.
    static Outcome<Document> fromBytes(const QByteArray& bytes, const QString& path);

    /// What the header and the name say. `examine` adds the hash and the kind.
    [[nodiscard]] const Image& header() const { return header_; }
    [[nodiscard]] const QByteArray& bytes() const { return bytes_; }
    [[nodiscard]] bool isDicom() const { return isDicom_; }
    [[nodiscard]] bool isPdf() const { return !pdf_.isEmpty(); }
    [[nodiscard]] const QByteArray& pdf() const { return pdf_; }

    /// One frame or page, counted from 0, with square pixels. See `fullSize` for `shortSide`.
    [[nodiscard]] Outcome<cv::Mat> decode(int frame, int shortSide) const;

    /// Draws `area` of a PDF page as if the whole page were `pageWidth` pixels wide.
    [[nodiscard]] Outcome<cv::Mat> renderDetail(int page, int pageWidth, QRect area) const;

private:
    Outcome<> readHeader(const QString& path);
    [[nodiscard]] Outcome<PdfPage> pdfPage(int index) const;

    QByteArray bytes_;
    QByteArray pdf_;
    PdfPage firstPage_;
    bool isDicom_ = false;
    Image header_;
};

/// A document whose pixels are known to decode.
struct Examined {
    Image image;
    /// The first frame, as analysis reads it. Empty for a PDF.
    cv::Mat picture;
    std::optional<Field> field;
    std::optional<Document> pdf;

    /// The picture, or a PDF's first page, which takes a while to draw.
    [[nodiscard]] Outcome<cv::Mat> page() const;
};

/// Decodes the first frame, and tells from it what the header leaves open.
Outcome<Examined> examine(const Document& document);

/// Opens a file and examines it.
Outcome<Examined> examineFile(const QString& path);

} // namespace arcuate
