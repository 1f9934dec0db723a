#include "widgets/Theme.h"

#include "drawing/Typeface.h"

#include <QApplication>
#include <QFile>
#include <QScrollArea>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int bodySize = 13;

QString styleSheet() {
    QFile file(u":/theme.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : {std::pair("@canvas", colours::canvas),
                                       {"@window", colours::window},
                                       {"@raised", colours::raised},
                                       {"@line", colours::line},
                                       {"@text", colours::text},
                                       {"@faint", colours::faint},
                                       {"@accent", colours::accent},
                                       {"@caution", colours::caution}}) {
        sheet.replace(QLatin1StringView(name), colour.name());
    }
    return sheet;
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

} // namespace

void applyTheme() {
    QApplication::setStyle(u"Fusion"_s);
    QPalette palette(colours::text, colours::raised, colours::line, colours::canvas, colours::line, colours::text,
                     Qt::white, colours::window.darker(125), colours::window);
    palette.setColor(QPalette::AlternateBase, colours::window);
    palette.setColor(QPalette::Highlight, colours::selected);
    palette.setColor(QPalette::HighlightedText, colours::text);
    palette.setColor(QPalette::Accent, colours::accent);
    palette.setColor(QPalette::PlaceholderText, colours::faint);
    palette.setColor(QPalette::ToolTipBase, colours::raised);
    palette.setColor(QPalette::ToolTipText, colours::text);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, colours::faint.darker(150));
    }
    QApplication::setPalette(palette);
    QApplication::setFont(typeface(bodySize));
    QApplication::setWindowIcon(icon(u"arcuate"_s));
    qApp->setStyleSheet(styleSheet());
}

QIcon icon(const QString& name) {
    return QIcon(u":/icons/%1.svg"_s.arg(name));
}

QLabel* makeLabel(Text style, const QString& text, const char* objectName) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontOf(style));
    label->setWordWrap(true);
    label->setProperty("faint", style == Text::Note);
    label->setProperty("caution", style == Text::Caution);
    return label;
}

void layOutPane(QFrame& pane, QBoxLayout* column, const QWidgetList& below) {
    pane.setFrameShape(QFrame::StyledPanel);
    pane.setFixedWidth(312);
    column->setContentsMargins({});
    column->addStretch(1);
    auto* content = new QWidget;
    content->setLayout(column);
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(&pane);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(12);
    layout->addWidget(scroller, 1);
    for (QWidget* widget : below) {
        layout->addWidget(widget);
    }
    below.last()->setProperty("primary", true);
}

} // namespace arcuate
