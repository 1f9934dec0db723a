#include "widgets/Theme.h"

#include "drawing/Typeface.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int bodySize = 13;

Theme& themeInUse() {
    static Theme theme = Theme::Dark;
    return theme;
}

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString styleSheet() {
    QString sheet = QString::fromUtf8(resource(u":/theme.qss"_s));
    const Colours& now = colours();
    for (const auto& [name, colour] : {std::pair("@canvas", now.canvas),
                                       {"@window", now.window},
                                       {"@base", now.base},
                                       {"@raised", now.raised},
                                       {"@line", now.line},
                                       {"@text", now.text},
                                       {"@faint", now.faint},
                                       {"@accent", now.accent},
                                       {"@selected", now.selected},
                                       {"@caution", now.caution}}) {
        sheet.replace(QLatin1StringView(name), colour.name());
    }
    const bool dark = themeInUse() == Theme::Dark;
    // The style draws a file dialog's icons dark.
    return sheet.replace("@theme"_L1, dark ? "dark"_L1 : "light"_L1)
        .replace("@pale"_L1, (dark ? now.faint : now.raised).name());
}

QFont fontOf(Text style) {
    switch (style) {
    case Text::Note: return typeface(12);
    case Text::Label: return typeface(bodySize, QFont::DemiBold);
    case Text::Heading: return typeface(19, QFont::DemiBold);
    case Text::Figure: return typeface(32, QFont::DemiBold);
    default: return typeface(bodySize);
    }
}

class Caption : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width() - 8));
    }
};

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? colours().line : colours().text;
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(svg_); }

private:
    QByteArray svg_;
};

} // namespace

const Colours& colours() {
    return themeInUse() == Theme::Dark ? darkColours : lightColours;
}

void applyTheme(Theme theme) {
    themeInUse() = theme;
    const Colours& now = colours();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(u"Fusion"_s);
        QApplication::setFont(typeface(bodySize));
        QApplication::setWindowIcon(icon(u"arcuate"_s));
    }
    QPalette palette(now.text, now.raised, now.line, now.canvas, now.line, now.text, Qt::white, now.base, now.window);
    palette.setColor(QPalette::AlternateBase, now.window);
    palette.setColor(QPalette::Highlight, now.selected);
    palette.setColor(QPalette::HighlightedText, now.text);
    palette.setColor(QPalette::Accent, now.accent);
    palette.setColor(QPalette::Link, now.accent);
    palette.setColor(QPalette::PlaceholderText, now.faint);
    palette.setColor(QPalette::ToolTipBase, now.raised);
    palette.setColor(QPalette::ToolTipText, now.text);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, now.faint.darker(theme == Theme::Dark ? 135 : 70));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet());
}

QIcon icon(const QString& name) {
    return QIcon(new ThemedIcon(resource(u":/icons/%1.svg"_s.arg(name))));
}

QLabel* makeLabel(Text style, const QString& text, const char* objectName) {
    QLabel* label = makeLine(style, text, objectName);
    label->setWordWrap(true);
    return label;
}

QLabel* makeLine(Text style, const QString& text, const char* objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontOf(style));
    label->setProperty("faint", style == Text::Note);
    label->setProperty("caution", style == Text::Caution);
    return label;
}

QLabel* makeCaption(const char* objectName) {
    auto* label = new Caption;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setFont(fontOf(Text::Label));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

QString literal(QString text) {
    return text.replace(u'&', u"&&"_s);
}

void setLook(QWidget& widget, const char* property, bool on) {
    if (widget.property(property).toBool() != on) {
        widget.setProperty(property, on);
        widget.style()->polish(&widget);
        widget.update();
    }
}

QScrollArea* makeScroller(QBoxLayout* column) {
    column->setContentsMargins({});
    column->addStretch();
    auto* content = new QWidget;
    content->setLayout(column);
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

void layOutPane(QFrame& pane, QWidget* body, const QWidgetList& below) {
    pane.setFrameShape(QFrame::StyledPanel);
    pane.setMinimumWidth(340);
    auto* layout = new QVBoxLayout(&pane);
    layout->setContentsMargins(14, 8, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(body, 1);
    for (QWidget* widget : below) {
        layout->addWidget(widget);
    }
}

} // namespace arcuate
