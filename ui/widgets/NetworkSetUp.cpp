#include "widgets/NetworkSetUp.h"

#include "archive/Nodes.h"
#include "presenters/PacsEnquiry.h"
#include "widgets/Actions.h"
#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "widgets/ListDialog.h"
#include "wording/Wording.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(NetworkSetUp)
};

/// A form's fields, each of which writes straight into a value that outlives it.
class Fields {
public:
    explicit Fields(FormDialog& dialog) : dialog_(dialog) {}

    QLineEdit* text(const QString& label, std::string& target) {
        QLineEdit* field = dialog_.addField(label, QString::fromStdString(target));
        QObject::connect(field, &QLineEdit::textChanged, field,
                         [&target](const QString& typed) { target = typed.trimmed().toStdString(); });
        return field;
    }

    void number(const QString& label, int& target) {
        QLineEdit* field = dialog_.addField(label, QString::number(target));
        field->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,5}")), field));
        QObject::connect(field, &QLineEdit::textChanged, field,
                         [&target](const QString& typed) { target = typed.toInt(); });
    }

    QCheckBox* flag(const QString& label, bool& target) {
        QCheckBox* box = dialog_.addSwitch(label, target);
        QObject::connect(box, &QCheckBox::toggled, box, [&target](bool on) { target = on; });
        return box;
    }

    QLineEdit* file(const QString& label, std::string& target, const QString& placeholder = {}) {
        constexpr int longestPath = 4096;
        QLineEdit* field = text(label, target);
        const QString path = QString::fromStdString(target);
        field->setMaxLength(longestPath);
        field->setText(path);
        field->setPlaceholderText(placeholder);
        QAction* browse = field->addAction(icon(QStringLiteral("open")), QLineEdit::TrailingPosition);
        browse->setText(label);
        QObject::connect(browse, &QAction::triggered, field, [field, label] {
            chooseFile(field->window(), label, QFileDialog::ExistingFile,
                       [field](const QString& chosen) { field->setText(chosen); });
        });
        return field;
    }

private:
    FormDialog& dialog_;
};

void dependOn(const QCheckBox* box, QWidget* dependant) {
    dependant->setEnabled(box->isChecked());
    QObject::connect(box, &QCheckBox::toggled, dependant, &QWidget::setEnabled);
}

void addTest(FormDialog& dialog, Desk& desk, const std::shared_ptr<Node>& node) {
    auto* enquiry = new PacsEnquiry(desk, &dialog);
    QLabel* answer = makeLabel(Text::Body, {}, "news");
    QPushButton* test = makeButton(Words::tr("Test"), &dialog, [enquiry, node] {
        Node typed = *node;
        typed.name = typed.name.empty() ? typed.host : typed.name;
        enquiry->isBusy() ? enquiry->cancel() : enquiry->test(typed);
    });
    auto* row = new QHBoxLayout(dialog.add(new QWidget));
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(test);
    row->addWidget(answer, 1);
    answer->setMinimumHeight(2 * answer->fontMetrics().lineSpacing());
    follow(
        &dialog,
        [=] {
            test->setText(enquiry->isBusy() ? Words::tr("Stop") : Words::tr("Test"));
            answer->setText(enquiry->status());
            setLook(*answer, "caution", enquiry->hasProblem());
        },
        *enquiry);
}

void askForNode(Desk& desk, const Node& start, QWidget* parent) {
    const bool isServer = start.isServer();
    const auto node = std::make_shared<Node>(start);
    auto* dialog = new FormDialog(isServer ? Words::tr("Server") : Words::tr("Camera"), Words::tr("Save"), parent);
    Fields fields(*dialog);
    fields.text(Words::tr("Name"), node->name);
    fields.text(Words::tr("AE title"), node->aeTitle);
    fields.text(Words::tr("Host"), node->host)->setPlaceholderText(Words::tr("A name, or an IPv4 address"));
    if (isServer) {
        fields.number(Words::tr("Port"), node->port);
        fields.number(Words::tr("Time limit, seconds"), node->patienceSeconds);
    }
    const QCheckBox* tls = fields.flag(Words::tr("Use TLS"), node->tls);
    dependOn(tls, fields.file(Words::tr("Its certificate"), node->trusted,
                              Words::tr("A PEM file: its own, or its authority's")));
    if (isServer) {
        fields.flag(Words::tr("Retrieve by C-MOVE, where it offers no C-GET"), node->moves);
        fields.flag(Words::tr("It may send images to this workstation's receiver"), node->mayCall);
        fields.flag(Words::tr("Send reports there on signing"), node->getsSignedReports);
        fields.flag(Words::tr("Send each report with its measurements, as a structured report"),
                    node->enclosures.structuredReport);
        fields.flag(Words::tr("Send each report with its annotated images"), node->enclosures.annotatedImages);
        fields.flag(Words::tr("Send each report with its case's images"), node->enclosures.originals);
        addTest(*dialog, desk, node);
        dialog->require(
            [node] { return node->isServer() ? QString() : Wording::describe(fail(Fault::BadAddress).error()); });
    } else {
        dialog->addWords(Words::tr("It may send here once the receiver is on, under PACS > This Workstation."),
                         Text::Note);
    }
    dialog->ask([&desk, node](const Desk::Done& done) {
        desk.changeProfile([typed = *node](const Workspace& workspace) { return workspace.write(saveNode, typed); },
                           done);
    });
}

QStringList rowOf(const Node& node) {
    QStringList uses;
    for (const auto& [applies, words] :
         {std::pair(node.tls, QStringLiteral("TLS")),
          {node.isServer(), node.moves ? QStringLiteral("C-MOVE") : QStringLiteral("C-GET")},
          {node.getsSignedReports, Words::tr("Gets signed reports")},
          {node.mayCall, Words::tr("May send here")}}) {
        if (applies) {
            uses << words;
        }
    }
    const std::string address = node.isServer() ? node.host + ':' + std::to_string(node.port) : node.host;
    return {QString::fromStdString(node.name), QString::fromStdString(node.aeTitle), QString::fromStdString(address),
            Wording::line(uses)};
}

void askToRemove(Desk& desk, const Node& node, QWidget* parent) {
    auto* dialog = new FormDialog(QString::fromStdString(node.name), Words::tr("Remove"), parent);
    dialog->addWords(Words::tr("Arcuate forgets it. Reports that wait for it are not sent."));
    dialog->setGrave();
    dialog->ask([&desk, id = node.id](const Desk::Done& done) {
        desk.changeProfile([id](const Workspace& workspace) { return workspace.write(removeNode, id); }, done);
    });
}

} // namespace

void showNodes(Desk& desk, QWidget* window) {
    constexpr int usualPort = 104;
    auto* dialog = new ListDialog(Words::tr("Servers and cameras"),
                                  {Words::tr("Name"), Words::tr("AE title"), Words::tr("Address"), Words::tr("Use")},
                                  {860, 380}, window);
    auto* enquiry = new PacsEnquiry(desk, dialog);
    const std::vector<Node>& nodes = desk.profile().nodes;
    dialog->addButton(Words::tr("Add a &server…"), [&desk, dialog] { askForNode(desk, {.port = usualPort}, dialog); });
    dialog->addButton(Words::tr("Add a &camera…"), [&desk, dialog] { askForNode(desk, {.mayCall = true}, dialog); });
    QPushButton* edit = dialog->addButton(Words::tr("&Edit…"),
                                          [&, dialog] { askForNode(desk, nodes.at(dialog->chosenRow()), dialog); });
    QPushButton* remove = dialog->addButton(Words::tr("&Remove…"),
                                            [&, dialog] { askToRemove(desk, nodes.at(dialog->chosenRow()), dialog); });
    QPushButton* test = dialog->addButton(Words::tr("Test"), [&, dialog, enquiry] {
        enquiry->isBusy() ? enquiry->cancel() : enquiry->test(nodes.at(dialog->chosenRow()));
    });
    // Queued, or the same Enter would go on to press the form's Save.
    QObject::connect(&dialog->table(), &QTreeWidget::itemActivated, edit, &QPushButton::click, Qt::QueuedConnection);
    QObject::connect(&dialog->table(), &QTreeWidget::itemSelectionChanged, enquiry, &PacsEnquiry::cancel);
    follow(
        dialog,
        [=, &nodes] {
            const int row = dialog->chosenRow();
            const bool chosen = row >= 0 && row < std::ssize(nodes);
            edit->setEnabled(chosen);
            remove->setEnabled(chosen);
            test->setEnabled(chosen && nodes[row].isServer());
            test->setText(enquiry->isBusy() ? Words::tr("Stop") : Words::tr("Test"));
            dialog->setNews(nodes.empty() ? Words::tr("Add your PACS to search it and to send reports there.")
                                          : enquiry->status(),
                            enquiry->hasProblem());
        },
        *enquiry);
    const auto refresh = [=, &nodes] {
        dialog->setRows(nodes | std::views::transform(rowOf) | std::ranges::to<QList<QStringList>>());
        if (dialog->chosenRow() < 0) {
            dialog->table().setCurrentItem(dialog->table().topLevelItem(0));
        }
        enquiry->cancel();
    };
    QObject::connect(&desk, &Desk::profileChanged, dialog, refresh);
    refresh();
    openAndForget(dialog);
}

void askForStation(Desk& desk, QWidget* window) {
    const auto station = std::make_shared<Station>(desk.profile().station);
    auto* dialog = new FormDialog(Words::tr("This workstation"), Words::tr("Save"), window);
    dialog->addWords(Words::tr("Whoever runs your PACS needs this title, this port and this computer's address."),
                     Text::Note);
    Fields fields(*dialog);
    fields.text(Words::tr("AE title"), station->aeTitle);
    fields.number(Words::tr("Port"), station->port);
    fields.flag(Words::tr("Receive images from listed cameras and servers"), station->receives);
    fields.flag(Words::tr("Receive over TLS only"), station->tls);
    fields.file(Words::tr("Certificate"), station->certificate, Words::tr("A PEM file, for TLS"));
    fields.file(Words::tr("Its key"), station->key, Words::tr("A PEM file with no password"));
    dialog->require([station, &desk] {
        return station->receives && std::ranges::none_of(desk.profile().nodes, &Node::isCaller)
                   ? Wording::describe(fail(Fault::NoCallers).error())
                   : QString();
    });
    dialog->ask([&desk, station](const Desk::Done& done) {
        desk.changeProfile(
            [typed = *station](const Workspace& workspace) { return workspace.write(saveStation, typed); }, done);
    });
}

} // namespace arcuate
