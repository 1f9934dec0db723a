#include "widgets/ReportDialog.h"

#include "widgets/Actions.h"
#include "widgets/FormDialog.h"
#include "wording/Wording.h"
#include "workflow/Reports.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

namespace arcuate {
namespace {

constexpr int pageWidth = 820;

} // namespace

ReportDialog::ReportDialog(Desk& desk, Exports& exports, QWidget* parent)
    : QDialog(parent), desk_(desk), exports_(exports), reports_(exports.reports()),
      progress_(makeLabel(Text::Note, {}, "previewProgress")) {
    setWindowTitle(tr("Report"));
    resize(pageWidth + 70, qRound(0.9 * screen()->availableSize().height()));
    versions_->setAccessibleName(tr("Version"));
    for (const ReportSource& report : reports_) {
        versions_->addItem(report.title);
    }
    connect(versions_, &QComboBox::currentIndexChanged, this, &ReportDialog::draw);
    connect(&desk, &Desk::profileChanged, this, &ReportDialog::draw);
    connect(this, &QDialog::finished, &exports, &Exports::endPreview);

    auto* bar = new QHBoxLayout;
    bar->addWidget(versions_, 1);
    const auto addButton = [&](const QString& text, const std::function<void()>& work) {
        QPushButton* button = makeButton(text, this, work);
        bar->addWidget(button);
        return button;
    };
    addButton(tr("&Letterhead…"), [this] { askForStationery(desk_, this); });
    addButton(tr("&Print…"), [this] { print(); });
    QPushButton* save = addButton(tr("&Save PDF…"), [this] {
        chooseFileToSave(this, tr("Export the report"), chosen().fileName, [this](const QString& path) {
            exports_.save(chosen(), path);
            accept();
        });
    });
    save->setProperty("primary", true);
    save->setDefault(true);
    addButton(tr("Close"), [this] { reject(); });

    pages_->setSpacing(14);
    auto* column = new QVBoxLayout;
    column->addWidget(progress_);
    column->addLayout(pages_);
    QScrollArea* scroller = makeScroller(column);
    scroller->setAccessibleName(tr("Pages"));
    scroller->setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(scroller, 1);
    scroller->setFocus();
    draw();
}

void ReportDialog::draw() {
    qDeleteAll(findChildren<QLabel*>("page"));
    showText(*progress_, tr("Drawing the pages…"));
    exports_.preview(chosen(), qRound(pageWidth * devicePixelRatioF()),
                     [dialog = QPointer(this)](const Outcome<QImage>& page) {
                         if (dialog) {
                             dialog->takePage(page);
                         }
                     });
}

void ReportDialog::takePage(const Outcome<QImage>& page) {
    showText(*progress_, page ? QString() : Wording::describe(page.error()));
    if (page) {
        QPixmap pixmap = QPixmap::fromImage(*page);
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        QLabel* label = makeLine(Text::Body, {}, "page");
        label->setAccessibleName(tr("Page %1").arg(pages_->count() + 1));
        label->setPixmap(pixmap);
        pages_->addWidget(label, 0, Qt::AlignHCenter);
    }
}

void ReportDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(paperOf(desk_.profile()));
    // The pages have margins of their own.
    printer->setFullPage(true);
    // A print queue is seen by others, so the job does not name the patient.
    printer->setDocName(QStringLiteral("Arcuate"));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] {
        exports_.print(chosen(), printer);
        accept();
    });
    openAndForget(dialog);
}

void askForStationery(Desk& desk, QWidget* parent) {
    const Profile& profile = desk.profile();
    auto* dialog = new FormDialog(ReportDialog::tr("Letterhead and paper"), ReportDialog::tr("Save"), parent);
    auto* text = dialog->add(new QPlainTextEdit(profile[Setting::Letterhead]), ReportDialog::tr("Letterhead"));
    text->setPlaceholderText(ReportDialog::tr("The clinic's name, then its address and telephone"));
    text->setTabChangesFocus(true);
    text->setFocus();
    text->setFixedHeight(130);
    dialog->require([text] {
        const QString typed = text->toPlainText().trimmed();
        return typed.count(u'\n') < Stationery::mostLines && typed.size() <= Stationery::mostLetters
                   ? QString()
                   : ReportDialog::tr("A letterhead has room for %1 lines and %2 characters.")
                         .arg(Stationery::mostLines)
                         .arg(Stationery::mostLetters);
    });

    QCheckBox* hasLogo = dialog->addSwitch(ReportDialog::tr("Print a logo"), !profile[Setting::Logo].isEmpty());
    auto* choose = dialog->add(new QPushButton(ReportDialog::tr("Choose a picture…")), ReportDialog::tr("Logo"));
    choose->setAutoDefault(false);
    const auto logo = std::make_shared<QString>();
    QObject::connect(choose, &QPushButton::clicked, dialog, [=] {
        chooseFile(dialog, ReportDialog::tr("Logo"), QFileDialog::ExistingFile, [=](const QString& path) {
            *logo = path;
            choose->setText(literal(QFileInfo(path).fileName()));
            hasLogo->setChecked(true);
        });
    });

    auto* paper = dialog->add(new QComboBox, ReportDialog::tr("Paper"));
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter}) {
        paper->addItem(QPageSize::name(size), QPageSize::key(size));
    }
    paper->setCurrentIndex(paper->findData(paperOf(profile).key()));
    dialog->addWords(ReportDialog::tr("Reports that are already signed stay as they are."), Text::Note);

    dialog->ask([=, &desk](const Desk::Done& done) {
        desk.changeProfile(
            [letterhead = text->toPlainText().trimmed(), size = paper->currentData().toString(), path = *logo,
             wanted = hasLogo->isChecked()](const Workspace& workspace) {
                return (wanted && path.isEmpty() ? Outcome<>() : setLogo(workspace, wanted ? path : QString()))
                    .and_then([&] {
                        return workspace.write([&](WriteTransaction& records) {
                            changeSetting(records, Setting::Letterhead, letterhead);
                            changeSetting(records, Setting::Paper, size);
                        });
                    });
            },
            done);
    });
}

} // namespace arcuate
