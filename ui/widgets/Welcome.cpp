#include "widgets/Welcome.h"

#include "widgets/Commands.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace arcuate {

Welcome::Welcome(Session& session, const Actions& actions) {
    auto* mark = new QLabel;
    mark->setPixmap(icon(QStringLiteral("arcuate")).pixmap(88));
    QLabel* heading = makeLabel(Text::Heading);
    QLabel* hint = makeLabel(Text::Note, tr("Or drop files and folders here: DICOM, JPEG, PNG, TIFF or PDF.\n"
                                            "They are copied into a private archive on this computer."));

    auto* folder = buttonFor<QPushButton>(actions.openFolder, tr("Open study folder…"));
    folder->setIcon({});
    folder->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(folder);
    buttons->addWidget(buttonFor<QPushButton>(actions.openFiles, tr("Open files…")));
    buttons->addWidget(buttonFor<QPushButton>(actions.demo, tr("Try the demo")));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(18);
    layout->addStretch(2);
    layout->addWidget(mark);
    layout->addWidget(heading);
    layout->addLayout(buttons);
    layout->addWidget(hint);
    layout->addStretch(3);
    for (QLabel* label : {mark, heading, hint}) {
        label->setAlignment(Qt::AlignCenter);
    }

    const auto refresh = [heading, &session] {
        if (session.intake().isBusy()) {
            heading->setText(session.desk().inDemo() ? tr("Drawing the demo's cases…") : tr("Opening…"));
        } else {
            heading->setText(session.worklist().hasCases() ? tr("Choose a case, or open a study")
                                                           : tr("Open a study to begin"));
        }
    };
    follow(this, refresh, session.intake(), session.worklist());
}

} // namespace arcuate
