#pragma once

#include "archive/Transaction.h"
#include "clinical/Pacs.h"

namespace arcuate {

/// What belongs to an archive, and goes with it to another computer.
enum class Setting : std::uint8_t { Letterhead, Logo, Paper, WatchedFolder, Models, LastReader, PseudonymKey };

constexpr auto codesOf(Setting /*tag*/) {
    return codeList("letterhead", "logo", "paper", "watched-folder", "models", "last-reader", "pseudonym-key");
}

/// An archive's readers, settings and network.
struct Profile {
    /// At least one.
    std::vector<ReaderProfile> readers;
    std::map<Setting, QString> settings;
    std::vector<Node> nodes;
    Station station;

    bool operator==(const Profile&) const = default;

    /// Empty if it is not set. The logo is the hash of a stored file, and the models are such hashes with spaces
    /// between.
    [[nodiscard]] QString operator[](Setting setting) const;
    [[nodiscard]] std::vector<Node> servers() const;
    [[nodiscard]] const ReaderProfile& reader(ReaderId id) const;
    [[nodiscard]] const ReaderProfile& lastReader() const { return reader((*this)[Setting::LastReader].toLongLong()); }
};

constexpr int shortestPassphrase = 6;

Profile readProfile(const ReadTransaction& records);

void changeSetting(WriteTransaction& records, Setting setting, const QString& value);

/// Fails unless it is the reader's, or they need none.
void checkPassphrase(const ReadTransaction& records, const QString& passphrase);

/// Of the transaction's reader. An empty `next` keeps the passphrase.
void changeReader(WriteTransaction& records, const QString& name, const QString& present, const QString& next);

void setBlindFirst(WriteTransaction& records, bool on);

/// Fails while an earlier reader has no passphrase, since anyone could then sign as them.
ReaderId addReader(WriteTransaction& records, const QString& name, const QString& passphrase, bool blindFirst);

/// Newest first; of one case, unless `id` is 0.
std::vector<LogEntry> readLog(const ReadTransaction& records, CaseId id, int most);

} // namespace arcuate
