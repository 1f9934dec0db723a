#include "widgets/Preferences.h"

#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "widgets/Language.h"

#include <QComboBox>

namespace arcuate {
namespace {

constexpr auto lightKey = "light-theme";
constexpr auto languageKey = "language";

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

void askForLanguage(QSettings& settings, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Language"), Words::tr("Save"), window);
    auto* choice = dialog->add(new QComboBox, Words::tr("Language"));
    choice->addItem(Words::tr("As the system"), QString());
    for (const auto& [code, name] : languages()) {
        choice->addItem(name, code);
    }
    choice->setCurrentIndex(std::max(0, choice->findData(settings.value(languageKey).toString())));
    dialog->addWords(
        Words::tr("It takes effect, in the window and in reports, when Arcuate next starts. Spanish and Korean are "
                  "model-translated, and no clinician has reviewed them."),
        Text::Note);
    dialog->askThen([&settings, choice] { settings.setValue(languageKey, choice->currentData()); });
}

template <typename Enum>
Enum stored(const QSettings& settings, const char* key, Enum last) {
    return static_cast<Enum>(std::clamp(settings.value(key).toInt(), 0, static_cast<int>(last)));
}

} // namespace

void applyPreferences(const QSettings& settings) {
    installLanguage(settings.value(languageKey).toString());
    applyTheme(settings.value(lightKey).toBool() ? Theme::Light : Theme::Dark);
}

void connectPreferences(Session& session, const Actions& actions, QSettings& settings, QWidget* window) {
    const auto on = triggers(window);
    actions.lightTheme->setChecked(settings.value(lightKey).toBool());
    on(actions.lightTheme, [&](bool light) {
        settings.setValue(lightKey, light);
        applyTheme(light ? Theme::Light : Theme::Dark);
    });
    on(actions.language, [&, window] { askForLanguage(settings, window); });

    for (const auto& [key, action] : {std::pair("show/attention", actions.attention),
                                      {"show/outlines", actions.outlines},
                                      {"show/gaze", actions.gazeOverlay},
                                      {"show/worklist", actions.showWorklist}}) {
        action->setChecked(settings.value(key, true).toBool());
        QObject::connect(action, &QAction::toggled, window,
                         [&settings, key](bool shown) { settings.setValue(key, shown); });
    }

    WorklistModel& worklist = session.worklist();
    worklist.setQuery({.states = stored(settings, "worklist/states", WorklistQuery::States::NeedAttention),
                       .order = stored(settings, "worklist/order", WorklistQuery::Order::Score)});
    QObject::connect(&worklist, &WorklistModel::queryChanged, window, [&] {
        settings.setValue("worklist/states", static_cast<int>(worklist.query().states));
        settings.setValue("worklist/order", static_cast<int>(worklist.query().order));
    });
}

void rememberPrevalence(CasePresenter& current, QSettings& settings) {
    constexpr auto key = "prevalence";
    if (const double share = settings.value(key).toDouble(); share >= leastPrevalence && share <= mostPrevalence) {
        current.setPrevalence(share);
    }
    QObject::connect(&current, &CasePresenter::prevalenceSet, &settings,
                     [&] { settings.setValue(key, current.chosenPrevalence().value_or(0)); });
}

} // namespace arcuate
