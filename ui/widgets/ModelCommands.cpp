#include "widgets/Commands.h"
#include "widgets/ModelCardDialog.h"

#include <QInputDialog>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ModelCommands)
};

void askForPrevalence(CasePresenter& current, QWidget* window) {
    auto* dialog = new QInputDialog(window);
    dialog->setWindowTitle(Words::tr("Assumed prevalence"));
    dialog->setLabelText(Words::tr("Of the eyes that you read, what percentage has glaucoma?\n"
                                   "It is 2 to 4 in population screening, and may pass 50 in a glaucoma clinic.\n"
                                   "Every probability that is not yet signed shifts with it."));
    dialog->setDoubleDecimals(1);
    dialog->setDoubleRange(100 * leastPrevalence, 100 * mostPrevalence);
    dialog->setDoubleValue(100 * current.chosenPrevalence().value_or(current.prevalence().value_or(defaultPrevalence)));
    QObject::connect(dialog, &QInputDialog::doubleValueSelected, window,
                     [&current](double percent) { current.setPrevalence(percent / 100); });
    openAndForget(dialog);
}

} // namespace

void connectModelCommands(Session& session, const Actions& actions, QWidget* window) {
    const auto on = triggers(window);
    on(actions.setPrevalence, [&, window] { askForPrevalence(session.current(), window); });
    on(actions.modelCard, [&, window] {
        session.fetchModelCard([window](const ModelCard& card) { openAndForget(new ModelCardDialog(card, window)); });
    });
    on(actions.loadModel, [&, window] {
        chooseFile(window, Words::tr("A model from train or calibrate"), QFileDialog::ExistingFile,
                   [&](const QString& path) { session.desk().useModel(path); });
    });
    on(actions.shippedModels, [&] { session.desk().useModel({}); });
}

} // namespace arcuate
