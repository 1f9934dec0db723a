#pragma once

#include "presenters/Desk.h"

#include <QTimer>

#include <stop_token>

namespace arcuate {

/// Sends the archive's queued reports in the background, and tries again those that did not arrive.
class Courier : public QObject {
    Q_OBJECT

public:
    explicit Courier(Desk& desk);
    /// What is being sent stays queued.
    ~Courier() override;

    /// Oldest first: all that have not arrived, and the last that have.
    [[nodiscard]] const std::vector<Dispatch>& dispatches() const { return dispatches_; }
    [[nodiscard]] int waiting() const;

    void send(CaseId id, NodeId node, bool afresh, const Desk::Done& done);
    /// Reads the queue now, and not at its next turn.
    void look();
    void retry(const Dispatch& dispatch);
    /// Also ends its sending, if that is under way.
    void withdraw(const Dispatch& dispatch);

Q_SIGNALS:
    void changed();

private:
    void sendWhatIsDue();
    void takeOutcomes(const Outcome<std::vector<Dispatch>>& tried);
    void interrupt() { std::exchange(stop_, {}).request_stop(); }

    Desk& desk_;
    std::vector<Dispatch> dispatches_;
    bool isSending_ = false;
    std::optional<Fault> lastFault_;
    std::stop_source stop_;
    QTimer nextLook_;
    JobQueue looking_;
    JobQueue sending_;
};

} // namespace arcuate
