#include "widgets/SearchDialog.h"

#include "widgets/Actions.h"
#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QDate>
#include <QGridLayout>

namespace arcuate {

SearchDialog::SearchDialog(Desk& desk, Intake& intake, std::optional<Patient> patient, QWidget* parent)
    : ListDialog(patient ? tr("This patient's other visits") : tr("Search the PACS"),
                 {tr("Patient"), tr("ID"), tr("Born"), tr("Examined"), tr("Study"), tr("Objects"), tr("Note")},
                 {1040, 560}, parent),
      intake_(intake), servers_(desk.profile().servers()), patient_(std::move(patient)), enquiry_(desk, nullptr),
      retrieve_(addButton(tr("&Retrieve"), [this] { retrieve(); })) {
    retrieve_->setProperty("primary", true);
    addAbove(makeControls());
    table().setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(&table(), &QTreeWidget::itemSelectionChanged, this, [this] { retrieve_->setEnabled(chosenRow() >= 0); });
    connect(&table(), &QTreeWidget::itemActivated, retrieve_, &QPushButton::click);
    follow(this, [this] { showMatches(); }, enquiry_);
    id_->setFocus();
    if (patient_) {
        id_->setText(QString::fromStdString(patient_->id));
        search();
    }
}

QLayout* SearchDialog::makeControls() {
    for (const Node& node : servers_) {
        server_->addItem(QString::fromStdString(node.name));
    }
    for (const auto& [words, days] : {std::pair(tr("Any date"), 0),
                                      {tr("Today"), 1},
                                      {tr("Last 7 days"), 7},
                                      {tr("Last 30 days"), 30},
                                      {tr("Last 12 months"), 365}}) {
        period_->addItem(words, days);
    }
    name_->setPlaceholderText(tr("Family, Given"));
    search_ = makeButton(tr("Search"), this, [this] { enquiry_.isBusy() ? enquiry_.cancel() : search(); });
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    int column = 0;
    for (const auto& [label, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Server"), server_},
                                                             {tr("Patient ID"), id_},
                                                             {tr("Name"), name_},
                                                             {tr("Accession number"), accession_},
                                                             {tr("Examined"), period_}}) {
        control->setAccessibleName(label);
        grid->addWidget(makeLine(Text::Note, label), 0, column);
        grid->addWidget(control, 1, column++);
        if (const auto* field = qobject_cast<QLineEdit*>(control)) {
            connect(field, &QLineEdit::returnPressed, this, &SearchDialog::search);
        }
    }
    grid->addWidget(search_, 1, column);
    return grid;
}

void SearchDialog::search() {
    const auto typed = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    StudyQuery query{.patientId = typed(id_), .name = typed(name_), .accession = typed(accession_)};
    if (const int days = period_->currentData().toInt(); days > 0) {
        query.from = QDate::currentDate().addDays(1 - days).toStdSysDays();
    }
    enquiry_.search(servers_.at(server_->currentIndex()), query);
}

QString SearchDialog::remarkOn(const PacsEnquiry::Match& match) const {
    if (patient_ && !match.study.isOf(*patient_)) {
        return tr("Other patient details");
    }
    if (!match.study.mayBeOfEyes()) {
        return tr("Not of the eyes");
    }
    if (match.isWhollyHere()) {
        return tr("In the archive");
    }
    return match.inArchive > 0 ? tr("%1 in the archive").arg(match.inArchive) : QString();
}

void SearchDialog::showMatches() {
    QList<QStringList> rows;
    for (const PacsEnquiry::Match& match : enquiry_.matches()) {
        const RemoteStudy& study = match.study;
        const Patient& who = study.visit.patient;
        rows.append({Wording::personName(who.name), QString::fromStdString(who.id),
                     who.birthDate.transform(Wording::date).value_or(QString()),
                     study.visit.date.transform(Wording::date).value_or(QString()),
                     QString::fromStdString(study.modalityList() + "  " + study.description).trimmed(),
                     study.objects ? QString::number(*study.objects) : QString(), remarkOn(match)});
    }
    setRows(rows);
    if (!rows.isEmpty()) {
        table().setFocus();
        table().setCurrentItem(table().topLevelItem(0));
    }
    // Only what is beyond doubt this patient's is chosen for them.
    for (int row = 0; patient_ && row < rows.size(); ++row) {
        const PacsEnquiry::Match& match = enquiry_.matches()[row];
        table().topLevelItem(row)->setSelected(match.study.isOf(*patient_) && match.study.mayBeOfEyes() &&
                                               !match.isWhollyHere());
    }
    setNews(enquiry_.status(), enquiry_.hasProblem());
    search_->setText(enquiry_.isBusy() ? tr("Stop") : tr("Search"));
    retrieve_->setEnabled(chosenRow() >= 0);
}

void SearchDialog::retrieve() {
    std::vector<RemoteStudy> studies;
    for (int row = 0; row < table().topLevelItemCount(); ++row) {
        if (table().topLevelItem(row)->isSelected()) {
            studies.push_back(enquiry_.matches().at(row).study);
        }
    }
    intake_.retrieve(enquiry_.node(), studies, !patient_);
    accept();
}

} // namespace arcuate
