#pragma once

#include <QBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QScrollArea>

namespace arcuate {

/// Neutral and quiet, so that the images carry the colour.
struct Colours {
    QColor canvas;
    QColor window;
    QColor base;
    QColor raised;
    QColor line;
    QColor text;
    QColor faint;
    QColor accent;
    QColor selected;
    QColor caution;
};

/// Also for whatever stands on an image's black surround, in either theme.
constexpr Colours darkColours{.canvas{8, 9, 10},
                              .window{24, 26, 29},
                              .base{19, 21, 23},
                              .raised{38, 41, 46},
                              .line{56, 60, 67},
                              .text{228, 230, 234},
                              .faint{152, 158, 168},
                              .accent{86, 176, 250},
                              .selected{32, 58, 84},
                              .caution{242, 184, 92}};
constexpr Colours lightColours{.canvas{255, 255, 255},
                               .window{243, 244, 246},
                               .base{255, 255, 255},
                               .raised{229, 232, 236},
                               .line{198, 203, 211},
                               .text{24, 26, 30},
                               .faint{90, 96, 106},
                               .accent{12, 100, 172},
                               .selected{208, 227, 246},
                               .caution{158, 76, 0}};

enum class Theme : std::uint8_t { Dark, Light };

void applyTheme(Theme theme = Theme::Dark);
const Colours& colours();

/// It follows the theme.
QIcon icon(const QString& name);

/// The type scale.
enum class Text : std::uint8_t { Note, Body, Caution, Label, Heading, Figure };

/// Never reads its text as markup, so a patient's name stays text.
QLabel* makeLabel(Text style, const QString& text = {}, const char* objectName = "");
QLabel* makeLine(Text style, const QString& text = {}, const char* objectName = "");

/// One line that takes whatever room there is, and ends in an ellipsis if that is too little.
QLabel* makeCaption(const char* objectName);

/// Hidden while it is empty.
void showText(QLabel& label, const QString& text);

/// For a button or menu, which would take "&" for a keyboard accelerator.
QString literal(QString text);

/// Sets a property that the style sheet looks at.
void setLook(QWidget& widget, const char* property, bool on);

QScrollArea* makeScroller(QBoxLayout* column);

/// Makes a frame the pane beside the images: its body, above widgets that stay.
void layOutPane(QFrame& pane, QWidget* body, const QWidgetList& below);

} // namespace arcuate
