#include "widgets/Notice.h"

#include "widgets/Actions.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace arcuate {

Notice::Notice(QAction* action, const QString& actionText) : label_(makeLabel(Text::Body, {}, "noticeText")) {
    setObjectName("notice");
    label_->setMinimumWidth(1);
    auto* close = new QToolButton;
    close->setIcon(icon(QStringLiteral("close")));
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, [this] {
        setText({});
        Q_EMIT dismissed();
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 4);
    layout->addWidget(label_, 1);
    if (action != nullptr) {
        layout->addWidget(buttonFor<QPushButton>(action, actionText));
    }
    layout->addWidget(close);
    hide();
}

void Notice::setText(const QString& text) {
    label_->setText(text);
    setVisible(!text.isEmpty());
}

} // namespace arcuate
