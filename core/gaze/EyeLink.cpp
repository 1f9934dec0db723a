#include "gaze/EyeLink.h"

#include "tables/Table.h"

#include <QCoreApplication>
#include <QRectF>
#include <QRegularExpression>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

/// Calibration reports can come before the first line that gives the format away.
constexpr qsizetype longestPreamble = 200'000;

/// Words lie between tabs and spaces, unless a spreadsheet has put its own separators and decimal commas there.
QStringList wordsOf(QString line) {
    static const QRegularExpression decimalComma(uR"re("(-?\d+),(\d+)")re"_s);
    static const QRegularExpression gap(uR"([\s;,"]+)"_s);
    if (line.contains(u'\t') || line.contains(u';')) {
        line.replace(u',', u'.');
    }
    return line.replace(decimalComma, uR"(\1.\2)"_s).split(gap, Qt::SkipEmptyParts);
}

class TrialReader {
    Q_DECLARE_TR_FUNCTIONS(TrialReader)

public:
    Outcome<> add(const QStringList& words, int lineNumber) {
        const QString& kind = words.first();
        if (kind == "MSG"_L1) {
            addMessage(words);
        } else if (kind == "EFIX"_L1) {
            return addFixation(words, lineNumber);
        } else if ((kind == "EVENTS"_L1 || kind == "SAMPLES"_L1) && words.value(1) == "HREF"_L1) {
            return fail(Fault::NoGazePositions,
                        tr("a conversion with edf2asc's gaze data, and not HREF,").toStdString());
        } else if (const auto time = parseNumber(kind), x = parseNumber(words.value(1)),
                   y = parseNumber(words.value(2));
                   time && x && y && recording_) {
            trial().samples.push_back({.place = placeOf(*x, *y), .timeMs = sinceStart(*time)});
        }
        recording_ = kind == "START"_L1 || (recording_ && kind != "END"_L1);
        return {};
    }

    Outcome<std::vector<Recording>> finish() {
        std::erase_if(trials_, [](const Recording& each) { return each.fixations.empty() && each.samples.empty(); });
        return trials_.empty() ? fail(Fault::NoFixationOnImage) : Outcome<std::vector<Recording>>(std::move(trials_));
    }

private:
    void addMessage(const QStringList& words) {
        if (const qsizetype at = words.indexOf("TRIALID"_L1); at >= 0) {
            // Experiments reuse an identifier for a repeated trial.
            const QString name = words.sliced(at + 1).join(u' ');
            const int uses = ++uses_[name];
            trials_.push_back({.name = uses == 1 ? name : u"%1 (%2)"_s.arg(name, QString::number(uses))});
            startMs_.reset();
            eye_.clear();
        }
        static const QRegularExpression coordinates(u"(DISPLAY|GAZE)_COORDS"_s);
        if (const qsizetype at = words.indexOf(coordinates); at >= 0 && words.size() >= at + 5) {
            const auto edge = [&](int fromEnd) { return parseNumber(words[words.size() - fromEnd]).value_or(0); };
            // Both ends are inside the screen.
            screen_ = QRectF(QPointF(edge(4), edge(3)), QPointF(edge(2) + 1, edge(1) + 1));
        }
    }

    /// EFIX eye start end duration x y pupil
    Outcome<> addFixation(const QStringList& words, int lineNumber) {
        const auto start = parseNumber(words.value(2));
        const auto duration = parseNumber(words.value(4));
        if (!start || !(duration >= 0.0) || words.size() < 7) {
            return fail(Fault::BadCell, lineNumber, "EFIX", words.sliced(1).join(u' ').toStdString(),
                        tr("an eye, start, end, duration, x and y").toStdString());
        }
        eye_ = eye_.isEmpty() ? words[1] : eye_;
        if (const auto x = parseNumber(words[5]), y = parseNumber(words[6]); x && y && words[1] == eye_) {
            trial().fixations.push_back(
                {.place = placeOf(*x, *y), .startMs = sinceStart(*start), .durationMs = duration.value_or(0)});
        }
        return {};
    }

    Recording& trial() {
        trials_.back().frame = Frame::ScreenPixels;
        trials_.back().screen = screen_.isEmpty() ? std::nullopt : std::optional(screen_.size().toSize());
        return trials_.back();
    }

    [[nodiscard]] Point placeOf(double x, double y) const { return {.x = x - screen_.x(), .y = y - screen_.y()}; }

    double sinceStart(double timeMs) { return timeMs - startMs_.emplace(startMs_.value_or(timeMs)); }

    std::vector<Recording> trials_{1};
    QHash<QString, int> uses_;
    QRectF screen_;
    bool recording_ = false;
    std::optional<double> startMs_;
    QString eye_;
};

} // namespace

bool isEyeLink(const QString& text) {
    static const QRegularExpression telltale(
        uR"((*ANYCRLF)^"?(\*\* CONVERTED FROM|EFIX\W+[LR]\b|MSG\W+\d+.*_COORDS))"_s,
        QRegularExpression::MultilineOption);
    return QStringView(text).left(longestPreamble).contains(telltale);
}

Outcome<std::vector<Recording>> parseEyeLink(const QString& text) {
    // Samples are nearly all of a file, and are needed only where the tracker's own fixations were left out.
    const bool hasFixations = text.contains("EFIX"_L1);
    TrialReader reader;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(text, text.contains(u'\n') ? u'\n' : u'\r')) {
        ++lineNumber;
        if (line.isEmpty() || (hasFixations && line.front().isDigit())) {
            continue;
        }
        const QStringList words = wordsOf(line.toString());
        if (words.isEmpty() || (hasFixations && words.first().front().isDigit())) {
            continue;
        }
        if (const auto added = reader.add(words, lineNumber); !added) {
            return std::unexpected(added.error());
        }
    }
    return reader.finish();
}

} // namespace arcuate
