#pragma once

#include "clinical/Error.h"

#include <QHash>
#include <QStringList>
#include <memory>

namespace arcuate {

/// A zip file that is read in place. Nothing is unpacked to the disk, so no member's name ever becomes a path.
class Zip {
public:
    static constexpr int mostMembers = 200'000;
    /// Of all members over the file's own size, once they are past `largestFileBytes` together.
    static constexpr int mostGrowth = 200;

    static Outcome<Zip> open(const QString& path);

    /// Of its files; a name that recurs gets a number.
    [[nodiscard]] QStringList names() const { return indices_.keys(); }

    /// The first `count` bytes of a member; if that is all of it, they are checked.
    [[nodiscard]] Outcome<QByteArray> read(const QString& name, qint64 count) const;

private:
    struct Handle;

    std::shared_ptr<Handle> handle_;
    QHash<QString, qint64> indices_;
};

} // namespace arcuate
