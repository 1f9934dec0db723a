#include "workflow/Pseudonyms.h"

#include "archive/Profile.h"
#include "files/Files.h"
#include "gaze/Exports.h"

#include <QUuid>

namespace arcuate {
namespace {

QString keyOf(WriteTransaction& records) {
    if (readProfile(records)[Setting::PseudonymKey].isEmpty()) {
        changeSetting(records, Setting::PseudonymKey, QUuid::createUuid().toString(QUuid::Id128));
    }
    return readProfile(records)[Setting::PseudonymKey];
}

std::string identityOf(const Image& image) {
    const Patient& who = image.visit.patient;
    return who.id.empty() ? caseKey(image) : caseKey({.visit = {.patient = who}});
}

} // namespace

Outcome<Pseudonyms> Pseudonyms::of(const Workspace& workspace) {
    return workspace.write(keyOf).transform([](const QString& key) { return Pseudonyms(key.toStdString()); });
}

QString Pseudonyms::name(const std::string& identity) const {
    return QString::fromStdString(contentHash(key_ + identity)).left(16);
}

QString Pseudonyms::patient(const Image& image) const {
    return (image.simulated ? QStringLiteral("simulated-") : QStringLiteral("p-")) + name(identityOf(image));
}

std::string Pseudonyms::secret(const Image& image) const {
    return contentHash("secret " + key_ + identityOf(image));
}

std::chrono::days Pseudonyms::shift(const Image& image) const {
    constexpr int year = 365;
    return std::chrono::days(year + (std::stoi(secret(image).substr(0, 7), nullptr, 16) % (9 * year)));
}

QByteArray Pseudonyms::gazeTable(std::vector<Gaze> recordings) const {
    for (Gaze& gaze : recordings) {
        gaze.reader = name(gaze.reader).toStdString();
    }
    return formatRecordings(recordings);
}

Outcome<> makeExportFolder(const QString& folder) {
    return makePrivateFolder(folder).and_then([&] { return makePrivateFolder(folder + u"/images"); }).and_then([&] {
        return makePrivateFolder(folder + u"/gaze");
    });
}

} // namespace arcuate
