#pragma once

#include "dicom/Network.h"
#include "presenters/Desk.h"

#include <stop_token>

namespace arcuate {

/// One question to a server at a time, which ends with this object if not before.
class PacsEnquiry : public QObject {
    Q_OBJECT

public:
    PacsEnquiry(Desk& desk, QObject* parent) : QObject(parent), desk_(desk) {}
    ~PacsEnquiry() override;

    void test(const Node& node);
    void search(const Node& node, const StudyQuery& query);
    void cancel();

    struct Match {
        RemoteStudy study;
        int inArchive = 0;

        [[nodiscard]] bool isWhollyHere() const { return study.objects && inArchive >= *study.objects; }
    };

    [[nodiscard]] bool isBusy() const { return isBusy_; }
    [[nodiscard]] const std::vector<Match>& matches() const { return matches_; }
    /// Whom the matches are from.
    [[nodiscard]] const Node& node() const { return node_; }
    [[nodiscard]] const QString& status() const { return status_; }
    [[nodiscard]] bool hasProblem() const { return hasProblem_; }

Q_SIGNALS:
    void changed();

private:
    struct Answer {
        QString status;
        std::vector<Match> matches;
    };

    void ask(const Node& node, const std::function<Outcome<Answer>(const dicom::Call&)>& question);
    void take(const Outcome<Answer>& answer, bool isBusy);

    Desk& desk_;
    Node node_;
    std::vector<Match> matches_;
    QString status_;
    bool isBusy_ = false;
    bool hasProblem_ = false;
    std::stop_source stop_;
    JobQueue asking_{2};
};

} // namespace arcuate
