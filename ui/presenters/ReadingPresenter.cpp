#include "presenters/ReadingPresenter.h"

#include "wording/Wording.h"
#include "workflow/Reports.h"

namespace arcuate {
namespace {

constexpr std::array photographPlaces{Place::RightPhotograph, Place::LeftPhotograph, Place::FullWidth};

/// Something that is already done when it joins the history.
class DoneStep : public QUndoCommand {
public:
    DoneStep(std::function<void()> undo, std::function<void()> redo) : undo_(std::move(undo)), redo_(std::move(redo)) {}

    void undo() override {
        undone_ = true;
        undo_();
    }

    void redo() override {
        if (undone_) {
            redo_();
        }
    }

private:
    std::function<void()> undo_;
    std::function<void()> redo_;
    bool undone_ = false;
};

} // namespace

class ReadingPresenter::DraftChange : public QUndoCommand {
public:
    DraftChange(ReadingPresenter& presenter, Draft before, Draft after, Gesture gesture)
        : presenter_(presenter), before_(std::move(before)), after_(std::move(after)), gesture_(gesture) {}

    void undo() override { presenter_.apply(before_, true); }
    void redo() override { presenter_.apply(after_, !gesture_); }
    [[nodiscard]] int id() const override { return gesture_.value_or(-1); }

    bool mergeWith(const QUndoCommand* next) override {
        after_ = dynamic_cast<const DraftChange&>(*next).after_;
        return true;
    }

private:
    ReadingPresenter& presenter_;
    Draft before_;
    Draft after_;
    Gesture gesture_;
};

ReadingPresenter::ReadingPresenter(Desk& desk, CasePresenter& current) : desk_(desk), current_(current) {
    connect(&current, &CasePresenter::changed, this, &ReadingPresenter::noteIfModelShows);
    connect(&desk, &Desk::profileChanged, this, &ReadingPresenter::updateCase);
}

void ReadingPresenter::clear() {
    autosaver_.flush();
    history_.clear();
    file_ = {};
    Q_EMIT changed();
}

void ReadingPresenter::take(CaseFile file) {
    const bool same = file.id == file_.id && file.reader == file_.reader;
    if (!same || file.signatures.size() != file_.signatures.size()) {
        history_.clear();
    }
    file.modelSeen = file.modelSeen || (same && file_.modelSeen);
    const std::optional<Draft> displaced = autosaver_.reconcile(file);
    file_ = std::move(file);
    if (displaced) {
        remember([this, own = *displaced] { apply(own, true); }, [this, other = file_.draft] { apply(other, true); });
        Q_EMIT desk_.failed(
            tr("This reading was changed in another window, and that version is shown. Undo brings yours back."));
    }
    updateCase();
}

const Signature* ReadingPresenter::signature() const {
    return file_.draft.begun ? nullptr : file_.lastSignatureOf(file_.reader);
}

const Reading& ReadingPresenter::reading() const {
    const Signature* last = signature();
    return last != nullptr ? last->reading : file_.draft.reading;
}

void ReadingPresenter::updateCase() {
    const Signature* standing = file_.standingSignature();
    current_.setGate({.veiled = desk_.reader().blindFirst && file_.lacksImpression(),
                      .frozen = standing != nullptr ? standing->results : std::vector<Result>()});
    Q_EMIT changed();
}

void ReadingPresenter::apply(Draft draft, bool atOnce) {
    // An image may have arrived since this step was made.
    draft.reading.marks.merge(file_.draft.reading.marks);
    const bool first = file_.lacksImpression();
    file_.draft = std::move(draft);
    if (first && !file_.modelSeen && file_.draft.reading.covers(file_.study)) {
        file_.blindReadings.push_back({.reader = file_.reader, .study = file_.study, .reading = file_.draft.reading});
    }
    // The blind reading must be queued before the sighting that follows it.
    atOnce ? autosaver_.saveNow(file_) : autosaver_.saveSoon(file_);
    updateCase();
}

void ReadingPresenter::push(const Draft& draft, Gesture gesture) {
    history_.push(new DraftChange(*this, file_.draft, draft, gesture));
}

void ReadingPresenter::edit(const std::function<void(Reading&)>& change, Gesture gesture, Eye judged) {
    if (!isEditable()) {
        Q_EMIT desk_.status(isOpen() ? tr("This reading is signed. To change it, add an addendum (Shift+S).")
                                     : QString());
        return;
    }
    Reading next = file_.draft.reading;
    change(next);
    if (next != file_.draft.reading || (isOneEye(judged) && file_.isOutdated(judged))) {
        push(file_.draftWith(next, judged), gesture);
    }
}

void ReadingPresenter::judge(Eye eye, const std::function<void(EyeReading&)>& change) {
    edit([&](Reading& reading) { change(reading.of(eye)); }, {}, eye);
}

void ReadingPresenter::setNormal(Eye eye) {
    judge(eye, [&](EyeReading& read) { read.setNormal(file_.study.hasPhotograph(eye)); });
}

bool ReadingPresenter::hasOutlinesToConfirm() const {
    return isEditable() && current_.display().overlays.outlines &&
           std::ranges::any_of(photographPlaces, [this](Place place) {
               const Result* result = current_.resultAt(place);
               return result != nullptr && result->disc && !reading().marksOn(*current_.imageAt(place)).disc;
           });
}

void ReadingPresenter::confirmOutlines() {
    edit([this](Reading& reading) {
        for (const Place place : photographPlaces) {
            if (const Result* result = current_.resultAt(place);
                result != nullptr && !reading.marks[result->image].disc) {
                reading.marks[result->image].disc = result->disc;
            }
        }
    });
}

void ReadingPresenter::beginAddendum() {
    if (signature() != nullptr) {
        Draft draft = file_.draft;
        draft.begun = true;
        draft.reading.addendum.clear();
        push(draft);
    }
}

void ReadingPresenter::discardDraft() {
    if (file_.draft.begun) {
        push(file_.startingPoint());
    }
}

void ReadingPresenter::remember(std::function<void()> undo, std::function<void()> redo) {
    history_.push(new DoneStep(std::move(undo), std::move(redo)));
}

std::vector<const Signature*> ReadingPresenter::opinions() const {
    std::vector<const Signature*> found;
    for (const ReaderProfile& other : desk_.profile().readers) {
        const Signature* last = file_.lastSignatureOf(other.id);
        if (last != nullptr && other.id != file_.reader && !file_.lacksImpression() && current_.showsOpinions() &&
            stillHolds(last->study, file_.study)) {
            found.push_back(last);
        }
    }
    return found;
}

void ReadingPresenter::noteIfModelShows() {
    if (current_.id() == file_.id &&
        (current_.showsExports() ||
         std::ranges::contains(current_.visibleResults(), Status::Scored, &Result::status))) {
        noteSighting();
    }
}

void ReadingPresenter::noteSighting() {
    if (isOpen() && !std::exchange(file_.modelSeen, true)) {
        desk_.save(
            [id = file_.id](const Workspace& workspace) { return workspace.write(noteSightings, std::vector{id}); });
        Q_EMIT changed();
    }
}

QString ReadingPresenter::outdatedNotice(Eye eye) {
    return tr("The images of %1 have changed since you read it. Check its findings, and enter its impression again.")
        .arg(Wording::describe(eye));
}

QString ReadingPresenter::obstacle() const {
    const Reading& draft = file_.draft.reading;
    if (file_.waits) {
        return Wording::describe(fail(Fault::IdentityWaits).error());
    }
    if (!draft.covers(file_.study)) {
        return tr("Enter an impression for each eye first. Q and W mark an eye as normal.");
    }
    for (const Eye eye : bothEyes) {
        if (file_.isOutdated(eye)) {
            return outdatedNotice(eye);
        }
        if (draft.of(eye).asks(Question::WhyUngradable) && !draft.of(eye).answers.contains(Question::WhyUngradable)) {
            return tr("Say why %1 cannot be graded.").arg(Wording::describe(eye));
        }
    }
    if (isAddendum() && QString::fromStdString(draft.addendum).trimmed().isEmpty()) {
        return tr("Say, under Plan, what this addendum changes.");
    }
    return {};
}

ReportContent ReadingPresenter::reportContent() const {
    const std::span shown = current_.visibleResults();
    ReportContent content{.study = file_.study,
                          .results = current_.resultsForLayout(),
                          .withModel = !shown.empty(),
                          .gaze = current_.display().gaze ? current_.gaze() : std::vector<Gaze>(),
                          .signature = {.reader = file_.reader,
                                        .readerName = desk_.reader().name,
                                        .edition = file_.edition,
                                        .study = file_.study,
                                        .reading = reading(),
                                        .results = {shown.begin(), shown.end()},
                                        .modelSeen = file_.modelSeen}};
    if (file_.draft.begun) {
        content.reading = reading();
        content.trends = trendsOf(file_.otherVisits, file_.study, reading());
    }
    if (const BlindReading* blind = file_.ownBlindReading()) {
        content.blindReading = blind->reading;
    }
    if (const Signature* last = file_.lastSignatureOf(file_.reader)) {
        content.amends = last->at;
        content.signature.addendumNumber = last->addendumNumber + 1;
    }
    return content;
}

void ReadingPresenter::sign(const ReportContent& content, const QString& passphrase, const std::vector<NodeId>& sendTo,
                            const Desk::Done& done) {
    if (!isEditable() || content.study != file_.study || content.reading != reading() || !obstacle().isEmpty()) {
        done(fail(Fault::StaleCorrection));
        return;
    }
    autosaver_.saveNow(file_, [this, content, passphrase, sendTo, done,
                               id = file_.id](const Outcome<std::int64_t>& revision) {
        if (!revision) {
            done(std::unexpected(revision.error()));
            return;
        }
        const auto fresh = std::make_shared<CaseFile>();
        desk_.save(
            [=](const Workspace& workspace) {
                return arcuate::sign(workspace, id, content, passphrase, *revision, sendTo)
                    .transform([&](std::int64_t) { *fresh = workspace.read(readCaseFile, id).value_or(CaseFile()); });
            },
            [this, fresh, done](const Outcome<>& outcome) {
                if (outcome && fresh->id == file_.id && fresh->study == file_.study) {
                    take(*fresh);
                    Q_EMIT signedReading();
                }
                Q_EMIT desk_.status(outcome ? tr("Signed.") : QString());
                done(outcome);
            });
    });
}

} // namespace arcuate
