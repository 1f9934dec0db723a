#pragma once

#include <QDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <functional>

namespace arcuate {

/// A table above a line of news and a row of buttons, the last of which closes it.
class ListDialog : public QDialog {
    Q_OBJECT

public:
    ListDialog(const QString& title, const QStringList& header, QSize size, QWidget* parent);

    [[nodiscard]] QTreeWidget& table() const { return *table_; }
    /// The same row stays chosen.
    void setRows(const QList<QStringList>& rows);
    /// -1 if there is none.
    [[nodiscard]] int chosenRow() const;

    void addAbove(QLayout* controls) { layout_->insertLayout(0, controls); }
    QPushButton* addButton(const QString& text, const std::function<void()>& work);
    void setNews(const QString& text, bool isProblem = false);

private:
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* news_;
    QHBoxLayout* buttons_ = new QHBoxLayout;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
};

} // namespace arcuate
