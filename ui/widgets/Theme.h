#pragma once

#include <QBoxLayout>
#include <QColor>
#include <QIcon>
#include <QLabel>

namespace arcuate {

/// Dark, neutral and quiet, so that the images carry the colour.
namespace colours {
constexpr QColor canvas(8, 9, 10);
constexpr QColor window(24, 26, 29);
constexpr QColor raised(38, 41, 46);
constexpr QColor line(56, 60, 67);
constexpr QColor text(228, 230, 234);
constexpr QColor faint(152, 158, 168);
constexpr QColor accent(86, 176, 250);
constexpr QColor selected(32, 58, 84);
constexpr QColor caution(242, 184, 92);
} // namespace colours

void applyTheme();

QIcon icon(const QString& name);

/// The type scale.
enum class Text : std::uint8_t { Note, Body, Caution, Label, Heading, Figure };

/// Never reads its text as markup, so a patient's name stays text.
QLabel* makeLabel(Text style, const QString& text = {}, const char* objectName = "");

/// Makes a frame the pane beside the images: a column that scrolls, above widgets that stay. The last is its main
/// button.
void layOutPane(QFrame& pane, QBoxLayout* column, const QWidgetList& below);

} // namespace arcuate
