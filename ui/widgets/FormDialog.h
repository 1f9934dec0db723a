#pragma once

#include "presenters/Desk.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace arcuate {

/// A question with a few fields. It stays open until its work is done, so that a failure loses nothing that was typed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& deed, QWidget* parent);

    QLabel* addWords(const QString& text, Text style = Text::Body);
    QLineEdit* addField(const QString& label, const QString& text = {});
    QLineEdit* addSecret(const QString& label);
    QCheckBox* addSwitch(const QString& text, bool on = false);
    /// With no label, it takes the whole width.
    template <typename Widget>
    Widget* add(Widget* widget, const QString& label = {}) {
        addRow(widget, label);
        return widget;
    }

    /// For what cannot be undone: Enter then cancels.
    void setGrave();
    /// Each returns what is wrong with the fields, or nothing.
    void require(std::function<QString()> check) { checks_.push_back(std::move(check)); }
    /// Shows the dialog.
    void ask(std::function<void(const Desk::Done&)> work);
    void askThen(const std::function<void()>& work);

    void reject() override;

private:
    void addRow(QWidget* widget, const QString& label);
    void submit();

    QFormLayout* form_ = new QFormLayout;
    QLabel* problem_;
    QPushButton* submit_ = nullptr;
    QPushButton* cancel_ = nullptr;
    std::vector<std::function<QString()>> checks_;
    std::function<void(const Desk::Done&)> work_;
};

} // namespace arcuate
