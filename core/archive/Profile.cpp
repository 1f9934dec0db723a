#include "archive/Profile.h"

#include "archive/Cells.h"
#include "archive/Nodes.h"
#include "files/Passphrase.h"
#include <ranges>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using schema::Cells;

void setName(WriteTransaction& records, ReaderId id, const QString& typed) {
    const QString name = typed.simplified();
    if (name.isEmpty()) {
        throw Refusal(fail(Fault::NameNeeded));
    }
    if (records.number("SELECT 1 FROM readers WHERE name = ? COLLATE NOCASE AND id != ?", {name, id}) != 0) {
        throw Refusal(fail(Fault::NameTaken));
    }
    records.execute("UPDATE readers SET name = ? WHERE id = ?", {name, id});
}

void setPassphrase(WriteTransaction& records, ReaderId id, const QString& passphrase) {
    if (passphrase.size() < shortestPassphrase) {
        throw Refusal(fail(Fault::ShortPassphrase, shortestPassphrase));
    }
    records.execute("UPDATE readers SET passphrase = ? WHERE id = ?", {QVariant(hashPassphrase(passphrase)), id});
}

} // namespace

QString Profile::operator[](Setting setting) const {
    const auto found = settings.find(setting);
    return found == settings.end() ? QString() : found->second;
}

std::vector<Node> Profile::servers() const {
    return nodes | std::views::filter(&Node::isServer) | std::ranges::to<std::vector>();
}

const ReaderProfile& Profile::reader(ReaderId id) const {
    const auto found = std::ranges::find(readers, id, &ReaderProfile::id);
    return found == readers.end() ? readers.at(0) : *found;
}

Profile readProfile(const ReadTransaction& records) {
    Profile profile{.nodes = readNodes(records), .station = readStation(records)};
    for (const Row& row : records.rows("SELECT * FROM readers ORDER BY id")) {
        const Cells cells{row};
        profile.readers.push_back({.id = cells.number("id"),
                                   .name = cells.text("name"),
                                   .blindFirst = cells["blind_first"].toBool(),
                                   .hasPassphrase = !cells["passphrase"].isNull()});
    }
    if (profile.readers.empty()) {
        throw Refusal(fail(Fault::ArchiveDamaged, "readers"));
    }
    for (const Row& row : records.rows("SELECT * FROM settings")) {
        profile.settings[Cells{row}.coded<Setting>("name")] = row["value"].toString();
    }
    return profile;
}

void changeSetting(WriteTransaction& records, Setting setting, const QString& value) {
    if (readProfile(records)[setting] != value) {
        records.execute("REPLACE INTO settings (name, value) VALUES (?, ?)", {code(setting), value});
        records.log(Deed::Changed, setting == Setting::LastReader ? Matter::Readers : Matter::Settings);
    }
}

void checkPassphrase(const ReadTransaction& records, const QString& passphrase) {
    const QVariant hash = records.value("SELECT passphrase FROM readers WHERE id = ?", {records.reader()});
    if (!hash.isNull() && !matchesPassphrase(hash.toByteArray(), passphrase)) {
        throw Refusal(fail(Fault::WrongPassphrase));
    }
}

void changeReader(WriteTransaction& records, const QString& name, const QString& present, const QString& next) {
    checkPassphrase(records, present);
    setName(records, records.reader(), name);
    if (!next.isEmpty()) {
        setPassphrase(records, records.reader(), next);
    }
    records.log(Deed::Changed, Matter::Readers);
}

void setBlindFirst(WriteTransaction& records, bool on) {
    records.execute("UPDATE readers SET blind_first = ? WHERE id = ?", {on, records.reader()});
    records.log(Deed::Changed, Matter::Readers);
}

ReaderId addReader(WriteTransaction& records, const QString& name, const QString& passphrase, bool blindFirst) {
    if (records.number("SELECT 1 FROM readers WHERE passphrase IS NULL") != 0) {
        throw Refusal(fail(Fault::PassphraseNeeded));
    }
    const ReaderId id = records.insert(u"readers"_s, {{"name", u""_s}, {"blind_first", blindFirst}});
    setName(records, id, name);
    setPassphrase(records, id, passphrase);
    records.log(Deed::Changed, Matter::Readers);
    return id;
}

std::vector<LogEntry> readLog(const ReadTransaction& records, CaseId id, int most) {
    std::vector<LogEntry> entries;
    const QString condition = id == 0 ? u"0"_s : u"case_id"_s;
    for (const Row& row :
         records.rows(u"SELECT * FROM log WHERE %1 = ? ORDER BY id DESC LIMIT ?"_s.arg(condition), {id, most})) {
        const Cells cells{row};
        entries.push_back({.at = cells.moment("at"),
                           .reader = cells.text("reader"),
                           .account = cells.text("account"),
                           .deed = cells.coded<Deed>("deed"),
                           .matter = cells.coded<Matter>("matter"),
                           .caseId = cells.number("case_id"),
                           .hash = cells.text("hash")});
    }
    return entries;
}

} // namespace arcuate
