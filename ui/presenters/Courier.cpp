#include "presenters/Courier.h"

#include "archive/Outbox.h"
#include "wording/Wording.h"
#include "workflow/Sending.h"

namespace arcuate {
namespace {

constexpr int sentOnesShown = 200;

} // namespace

Courier::Courier(Desk& desk) : desk_(desk) {
    nextLook_.setSingleShot(true);
    nextLook_.setInterval(std::chrono::seconds(2));
    connect(&nextLook_, &QTimer::timeout, this, &Courier::look);
    connect(&desk, &Desk::archiveChanged, this, &Courier::look);
    look();
}

Courier::~Courier() {
    looking_.dropAll();
    sending_.dropAll();
    interrupt();
}

int Courier::waiting() const {
    return static_cast<int>(
        std::ranges::count_if(dispatches_, [](const Dispatch& each) { return each.state != Delivery::Sent; }));
}

void Courier::send(CaseId id, NodeId node, bool afresh, const Desk::Done& done) {
    desk_.save([=](const Workspace& workspace) { return workspace.write(enqueueCase, id, node, afresh); },
               [this, done](const Outcome<>& queued) {
                   done(queued);
                   look();
               });
}

void Courier::retry(const Dispatch& dispatch) {
    desk_.save(
        [dispatch](const Workspace& workspace) {
            return workspace.write(enqueue, dispatch.signature, dispatch.node, false);
        },
        [this](const Outcome<>& queued) {
            desk_.report(queued);
            look();
        });
}

void Courier::withdraw(const Dispatch& dispatch) {
    desk_.save([dispatch](const Workspace& workspace) { return workspace.write(arcuate::withdraw, dispatch); },
               [this](const Outcome<>& withdrawn) {
                   desk_.report(withdrawn);
                   interrupt();
                   look();
               });
}

void Courier::look() {
    looking_.dropAll();
    looking_.start([workspace = desk_.workspace()] { return workspace.read(readOutbox, sentOnesShown); },
                   [this](const Outcome<std::vector<Dispatch>>& found) {
                       if (found && std::exchange(dispatches_, *found) != *found) {
                           Q_EMIT changed();
                       }
                       sendWhatIsDue();
                       nextLook_.start();
                   });
}

void Courier::sendWhatIsDue() {
    const auto isDue = [](const Dispatch& each) { return each.isDue(now()); };
    if (std::ranges::any_of(dispatches_, isDue) && !std::exchange(isSending_, true)) {
        sending_.start([workspace = desk_.workspace(), isDue,
                        stop = stop_.get_token()] { return sendQueued(workspace, isDue, stop); },
                       [this](const Outcome<std::vector<Dispatch>>& tried) { takeOutcomes(tried); });
    }
}

void Courier::takeOutcomes(const Outcome<std::vector<Dispatch>>& tried) {
    isSending_ = false;
    const std::optional<Fault> fault = tried ? std::nullopt : std::optional(tried.error().fault);
    if (std::exchange(lastFault_, fault) != fault && !tried && fault != Fault::Cancelled) {
        desk_.report(std::unexpected(tried.error()));
    }
    for (const Dispatch& each : tried.value_or(std::vector<Dispatch>())) {
        const QString problem = QString::fromStdString(each.problem);
        if (each.state == Delivery::Refused) {
            Q_EMIT desk_.failed(tr("A signed report was not sent. %1").arg(problem));
        } else {
            Q_EMIT desk_.status(each.state == Delivery::Sent
                                    ? tr("Report sent to %1.").arg(QString::fromStdString(each.nodeName))
                                    : tr("A report waits in the queue. %1").arg(problem));
        }
    }
    if (tried && !tried->empty()) {
        Q_EMIT desk_.wrote();
        look();
    }
}

} // namespace arcuate
