#include "presenters/Reception.h"

#include "wording/Wording.h"
#include "workflow/Receiving.h"

namespace arcuate {

Reception::Reception(Desk& desk) : desk_(desk) {
    nextTry_.setSingleShot(true);
    nextTry_.setInterval(std::chrono::seconds(5));
    connect(&nextTry_, &QTimer::timeout, this, &Reception::restart);
    connect(&desk, &Desk::profileChanged, this, &Reception::followProfile);
}

Reception::~Reception() {
    switching_.dropAll();
    // Its threads post to the queue, so it ends before the queue does.
    switching_.start([receiver = receiver_](const JobQueue::Job&) { *receiver = nullptr; });
}

void Reception::followProfile() {
    const Profile& profile = desk_.profile();
    const auto callers = profile.nodes | std::views::filter(&Node::isCaller) | std::ranges::to<std::vector>();
    if (profile.station != station_ || callers != callers_) {
        station_ = profile.station;
        callers_ = callers;
        lastComplaint_.clear();
        restart();
    }
}

void Reception::restart() {
    nextTry_.stop();
    switching_.dropAll();
    switching_.start([this, receiver = receiver_, workspace = desk_.workspace(), station = station_,
                      callers = callers_](const JobQueue::Job& job) {
        *receiver = nullptr;
        const auto tell = [this, job](const ImportTally::Entry& entry) {
            job.post([this, entry] { takeArrival(entry); });
        };
        const auto refuse = [this, job](const Error& error) {
            job.post([this, error] { complain(Wording::describe(error)); });
        };
        const Outcome<> started =
            !station.receives
                ? Outcome<>()
                : startReceiver(workspace, station, callers, tell, refuse)
                      .transform([&](std::unique_ptr<dicom::Receiver> running) { *receiver = std::move(running); });
        job.post([this, started] {
            state_ = station_.receives ? tr("Receiving on port %1").arg(station_.port) : QString();
            if (!started) {
                state_ = tr("Not receiving");
                complain(Wording::describe(started.error()));
                nextTry_.start();
            }
            Q_EMIT changed();
        });
    });
}

void Reception::takeArrival(const ImportTally::Entry& entry) {
    if (entry.admission) {
        Q_EMIT desk_.status(tr("Images received: %1").arg(++received_));
        Q_EMIT desk_.wrote();
    } else if (const Error& error = entry.admission.error(); error.isSkip()) {
        Q_EMIT desk_.status(tr("An object that was sent here is not stored. %1").arg(Wording::describe(error)));
    } else {
        complain(tr("An object that was sent here is not stored. %1").arg(Wording::describe(error)));
    }
}

void Reception::complain(const QString& words) {
    if (std::exchange(lastComplaint_, words) != words) {
        Q_EMIT desk_.failed(words);
    }
}

} // namespace arcuate
