#include "presenters/Sketcher.h"

#include "clinical/Outlines.h"

namespace arcuate {
namespace {

/// A handle on every eighth of an outline.
std::vector<Point> gripsOf(const Outline& outline) {
    const Outline even = outline.empty() ? outline : pulled(outline, outline.front(), outline.front());
    return even | std::views::stride(std::max(1Z, std::ssize(even) / 8)) | std::ranges::to<std::vector>();
}

double distanceToOutline(Point point, Outline outline, double aspect) {
    if (outline.empty()) {
        return 1;
    }
    outline.push_back(outline.front());
    return distance(point, outline, aspect);
}

/// Never so thin that it has no inside.
Outline ellipseBetween(Point from, Point to, double least) {
    const Region box = bounds({from, to});
    return ellipseIn(Region::around(box.centre(), std::max(box.width, least), std::max(box.height, least)));
}

} // namespace

Sketcher::Sketcher(ReadingPresenter& reading, const CasePresenter& current) : reading_(reading), current_(current) {
    connect(&current, &CasePresenter::changed, this, &Sketcher::followCase);
    connect(&reading, &ReadingPresenter::changed, this, [this] {
        Q_EMIT outlinesChanged();
        if (!reading_.isEditable() && tool_ != Tool::Hand) {
            setTool(Tool::Hand);
        }
    });
}

void Sketcher::followCase() {
    const Image* shown = current_.imageAt(place_);
    if (shown == nullptr || shown->hash != image_.hash || current_.at(place_).frame != frame_) {
        image_ = {};
        selection_.reset();
        move_ = {};
    }
}

void Sketcher::setTool(Tool tool) {
    tool_ = tool;
    selection_.reset();
    Q_EMIT changed();
}

const Annotation* Sketcher::selected() const {
    const std::vector<Annotation>& all = marks().annotations;
    return selection_ && *selection_ < all.size() && all[*selection_].frame == frame_ ? &all[*selection_] : nullptr;
}

std::optional<std::size_t> Sketcher::annotationAt(const Press& press) const {
    const std::vector<Annotation>& all = marks().annotations;
    for (std::size_t index = all.size(); index-- > 0;) {
        const Annotation& each = all[index];
        const auto isNear = [&](Point grip) { return distance(press.point, grip, image_.aspect()) <= press.reach; };
        const bool near = distance(press.point, each.path(), image_.aspect()) <= press.reach ||
                          (index == selection_ && std::ranges::any_of(each.points, isNear));
        if (each.frame == frame_ && (near || (each.kind == Annotation::Kind::Text && press.isOnText(each)))) {
            return index;
        }
    }
    return std::nullopt;
}

bool Sketcher::turnTo(Place place) {
    const Image* image = current_.imageAt(place);
    if (image == nullptr || !reading_.isEditable() || !current_.display().annotations) {
        return false;
    }
    if (image->hash != image_.hash) {
        selection_.reset();
    }
    place_ = place;
    image_ = *image;
    frame_ = current_.at(place).frame;
    return true;
}

bool Sketcher::press(const Press& press) {
    move_ = {};
    if (!turnTo(press.place) || !Region().contains(press.point)) {
        return false;
    }
    press_ = press;
    before_ = marks();
    moving_ = false;
    gesture_ = reading_.newGesture();
    switch (tool_) {
    case Tool::Hand: move_ = grabAnnotation(press); break;
    case Tool::Arrow: move_ = beginAnnotation(press, Annotation::Kind::Arrow); break;
    case Tool::Ellipse: move_ = beginAnnotation(press, Annotation::Kind::Ellipse); break;
    case Tool::Freehand: move_ = beginAnnotation(press, Annotation::Kind::Freehand); break;
    case Tool::Calliper: move_ = beginAnnotation(press, Annotation::Kind::Calliper); break;
    case Tool::Outlines: move_ = grabOutline(press); break;
    case Tool::Text:
        if (!editTextAt(press)) {
            Q_EMIT wantsText({image_.hash, {.kind = Annotation::Kind::Text, .frame = frame_, .points = {press.point}}});
        }
        return true;
    }
    Q_EMIT changed();
    return static_cast<bool>(move_);
}

Sketcher::Move Sketcher::grabAnnotation(const Press& press) {
    selection_ = annotationAt(press);
    if (!selection_) {
        return {};
    }
    const std::size_t index = *selection_;
    const Annotation& annotation = before_.annotations[index];
    const auto end = std::ranges::find_if(
        annotation.points, [&](Point point) { return distance(point, press.point, image_.aspect()) <= press.reach; });
    if (annotation.kind != Annotation::Kind::Freehand && end != annotation.points.end()) {
        return [index, grip = end - annotation.points.begin()](Marks& marks, Point to) {
            marks.annotations[index].points[grip] = to;
        };
    }
    return [index, from = press.point](Marks& marks, Point to) {
        marks.annotations[index].points = moved(marks.annotations[index].points, from, to);
    };
}

Sketcher::Move Sketcher::beginAnnotation(const Press& press, Annotation::Kind kind) {
    selection_ = before_.annotations.size();
    return [annotation = Annotation{.kind = kind, .frame = frame_, .points = {press.point}}](Marks& marks,
                                                                                             Point to) mutable {
        if (annotation.kind != Annotation::Kind::Freehand) {
            annotation.points.resize(1);
        }
        annotation.points.push_back(to);
        marks.annotations.push_back(annotation);
    };
}

Sketcher::Move Sketcher::grabOutline(const Press& press) const {
    if (image_.kind != ImageKind::Fundus || frame_ != 0) {
        return {};
    }
    const Point from = press.point;
    const std::optional<Disc> shown = discAt(press.place);
    if (!shown) {
        return [from, least = press.reach](Marks& marks, Point to) {
            marks.disc = Disc{.margin = ellipseBetween(from, to, least)};
        };
    }
    const auto reshaping = [start = *shown](const std::function<void(Disc&, Point)>& change) -> Move {
        return [start, change](Marks& marks, Point to) {
            Disc disc = start;
            change(disc, to);
            marks.disc = withCupInside(disc);
        };
    };
    const double toMargin = distanceToOutline(from, shown->margin, image_.aspect());
    const double toCup = distanceToOutline(from, shown->cup, image_.aspect());
    if (std::min(toMargin, toCup) <= press.reach) {
        return reshaping([from, part = toCup <= toMargin ? &Disc::cup : &Disc::margin](Disc& disc, Point to) {
            disc.*part = pulled(disc.*part, from, to);
        });
    }
    // A new cup is dragged out from its box's corner, which may lie beyond the margin.
    if (!encloses(ellipseIn(bounds(shown->margin).scaled(shown->cup.empty() ? 1.45 : 1)), from)) {
        return {};
    }
    if (shown->cup.empty()) {
        return reshaping(
            [from, least = press.reach](Disc& disc, Point to) { disc.cup = ellipseBetween(from, to, least); });
    }
    return reshaping([from, both = !encloses(shown->cup, from)](Disc& disc, Point to) {
        disc.cup = moved(disc.cup, from, to);
        disc.margin = both ? moved(disc.margin, from, to) : disc.margin;
    });
}

void Sketcher::drag(Point point) {
    // A click that trembles draws nothing, and confirms no outline.
    moving_ = moving_ || (move_ && distance(point, press_.point, image_.aspect()) > press_.reach / 2);
    if (move_ && moving_) {
        Marks next = before_;
        move_(next, {.x = std::clamp(point.x, 0.0, 1.0), .y = std::clamp(point.y, 0.0, 1.0)});
        reading_.edit([&](Reading& reading) { reading.marks[image_.hash] = next; }, gesture_);
    }
}

void Sketcher::release() {
    if (std::exchange(move_, {}) && moving_) {
        reading_.autosaver().flush();
        Q_EMIT changed();
    }
}

bool Sketcher::editTextAt(const Press& press) {
    selection_ = turnTo(press.place) ? annotationAt(press) : std::nullopt;
    const Annotation* found = selected();
    if (found == nullptr || found->kind != Annotation::Kind::Text) {
        return false;
    }
    move_ = {};
    Q_EMIT wantsText({image_.hash, *found});
    return true;
}

void Sketcher::setText(const TextSpot& spot, const QString& text) {
    if (!std::ranges::contains(reading_.file().study.images, spot.image, &Image::hash)) {
        return;
    }
    reading_.edit([&](Reading& reading) {
        std::vector<Annotation>& all = reading.marks[spot.image].annotations;
        std::erase(all, spot.annotation);
        if (!text.trimmed().isEmpty()) {
            all.push_back(spot.annotation);
            all.back().text = text.simplified().toStdString();
        }
    });
    setTool(Tool::Hand);
}

bool Sketcher::canRemove() const {
    return reading_.isEditable() && current_.display().annotations &&
           (tool_ == Tool::Outlines ? marks().disc.has_value() : selected() != nullptr);
}

void Sketcher::remove() {
    if (canRemove()) {
        reading_.edit([this](Reading& reading) {
            Marks& own = reading.marks[image_.hash];
            if (const auto index = std::exchange(selection_, std::nullopt); index && tool_ != Tool::Outlines) {
                own.annotations.erase(own.annotations.begin() + static_cast<std::ptrdiff_t>(*index));
            } else {
                own.disc.reset();
            }
        });
    }
}

std::optional<Disc> Sketcher::discAt(Place place) const {
    const Image* image = current_.imageAt(place);
    if (image == nullptr || current_.at(place).frame != 0) {
        return std::nullopt;
    }
    const Result* result = current_.resultAt(place);
    return reading_.reading().marksOn(*image).disc.or_else(
        [&] { return result != nullptr ? result->disc : std::nullopt; });
}

std::vector<Point> Sketcher::gripsAt(Place place) const {
    if (const std::optional<Disc> disc = discAt(place); tool_ == Tool::Outlines && disc) {
        std::vector<Point> grips = gripsOf(disc->margin);
        grips.append_range(gripsOf(disc->cup));
        return grips;
    }
    const Annotation* chosen = place == place_ && tool_ == Tool::Hand && reading_.isEditable() ? selected() : nullptr;
    return chosen == nullptr ? std::vector<Point>() : std::vector{chosen->points.front(), chosen->points.back()};
}

} // namespace arcuate
