#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace arcuate {

/// Runs work off its owner's thread, and hands the answers back on it unless they have gone stale.
class JobQueue {
public:
    /// With one thread, jobs run in order.
    JobQueue() : JobQueue(1) {}
    explicit JobQueue(int threads) { pool_.setMaxThreadCount(threads); }

    /// Lets a running job send more than one answer.
    class Job {
    public:
        Job(QObject* mailbox, std::stop_token stop) : mailbox_(mailbox), stop_(std::move(stop)) {}

        [[nodiscard]] bool isDropped() const { return stop_.stop_requested(); }

        /// Calls `deliver` on the owner's thread, if the job has not been dropped by then.
        template <typename Deliver>
        void post(Deliver deliver) const {
            QMetaObject::invokeMethod(
                mailbox_,
                [stop = stop_, deliver = std::move(deliver)] {
                    if (!stop.stop_requested()) {
                        deliver();
                    }
                },
                Qt::QueuedConnection);
        }

    private:
        QObject* mailbox_;
        std::stop_token stop_;
    };

    /// Calls `work(job)` on a pool thread.
    template <typename Work>
    void start(Work work) {
        pool_.start([job = Job(&mailbox_, stop_.get_token()), work = std::move(work)] {
            if (!job.isDropped()) {
                work(job);
            }
        });
    }

    /// Calls `work()` on a pool thread, then `done` with its answer on the owner's.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const Job& job) {
            job.post([done, answer = work()] { done(answer); });
        });
    }

    /// No job started so far will begin, or be heard from again.
    void dropAll() { std::exchange(stop_, {}).request_stop(); }

private:
    QObject mailbox_;
    std::stop_source stop_;
    // Last, so that it waits for its jobs while the mailbox still stands. Jobs that were not dropped all finish.
    QThreadPool pool_;
};

} // namespace arcuate
