#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "widgets/ListDialog.h"
#include "widgets/NetworkSetUp.h"
#include "widgets/SearchDialog.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QCheckBox>
#include <QComboBox>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(PacsCommands)
};

void askToSend(Session& session, QWidget* window) {
    const CaseFile& file = session.reading().file();
    const std::vector<Node> servers = session.desk().profile().servers();
    auto* dialog = new FormDialog(Words::tr("Send the signed report"), Words::tr("Send"), window);
    dialog->addWords(Wording::caseName(file.study), Text::Heading);
    dialog->addWords(Wording::line(Wording::visitFacts(file.study.visit())), Text::Note);
    for (const Signature* signature : reportsToSend(file)) {
        dialog->addWords(ReadingWording::signing(*signature));
    }
    auto* server = dialog->add(new QComboBox, Words::tr("Server"));
    for (const Node& node : servers) {
        server->addItem(QString::fromStdString(node.name));
    }
    server->setCurrentIndex(
        static_cast<int>(std::ranges::max_element(servers, {}, &Node::getsSignedReports) - servers.begin()));
    const QCheckBox* afresh = dialog->addSwitch(Words::tr("Even what has arrived there before"));
    dialog->ask([=, &session, id = file.id](const Desk::Done& done) {
        session.courier().send(id, servers.at(server->currentIndex()).id, afresh->isChecked(), done);
    });
}

QStringList rowOf(const Dispatch& dispatch, const WorklistModel& worklist) {
    const CaseSummary* summary = worklist.find(dispatch.caseId);
    return {summary != nullptr ? Wording::caseName(summary->patient, summary->fileName) : QString(),
            QString::fromStdString(dispatch.nodeName), ReadingWording::describe(dispatch.state),
            ReadingWording::moment(dispatch.at), QString::number(dispatch.attempts)};
}

void showQueue(Session& session, QWidget* window) {
    Courier& courier = session.courier();
    auto* dialog = new ListDialog(
        Words::tr("Reports to servers"),
        {Words::tr("Patient"), Words::tr("Server"), Words::tr("State"), Words::tr("Time"), Words::tr("Tries")},
        {820, 440}, window);
    const auto shown = std::make_shared<std::vector<Dispatch>>();
    const auto chosen = [=] {
        return dialog->chosenRow() < 0 ? Dispatch{.state = Delivery::Sent} : shown->at(dialog->chosenRow());
    };
    QPushButton* retry = dialog->addButton(Words::tr("&Try now"), [=, &courier] { courier.retry(chosen()); });
    QPushButton* withdraw = dialog->addButton(Words::tr("&Do not send"), [=, &courier] { courier.withdraw(chosen()); });
    const auto followChoice = [=] {
        retry->setEnabled(chosen().state != Delivery::Sent);
        withdraw->setEnabled(retry->isEnabled());
        dialog->setNews(shown->empty() ? Words::tr("No report has been queued.")
                                       : QString::fromStdString(chosen().problem),
                        !shown->empty());
    };
    QObject::connect(&dialog->table(), &QTreeWidget::itemSelectionChanged, dialog, followChoice);
    follow(
        dialog,
        [=, &session, &courier] {
            const std::int64_t id = chosen().id;
            dialog->setRows({});
            *shown = courier.dispatches();
            std::ranges::sort(*shown, {},
                              [](const Dispatch& each) { return std::pair(each.state == Delivery::Sent, -each.id); });
            dialog->setRows(*shown | std::views::transform([&](const Dispatch& each) {
                return rowOf(each, session.worklist());
            }) | std::ranges::to<QList<QStringList>>());
            // The buttons must never slip over to another patient's report.
            const auto same = id == 0 ? shown->begin() : std::ranges::find(*shown, id, &Dispatch::id);
            dialog->table().setCurrentItem(dialog->table().topLevelItem(static_cast<int>(same - shown->begin())));
            followChoice();
        },
        courier);
    openAndForget(dialog);
}

} // namespace

void connectPacsCommands(Session& session, const Actions& actions, QWidget* window) {
    Desk& desk = session.desk();
    const CaseFile& file = session.reading().file();
    const auto on = triggers(window);
    const auto withServer = [&desk, window](const std::function<void()>& work) {
        return [&desk, window, work] { desk.profile().servers().empty() ? showNodes(desk, window) : work(); };
    };
    on(actions.searchPacs,
       withServer([&, window] { openAndForget(new SearchDialog(desk, session.intake(), std::nullopt, window)); }));
    on(actions.fetchVisits, withServer([&, window] {
           openAndForget(new SearchDialog(desk, session.intake(), file.study.visit().patient, window));
       }));
    on(actions.sendReport, withServer([&, window] { askToSend(session, window); }));
    on(actions.showQueue, [&, window] { showQueue(session, window); });
    on(actions.nodes, [&, window] { showNodes(desk, window); });
    on(actions.station, [&, window] { askForStation(desk, window); });

    const auto refresh = [&] {
        // Simulated patients must never reach a PACS, nor real ones an archive that is thrown away.
        const bool allowed = desk.isReady() && !desk.inDemo();
        for (QAction* action : {actions.searchPacs, actions.showQueue, actions.nodes, actions.station}) {
            action->setEnabled(allowed);
        }
        actions.fetchVisits->setEnabled(allowed && file.id != 0 && !file.study.visit().patient.id.empty());
        actions.sendReport->setEnabled(allowed && !reportsToSend(file).empty());
    };
    QObject::connect(&desk, &Desk::profileChanged, window, refresh);
    follow(window, refresh, session.reading());
}

} // namespace arcuate
