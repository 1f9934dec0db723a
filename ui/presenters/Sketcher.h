#pragma once

#include "presenters/ReadingPresenter.h"

namespace arcuate {

enum class Tool : std::uint8_t { Hand, Arrow, Ellipse, Freehand, Text, Calliper, Outlines };

/// Turns presses and drags on an image into annotations and outlines.
class Sketcher : public QObject {
    Q_OBJECT

public:
    Sketcher(ReadingPresenter& reading, const CasePresenter& current);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);

    struct Press {
        Place place = Place::FullWidth;
        Point point;
        /// How near a line it has to be, in widths of the image.
        double reach = 0;
        std::function<bool(const Annotation&)> isOnText;
    };

    /// Whether it takes the drag that follows. If not, the image pans.
    bool press(const Press& press);
    void drag(Point point);
    void release();
    /// Whether a text was there to edit.
    bool editTextAt(const Press& press);

    /// Where a text stands, or is to stand.
    struct TextSpot {
        std::string image;
        Annotation annotation;
    };
    /// Empty text removes it.
    void setText(const TextSpot& spot, const QString& text);

    [[nodiscard]] bool canRemove() const;
    /// The selected annotation; or with the outline tool, the reader's outlines that were last touched.
    void remove();

    /// The reader's outlines, or else the model's if those show.
    [[nodiscard]] std::optional<Disc> discAt(Place place) const;
    [[nodiscard]] std::vector<Point> gripsAt(Place place) const;

Q_SIGNALS:
    /// The tool or the selection.
    void changed();
    void outlinesChanged();
    void wantsText(const TextSpot& spot);

private:
    using Move = std::function<void(Marks&, Point)>;

    [[nodiscard]] const Marks& marks() const { return reading_.reading().marksOn(image_); }
    [[nodiscard]] const Annotation* selected() const;
    [[nodiscard]] std::optional<std::size_t> annotationAt(const Press& press) const;
    bool turnTo(Place place);
    Move grabAnnotation(const Press& press);
    Move beginAnnotation(const Press& press, Annotation::Kind kind);
    [[nodiscard]] Move grabOutline(const Press& press) const;
    void followCase();

    ReadingPresenter& reading_;
    const CasePresenter& current_;
    Tool tool_ = Tool::Hand;
    /// Of the last press.
    Place place_ = Place::FullWidth;
    Image image_;
    int frame_ = 0;
    std::optional<std::size_t> selection_;
    /// Applied to the marks as they were at the press, once the hand has left its reach.
    Move move_;
    Marks before_;
    Press press_;
    bool moving_ = false;
    ReadingPresenter::Gesture gesture_;
};

} // namespace arcuate
