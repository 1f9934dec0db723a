#pragma once

#include "presenters/Autosaver.h"
#include "presenters/CasePresenter.h"
#include "report/ReportContent.h"

#include <QUndoStack>

namespace arcuate {

/// The reader's work on the open case: the draft, its undoing, what blind-first hides, and signing.
class ReadingPresenter : public QObject {
    Q_OBJECT

public:
    ReadingPresenter(Desk& desk, CasePresenter& current);

    /// A new case, or the open one as it has been read again.
    void take(CaseFile file);
    void clear();

    [[nodiscard]] bool isOpen() const { return file_.id != 0; }
    [[nodiscard]] const CaseFile& file() const { return file_; }
    /// The signed one while that stands, and otherwise the draft.
    [[nodiscard]] const Reading& reading() const;
    /// Null unless the reader has signed, and begun no addendum.
    [[nodiscard]] const Signature* signature() const;
    [[nodiscard]] bool isAddendum() const {
        return file_.draft.begun && file_.lastSignatureOf(file_.reader) != nullptr;
    }
    [[nodiscard]] bool isEditable() const { return isOpen() && signature() == nullptr; }

    /// Changes that follow each other under one gesture are one step to undo, as a drag or a typed word is.
    using Gesture = std::optional<int>;
    Gesture newGesture() { return ++gestures_; }
    /// On a signed reading, it only says how to add to it.
    void edit(const std::function<void(Reading&)>& change, Gesture gesture = {}, Eye judged = Eye::Unknown);
    /// Enters an impression, which is then of the images that the eye has now.
    void judge(Eye eye, const std::function<void(EyeReading&)>& change);
    void setNormal(Eye eye);
    /// Makes the model's outlines in view the reader's own.
    void confirmOutlines();
    [[nodiscard]] bool hasOutlinesToConfirm() const;
    void beginAddendum();
    void discardDraft();

    [[nodiscard]] QUndoStack& history() { return history_; }
    /// Makes something that has just been done to the case a step of its history.
    void remember(std::function<void()> undo, std::function<void()> redo);
    [[nodiscard]] Autosaver& autosaver() { return autosaver_; }

    /// What the other readers signed. None shows before the reader's own impression, so that they read independently.
    [[nodiscard]] std::vector<const Signature*> opinions() const;
    /// Records that the reader has been shown the model's output, or another reader's.
    void noteSighting();

    static QString outdatedNotice(Eye eye);
    /// What keeps the reading from being signed; empty if nothing does.
    [[nodiscard]] QString obstacle() const;
    /// Of the draft as it stands.
    [[nodiscard]] ReportContent reportContent() const;
    /// Signs that content, which the reader has had before them. It fails if the case has changed since.
    void sign(const ReportContent& content, const QString& passphrase, const std::vector<NodeId>& sendTo,
              const Desk::Done& done);

Q_SIGNALS:
    void changed();
    void signedReading();

private:
    class DraftChange;

    void apply(Draft draft, bool atOnce);
    void push(const Draft& draft, Gesture gesture = {});
    void updateCase();
    void noteIfModelShows();

    Desk& desk_;
    CasePresenter& current_;
    CaseFile file_;
    int gestures_ = 0;
    QUndoStack history_;
    Autosaver autosaver_{desk_};
};

} // namespace arcuate
