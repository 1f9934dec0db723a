#include "presenters/PacsEnquiry.h"

#include "wording/Wording.h"
#include "workflow/Receiving.h"

namespace arcuate {

PacsEnquiry::~PacsEnquiry() {
    asking_.dropAll();
    stop_.request_stop();
}

void PacsEnquiry::test(const Node& node) {
    ask(node, [](const dicom::Call& call) {
        return dicom::echo(call).transform([&] {
            return Answer{.status =
                              call.node.tls ? tr("It answers, and its certificate is trusted.") : tr("It answers.")};
        });
    });
}

void PacsEnquiry::search(const Node& node, const StudyQuery& query) {
    const auto compare = [](const ReadTransaction& records, const dicom::FoundStudies& found) {
        Answer answer{.status = (found.cutShort ? tr("There are more than these %L1 studies. Narrow the search.")
                                                : tr("Studies found: %L1"))
                                    .arg(found.studies.size())};
        for (const RemoteStudy& study : found.studies) {
            answer.matches.push_back({.study = study, .inArchive = imagesHeldOf(records, study)});
        }
        return answer;
    };
    ask(node, [=, workspace = desk_.workspace()](const dicom::Call& call) {
        return dicom::find(call, query).and_then([&](const dicom::FoundStudies& found) {
            return workspace.read(compare, found);
        });
    });
}

void PacsEnquiry::cancel() {
    asking_.dropAll();
    std::exchange(stop_, {}).request_stop();
    take(Answer(), false);
}

void PacsEnquiry::ask(const Node& node, const std::function<Outcome<Answer>(const dicom::Call&)>& question) {
    cancel();
    node_ = node;
    asking_.start(
        [question, call = dicom::Call{.node = node, .station = desk_.profile().station, .stop = stop_.get_token()}] {
            return question(call);
        },
        [this](const Outcome<Answer>& answer) { take(answer, false); });
    take(Answer{.status = tr("Asking %1…").arg(QString::fromStdString(node.name))}, true);
}

void PacsEnquiry::take(const Outcome<Answer>& answer, bool isBusy) {
    isBusy_ = isBusy;
    hasProblem_ = !answer;
    status_ = answer ? answer->status : Wording::describe(answer.error());
    matches_ = answer ? answer->matches : std::vector<Match>();
    Q_EMIT changed();
}

} // namespace arcuate
