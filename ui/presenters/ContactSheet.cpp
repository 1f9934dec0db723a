#include "presenters/ContactSheet.h"

#include "archive/Masks.h"
#include "workflow/Masking.h"

#include <QPointer>
#include <QtConcurrent>

namespace arcuate {
namespace {

ContactSheet::Shown load(const Workspace& workspace, const MaskablePage& page) {
    constexpr int legibleSide = 1000;
    const auto rgb = workspace.document(page.image).and_then([&](const Document& document) {
        return document.decode(page.frame, legibleSide);
    });
    return {.page = page, .picture = rgb ? Picture(*rgb) : Picture(), .included = rgb.has_value()};
}

} // namespace

ContactSheet::ContactSheet(Desk& desk, const std::vector<CaseId>& ids, bool again) : desk_(desk) {
    loading_.start([workspace = desk.workspace(), ids, again,
                    stop = stop_.get_token()] { return pagesToMask(workspace, ids, again, stop); },
                   [this](const Outcome<std::vector<MaskablePage>>& pages) {
                       all_ = pages.value_or(all_);
                       pages ? loadNext() : abandon(pages.error());
                   });
}

ContactSheet::~ContactSheet() {
    loading_.dropAll();
    stop_.request_stop();
}

QString ContactSheet::progress() const {
    if (shown_.empty()) {
        return tr("Looking for pictures that may show a name…");
    }
    return tr("Pages %L1 to %L2 of %L3").arg(done_ + 1).arg(done_ + shown_.size()).arg(all_.size());
}

void ContactSheet::addBox(const Region& box) {
    mask_.push_back(box);
    Q_EMIT maskChanged();
}

void ContactSheet::removeLastBox() {
    if (!mask_.empty()) {
        mask_.pop_back();
        Q_EMIT maskChanged();
    }
}

void ContactSheet::loadNext() {
    if (done_ == all_.size()) {
        Q_EMIT finished();
        return;
    }
    const std::string layout = all_[done_].layout();
    const auto pages = all_ | std::views::drop(done_) | std::views::take(mostPages) |
                       std::views::take_while([&](const MaskablePage& page) { return page.layout() == layout; }) |
                       std::ranges::to<std::vector>();
    loading_.start(
        [workspace = desk_.workspace(), pages, layout] {
            return workspace.read(maskOfLayout, layout).transform([&](const Mask& mask) {
                return Loaded{.pages = QtConcurrent::blockingMapped<std::vector<Shown>>(
                                  pages, [&](const MaskablePage& page) { return load(workspace, page); }),
                              .mask = mask};
            });
        },
        [this](const Outcome<Loaded>& loaded) {
            if (!loaded) {
                abandon(loaded.error());
                return;
            }
            shown_ = loaded->pages;
            mask_ = loaded->mask;
            Q_EMIT changed();
        });
}

void ContactSheet::decide(bool approved) {
    if (shown_.empty()) {
        return;
    }
    std::vector<MaskablePage> cleared;
    std::vector<MaskablePage> withheld;
    for (const Shown& each : std::exchange(shown_, {})) {
        (approved && each.included && !each.picture.isNull() ? cleared : withheld).push_back(each.page);
    }
    keep(cleared, withheld);
}

void ContactSheet::leaveOutRest() {
    if (!std::exchange(shown_, {}).empty()) {
        keep({}, all_ | std::views::drop(done_) | std::ranges::to<std::vector>());
    }
}

void ContactSheet::keep(const std::vector<MaskablePage>& cleared, const std::vector<MaskablePage>& withheld) {
    done_ += cleared.size() + withheld.size();
    Q_EMIT changed();
    desk_.save(
        [cleared, withheld, mask = mask_](const Workspace& workspace) {
            return workspace.write([&](WriteTransaction& records) {
                setCleared(records, cleared, mask);
                setCleared(records, withheld, std::nullopt);
            });
        },
        [sheet = QPointer(this)](const Outcome<>& saved) {
            if (sheet) {
                saved ? sheet->loadNext() : sheet->abandon(saved.error());
            }
        });
}

void ContactSheet::abandon(const Error& error) {
    desk_.report(std::unexpected(error));
    Q_EMIT failed();
}

} // namespace arcuate
