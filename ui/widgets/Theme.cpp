#include "widgets/Theme.h"

#include "drawing/Typeface.h"

#include <QApplication>
#include <QFile>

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

} // namespace arcuate
