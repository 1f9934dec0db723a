#pragma once

#include "clinical/Mask.h"
#include "drawing/Picture.h"
#include "presenters/Desk.h"

#include <stop_token>

namespace arcuate {

/// Takes the user through the pages that may show a name, a sheet of one layout at a time, and keeps their verdicts.
class ContactSheet : public QObject {
    Q_OBJECT

public:
    static constexpr int mostPages = 12;

    /// With `again`, also those that have a mask already.
    ContactSheet(Desk& desk, const std::vector<CaseId>& ids, bool again);
    ~ContactSheet() override;

    struct Shown {
        MaskablePage page;
        /// Null if it would not open.
        Picture picture;
        bool included = true;
    };

    /// Empty while they load.
    [[nodiscard]] const std::vector<Shown>& pages() const { return shown_; }
    [[nodiscard]] QString progress() const;
    void setIncluded(std::size_t index, bool included) { shown_.at(index).included = included; }

    [[nodiscard]] const Mask& mask() const { return mask_; }
    void addBox(const Region& box);
    void removeLastBox();

    /// Each goes on to the next sheet.
    void approve() { decide(true); }
    void leaveOut() { decide(false); }
    /// This sheet and all after it, even pages that were cleared before.
    void leaveOutRest();

Q_SIGNALS:
    /// Another sheet.
    void changed();
    void maskChanged();
    void finished();
    void failed();

private:
    struct Loaded {
        std::vector<Shown> pages;
        Mask mask;
    };

    void loadNext();
    void decide(bool approved);
    void keep(const std::vector<MaskablePage>& cleared, const std::vector<MaskablePage>& withheld);
    void abandon(const Error& error);

    Desk& desk_;
    std::vector<MaskablePage> all_;
    std::size_t done_ = 0;
    std::vector<Shown> shown_;
    Mask mask_;
    std::stop_source stop_;
    JobQueue loading_;
};

} // namespace arcuate
