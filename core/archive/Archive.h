#pragma once

#include "archive/Transaction.h"

#include <memory>

namespace arcuate {

/// One archive folder, open on one thread. The other files of this library are what can be done within it.
class Archive {
public:
    /// Stands for whoever used the window last.
    static constexpr ReaderId lastReader = -1;

    /// Creates it, readable by its owner alone, if the folder is new or empty.
    static Outcome<Archive> open(const QString& folder, ReaderId reader = 0);

    Archive(Archive&&) noexcept;
    Archive& operator=(Archive&&) noexcept;
    ~Archive();

    /// Calls `work(transaction, arguments...)`.
    template <typename Work, typename... Arguments>
    auto read(const Work& work, const Arguments&... arguments) {
        return within<const ReadTransaction>("BEGIN", work, arguments...);
    }

    /// The same. If it succeeds, its changes are on the disk; if not, there are none.
    template <typename Work, typename... Arguments>
    auto write(const Work& work, const Arguments&... arguments) {
        return within<WriteTransaction>("BEGIN IMMEDIATE", work, arguments...);
    }

    /// One moment's records, into an empty file.
    Outcome<> copyRecordsTo(const QString& path);

    /// The journal keeps earlier states of the records, and so whatever has been deleted from them.
    Outcome<> emptyJournal();

    static QString recordsIn(const QString& folder);

private:
    Archive(const QString& folder, ReaderId reader);

    template <typename Transaction, typename Work, typename... Arguments>
    auto within(const char* begin, const Work& work, const Arguments&... arguments) {
        using Value = std::invoke_result_t<Work, Transaction&, const Arguments&...>;
        Transaction transaction(*database_, Originals(folder_), reader_);
        if constexpr (std::is_void_v<Value>) {
            return transact(begin, [&] { work(transaction, arguments...); });
        } else {
            Value value{};
            return transact(begin, [&] { value = work(transaction, arguments...); }).transform([&] {
                return std::move(value);
            });
        }
    }

    Outcome<> transact(const char* begin, const std::function<void()>& work);
    Outcome<> guarded(const std::function<void()>& work);
    Outcome<> bringUpToDate();

    QString folder_;
    ReaderId reader_;
    std::unique_ptr<Database> database_;
};

} // namespace arcuate
