#include "widgets/ReadingPages.h"

#include "drawing/Typeface.h"
#include "tables/Table.h"
#include "widgets/ChoiceBox.h"
#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace arcuate {
namespace {

constexpr int longestLine = 200;
constexpr int fieldWidth = 92;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ReadingPages)
};

/// Leaves undo and redo to the window, whose history holds the typing among everything else.
template <typename Editor>
class Field : public Editor {
protected:
    // NOLINTNEXTLINE(misc-override-with-different-visibility): the editors differ in it.
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
        return (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
               Editor::event(event);
    }
};

template <typename Key, typename Value>
std::optional<Value> lookUp(const std::map<Key, Value>& entries, Key key) {
    const auto found = entries.find(key);
    return found == entries.end() ? std::nullopt : std::optional(found->second);
}

template <typename Key, typename Value>
void put(std::map<Key, Value>& entries, Key key, const std::optional<Value>& value) {
    entries.erase(key);
    if (value) {
        entries[key] = *value;
    }
}

template <typename Value>
struct Access {
    std::function<Value(const Reading&)> get;
    std::function<void(Reading&, const Value&)> set;
};

QWidget* makeLineField(ReadingPresenter& presenter, const Access<std::string>& access) {
    auto* field = new Field<QLineEdit>;
    field->setMaxLength(longestLine);
    QObject::connect(
        field, &QLineEdit::textEdited, field, [=, &presenter, gesture = presenter.newGesture()](const QString& text) {
            presenter.edit([&](Reading& reading) { access.set(reading, text.trimmed().toStdString()); }, gesture);
        });
    follow(
        field,
        [=, &presenter] {
            field->setReadOnly(!presenter.isEditable());
            if (const QString stored = QString::fromStdString(access.get(presenter.reading()));
                stored != field->text().trimmed()) {
                field->setText(stored);
                field->setCursorPosition(0);
            }
        },
        presenter);
    return field;
}

QWidget* makeTextField(ReadingPresenter& presenter, std::string Reading::* text) {
    auto* field = new Field<QPlainTextEdit>;
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setFixedHeight(120);
    QObject::connect(field, &QPlainTextEdit::textChanged, field, [=, &presenter, gesture = presenter.newGesture()] {
        presenter.edit([&](Reading& reading) { reading.*text = field->toPlainText().toStdString(); }, gesture);
    });
    follow(
        field,
        [=, &presenter] {
            field->setReadOnly(!presenter.isEditable());
            if (const QString stored = QString::fromStdString(presenter.reading().*text);
                stored != field->toPlainText()) {
                const QSignalBlocker quiet(field);
                field->setPlainText(stored);
                field->moveCursor(QTextCursor::End);
            }
        },
        presenter);
    return field;
}

/// What is typed stays as it is, and counts only if it is a possible value.
QWidget* makeNumberField(Desk& desk, ReadingPresenter& presenter, Eye eye, Measure measure) {
    auto* field = new Field<QLineEdit>;
    field->setAlignment(Qt::AlignRight);
    field->setMaxLength(8);
    const Range range = rangeOf(measure);
    const auto typed = [field, range] {
        const std::optional<double> number =
            field->text().contains(u'%') ? std::nullopt : parseNumber(field->text().replace(u'−', u'-'));
        return number >= range.least && number <= range.most ? number : std::nullopt;
    };
    const auto isWrong = [field, typed] { return !field->text().trimmed().isEmpty() && !typed(); };
    QObject::connect(field, &QLineEdit::textEdited, field, [=, &presenter, gesture = presenter.newGesture()] {
        presenter.edit([&](Reading& reading) { put(reading.of(eye).values, measure, typed()); }, gesture);
        setLook(*field, "wrong", isWrong());
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, [=, &desk] {
        if (isWrong()) {
            Q_EMIT desk.failed(Words::tr("%1 must be a number from %2 to %3, so “%4” is not part of the reading.")
                                   .arg(field->accessibleName(), Wording::number(range.least),
                                        ReadingWording::value(measure, range.most), field->text()));
        }
    });
    follow(
        field,
        [=, &presenter] {
            field->setReadOnly(!presenter.isEditable());
            if (const auto stored = lookUp(presenter.reading().of(eye).values, measure);
                stored != typed() || !presenter.isEditable()) {
                field->setText(stored.transform(Wording::number).value_or(QString()));
                setLook(*field, "wrong", false);
            }
        },
        presenter);
    return field;
}

template <typename Enum>
QComboBox* makeChoiceField(ReadingPresenter& presenter, const std::vector<Enum>& choices,
                           const Access<std::optional<Enum>>& access) {
    auto* field = new ChoiceBox;
    field->addItem(QStringLiteral("–"));
    for (const Enum choice : choices) {
        field->addItem(ReadingWording::describe(choice));
    }
    field->view()->setMinimumWidth(field->view()->sizeHintForColumn(0) + 24);
    QObject::connect(field, &QComboBox::activated, field, [=, &presenter](int index) {
        presenter.edit([&](Reading& reading) {
            access.set(reading, index > 0 ? std::optional(choices[index - 1]) : std::nullopt);
        });
    });
    follow(
        field,
        [=, &presenter] {
            const auto found = std::ranges::find(choices, access.get(presenter.reading()));
            field->setCurrentIndex(found == choices.end() ? 0 : static_cast<int>(found - choices.begin()) + 1);
            field->setEnabled(presenter.isEditable());
        },
        presenter);
    return field;
}

QWidget* makeAnswerField(ReadingPresenter& presenter, Eye eye, Question question) {
    QComboBox* field = makeChoiceField<Choice>(
        presenter, choicesFor(question),
        {.get = [=](const Reading& reading) { return lookUp(reading.of(eye).answers, question); },
         .set = [=](Reading& reading,
                    const std::optional<Choice>& choice) { put(reading.of(eye).answers, question, choice); }});
    follow(
        field,
        [=, &presenter] { field->setEnabled(presenter.isEditable() && presenter.reading().of(eye).asks(question)); },
        presenter);
    return field;
}

QLabel* makeName(const QString& text) {
    QLabel* label = makeLabel(Text::Body, text);
    label->setFont(typeface(12));
    label->setMinimumWidth(1);
    return label;
}

} // namespace

QWidget* makeValuesPage(Desk& desk, ReadingPresenter& reading) {
    auto* grid = new QGridLayout(new QWidget);
    grid->parentWidget()->setObjectName("values");
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    const auto addPair = [&](const QString& name, const QString& unit, const std::function<QWidget*(Eye)>& make) {
        const int row = grid->rowCount();
        grid->addWidget(makeName(unit.isEmpty() ? name : name + QStringLiteral(", ") + unit), row, 0);
        for (const Eye eye : bothEyes) {
            QWidget* field = make(eye);
            field->setAccessibleName(Wording::line({Wording::describe(eye), name}));
            field->setFixedWidth(fieldWidth);
            grid->addWidget(field, row, eye == Eye::Right ? 1 : 2);
        }
    };
    const auto addLine = [&](const QString& name, const Access<std::string>& access) {
        const int row = grid->rowCount();
        QWidget* field = makeLineField(reading, access);
        field->setAccessibleName(name);
        grid->addWidget(makeName(name), row, 0);
        grid->addWidget(field, row, 1, 1, 2);
    };

    for (const Eye eye : bothEyes) {
        grid->addWidget(makeLine(Text::Label, Wording::initials(eye)), 0, eye == Eye::Right ? 1 : 2, Qt::AlignHCenter);
    }
    for (const Measure measure : allOf<Measure>()) {
        addPair(ReadingWording::describe(measure), ReadingWording::unit(measure),
                [&](Eye eye) { return makeNumberField(desk, reading, eye, measure); });
    }
    // The first is chosen with its impression.
    for (const Question question : allOf<Question>() | std::views::drop(1)) {
        addPair(ReadingWording::describe(question), {},
                [&](Eye eye) { return makeAnswerField(reading, eye, question); });
    }
    for (const Eye eye : bothEyes) {
        addLine(Words::tr("Treatment, %1").arg(Wording::initials(eye)),
                {.get = [eye](const Reading& read) { return read.of(eye).treatment; },
                 .set = [eye](Reading& read, const std::string& text) { read.of(eye).treatment = text; }});
    }
    for (const Instrument instrument : allOf<Instrument>()) {
        addLine(ReadingWording::describe(instrument),
                {.get = [instrument](const Reading& read) { return lookUp(read.instruments, instrument).value_or(""); },
                 .set =
                     [instrument](Reading& read, const std::string& text) {
                         put(read.instruments, instrument, text.empty() ? std::nullopt : std::optional(text));
                     }});
    }
    return grid->parentWidget();
}

QWidget* makePlanPage(ReadingPresenter& reading) {
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(4);
    const auto add = [&](const QString& name, QWidget* field) {
        QLabel* label = makeLine(Text::Label, name);
        field->setAccessibleName(name);
        column->addWidget(label);
        column->addWidget(field);
        return QWidgetList{label, field};
    };
    const QWidgetList why = add(Words::tr("What the addendum changes"), makeTextField(reading, &Reading::addendum));
    why.last()->setFixedHeight(70);
    follow(
        why.first(),
        [why, &reading] {
            for (QWidget* part : why) {
                part->setVisible(reading.isAddendum() || !reading.reading().addendum.empty());
            }
        },
        reading);
    add(Words::tr("Comment"), makeTextField(reading, &Reading::comment));
    add(Words::tr("Plan"), makeTextField(reading, &Reading::plan));
    add(Words::tr("Next visit"),
        makeChoiceField<Recall>(
            reading, allOf<Recall>() | std::ranges::to<std::vector>(),
            {.get = &Reading::recall,
             .set = [](Reading& read, const std::optional<Recall>& recall) { read.recall = recall; }}));
    return column->parentWidget();
}

} // namespace arcuate
