#include "widgets/ModelCardDialog.h"

#include "drawing/Typeface.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace arcuate {
namespace {

constexpr int pictureWidth = 800;

/// Markdown leaves these to the viewer, and Qt's defaults are cramped.
void tidy(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colours().line);
            format.setCellPadding(5);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(18);
            cursor.setBlockFormat(format);
        }
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
            picture.setName(QStringLiteral(":/docs/") + picture.name());
            picture.setWidth(pictureWidth);
            cursor.setCharFormat(picture);
        }
    }
}

} // namespace

ModelCardDialog::ModelCardDialog(const ModelCard& card, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Model card"));
    resize(900, 680);
    QLabel* own = makeLabel(Text::Caution, card.own(), "ownModel");
    auto* page = new QTextBrowser;
    page->setOpenLinks(false);
    page->setFont(typeface(14));
    page->document()->setDocumentMargin(18);
    page->setMarkdown(card.shipped());
    tidy(*page->document());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(own);
    layout->addWidget(page, 1);
    layout->addWidget(buttons);
    own->setVisible(!card.own().isEmpty());
}

} // namespace arcuate
