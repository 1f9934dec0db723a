#include "drawing/Overlays.h"
#include "drawing/Picture.h"
#include "support/Fixtures.h"

using namespace arcuate;

class DrawingTest : public QObject {
    Q_OBJECT

    static QImage blackCanvas() {
        QImage canvas(200, 100, QImage::Format_RGB32);
        canvas.fill(Qt::black);
        return canvas;
    }

    /// Orange in its top left quarter only.
    static QImage drawAsymmetric(const QRectF& imageRect, const Adjustments& adjustments = {}) {
        cv::Mat rgb = cv::Mat::zeros(1000, 2000, CV_8UC3);
        rgb(cv::Rect(0, 0, 1000, 500)).setTo(cv::Scalar(200, 100, 40));
        const Picture picture(rgb);
        QImage canvas = blackCanvas();
        QPainter painter(&canvas);
        picture.paint(painter, imageRect, canvas.rect(), 1, adjustments);
        painter.end();
        return canvas;
    }

private Q_SLOTS:
    void anAsymmetricPictureKeepsItsSideAtAnyZoom() {
        for (const double zoom : {1.0, 2.7, 10.0, 32.0}) {
            const QImage canvas = drawAsymmetric(Framing{.area = {200, 100}, .aspect = 2}.place({.zoom = zoom}));
            QCOMPARE(canvas.pixelColor(90, 40), QColor(200, 100, 40));
            QCOMPARE(canvas.pixelColor(110, 40), QColor(Qt::black));
            QCOMPARE(canvas.pixelColor(90, 60), QColor(Qt::black));
        }
    }

    void adjustmentsDoWhatTheySay() {
        const auto shown = [](const Adjustments& adjustments) {
            return drawAsymmetric({0, 0, 200, 100}, adjustments).pixelColor(10, 10);
        };
        QCOMPARE(shown({.redFree = true}), QColor(100, 100, 100));
        QCOMPARE(shown({.brightness = -1}), QColor(67, 33, 13));
        const QColor harder = shown({.contrast = 0.2});
        QVERIFY(harder.red() > 200 && harder.blue() < 40);
    }

    void attentionFallsOnItsOwnCell() {
        HeatMap map{.region = {.x = 0.5, .width = 0.5}, .columns = 5, .weights = std::vector<float>(25)};
        map.weights[8] = 1;
        QImage canvas = blackCanvas();
        QPainter painter(&canvas);
        paintOverlays(painter, canvas.rect(), {.attention = map}, {.opacity = 1}, 1);
        painter.end();
        QCOMPARE_GT(canvas.pixelColor(170, 30).blue(), 240);
        for (const QPoint elsewhere : {QPoint(130, 30), QPoint(170, 70), QPoint(130, 70), QPoint(70, 30)}) {
            QCOMPARE_LT(canvas.pixelColor(elsewhere).blue(), 5);
        }
    }

    void zoomingKeepsThePointUnderThePointer() {
        cv::RNG random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Framing framing{.area = {400, 300}, .aspect = random.uniform(0.7, 2.0)};
            const Viewport view =
                framing.clamped({.zoom = random.uniform(2.0, 8.0), .centre = {random.uniform(0.0, 1.0), 0.4}});
            const QPointF pointer(random.uniform(0, 400), random.uniform(0, 300));
            const auto underPointer = [&](const Viewport& each) {
                const QRectF image = framing.place(each);
                return QPointF((pointer.x() - image.x()) / image.width(), (pointer.y() - image.y()) / image.height());
            };
            const Viewport zoomed = framing.zoomed(view, random.uniform(1.0, 3.0), pointer);
            QCOMPARE_LT((underPointer(zoomed) - underPointer(view)).manhattanLength(), 1e-9);
            const QRectF panned = framing.place(framing.panned(view, {1e5, -1e5}));
            QVERIFY(panned.contains(QRectF(1, 1, 398, 298)));
        }
    }
};

QTEST_MAIN(DrawingTest)
#include "DrawingTest.moc"
