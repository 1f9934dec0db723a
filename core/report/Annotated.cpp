#include "report/Annotated.h"

#include "drawing/Typeface.h"
#include "report/Figures.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QPainter>

#include <set>

namespace arcuate {

std::vector<Figure> markedFigures(const Signature& signature) {
    std::set<Figure> figures;
    for (std::size_t index = 0; index < signature.study.images.size(); ++index) {
        const Marks& marks = signature.reading.marksOn(signature.study.images[index]);
        if (marks.disc) {
            figures.insert({.index = index});
        }
        for (const Annotation& annotation : marks.annotations) {
            figures.insert({.index = index, .frame = annotation.frame});
        }
    }
    return {figures.begin(), figures.end()};
}

Outcome<cv::Mat> drawAnnotated(const Signature& signature, Figure figure, const Document& document) {
    constexpr int lettering = 24;
    constexpr int longestSide = 2000;
    return document.decode(figure.frame, documentSide).transform([&](const cv::Mat& rgb) {
        const Image& image = signature.study.images[figure.index];
        const QSize size =
            QSize(rgb.cols, rgb.rows).scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        QImage canvas(std::max(size.width(), documentSide), size.height() + (4 * lettering), QImage::Format_RGB32);
        canvas.fill(Qt::black);
        QPainter painter(&canvas);
        const QRectF imageRect(QPoint((canvas.width() - size.width()) / 2, 0), size);
        Picture(rgb).paint(painter, imageRect, imageRect, 1);
        paintMarks(painter, imageRect, image, figure.frame, signature.reading.marksOn(image), 3);

        painter.setFont(typeface(lettering, QFont::Medium));
        painter.setPen(Qt::white);
        const QString what = Wording::line(QStringList{Wording::captionOfFrame(image, figure.frame)} +
                                           (image.simulated ? QStringList{Wording::simulated()} : QStringList()));
        painter.drawText(QRect(lettering, size.height(), canvas.width(), 4 * lettering), Qt::AlignVCenter,
                         what + u'\n' + Wording::line({ReadingWording::signing(signature), Wording::researchUse()}));
        painter.end();
        return toMat(canvas);
    });
}

} // namespace arcuate
