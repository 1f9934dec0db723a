#pragma once

#include "dicom/Network.h"
#include "presenters/Desk.h"

#include <QTimer>

namespace arcuate {

/// Runs the receiver for as long as the user has it on.
class Reception : public QObject {
    Q_OBJECT

public:
    explicit Reception(Desk& desk);
    ~Reception() override;

    /// Empty while it is off.
    [[nodiscard]] const QString& state() const { return state_; }

Q_SIGNALS:
    void changed();

private:
    void followProfile();
    void restart();
    void takeArrival(const ImportTally::Entry& entry);
    /// A caller that keeps trying is reported once.
    void complain(const QString& words);

    Desk& desk_;
    Station station_;
    std::vector<Node> callers_;
    QString state_;
    QString lastComplaint_;
    int received_ = 0;
    /// The port may come free, as when another window closes.
    QTimer nextTry_;
    /// Only the queue's thread touches it, since starting and stopping both wait.
    std::shared_ptr<std::unique_ptr<dicom::Receiver>> receiver_ = std::make_shared<std::unique_ptr<dicom::Receiver>>();
    JobQueue switching_;
};

} // namespace arcuate
