#include "Stored.h"
#include "archive/Archive.h"
#include "archive/Patients.h"
#include "archive/Profile.h"
#include "archive/Upkeep.h"
#include "files/Files.h"
#include "support/Fixtures.h"

#include <QDirListing>

#include <random>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

/// An archive whose images are a few bytes each, named by a letter.
class Shelf {
public:
    Folder folder;
    Archive archive = must(Archive::open(folder.path(), 1));

    CaseId add(const char* name, const Visit& visit, ImageKind kind = ImageKind::Fundus) {
        const Image image{.hash = must(Originals(folder.path()).store(name)),
                          .fileName = name,
                          .kind = kind,
                          .visit = visit,
                          .eye = Eye::Right};
        return must(archive.write(addImages, std::array{image})).front().caseId;
    }

    CaseFile fileOf(const char* name) {
        return must(archive.read(readCaseFile, must(archive.read(caseOfImage, contentHash(name)))));
    }

    Outcome<> move(const char* name, const Visit& visit) {
        const Case study = fileOf(name).study;
        const Image image = *std::ranges::find(study.images, contentHash(name), &Image::hash);
        Correction correction{image, image};
        correction.after.visit = visit;
        return archive.write(correctImages, std::array{correction});
    }

    void sign(CaseId id, const Reading& reading) {
        must(archive.write(enter, id, reading, true));
        must(archive.write(signDraft, id, must(Originals(folder.path()).store("report " + QByteArray::number(id)))));
    }
};

Reading commented(const char* comment) {
    return {.comment = comment};
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldOfAReadingComesBack() {
        Shelf shelf;
        const Reading reading{
            .right = {Impression::Glaucoma,
                      {{DiscFinding::Tilt, Presence::Questionable}},
                      {{Measure::FieldDeviation, -1.0 / 3}},
                      {{Question::Stage, Choice::Mild}},
                      "'; DROP TABLE drafts; --"},
            .left = {.impression = Impression::CannotGrade},
            .instruments = {{Instrument::Oct, "김"}},
            .comment = "a\n\"b\"",
            .plan = "c",
            .recall = Recall::Discharge,
            .addendum = "d",
            .marks = {{contentHash("a"),
                       {{{Annotation::Kind::Text, 2, {{0.1, 1.0 / 7}}, "e"}}, Disc{.margin = ellipse({})}}}}};
        must(shelf.archive.write(enter, shelf.add("a", visitOf("1")), reading, false));
        QVERIFY(shelf.fileOf("a").draft.reading == reading && shelf.fileOf("a").draft.begun);
        shelf.sign(1, reading);
        QVERIFY(shelf.fileOf("a").signatures.at(0).reading == reading);
        QCOMPARE(shelf.fileOf("a").state(), CaseState::Signed);
    }

    void aPartialMatchWaits_data() {
        QTest::addColumn<Patient>("newcomer");
        QTest::addColumn<bool>("waits");
        const auto born = parseDate("1960-01-15");
        QTest::newRow("other name") << Patient{"H", "a1", "Other", born} << true;
        QTest::newRow("other birth date") << Patient{"H", "a1", "Kim", parseDate("1960-01-16")} << true;
        QTest::newRow("ID in capitals") << Patient{"H", "A1", "Other", {}} << true;
        QTest::newRow("no issuer") << Patient{"", "a1", "Other", {}} << true;
        QTest::newRow("other ID") << Patient{"H", "b2", "KIM", born} << true;
        QTest::newRow("another hospital's number") << Patient{"X", "a1", "Other", {}} << false;
        QTest::newRow("only the name") << Patient{"H", "b2", "Kim", {}} << false;
    }

    void aPartialMatchWaits() {
        QFETCH(const Patient, newcomer);
        QFETCH(const bool, waits);
        Shelf shelf;
        shelf.add("a", {.patient = {"H", "a1", "Kim", parseDate("1960-01-15")}});
        const CaseId id = shelf.add("b", {.patient = newcomer});
        QCOMPARE(shelf.fileOf("b").state(), waits ? CaseState::Conflict : CaseState::New);
        QCOMPARE(shelf.fileOf("a").namesakes.size(), waits ? 1U : 0U);
        QCOMPARE(faultOf(shelf.archive.write(signDraft, id, "r")),
                 waits ? std::optional(Fault::IdentityWaits) : std::nullopt);
        must(shelf.archive.write(setApart, id, true));
        QVERIFY(!shelf.fileOf("b").waits && shelf.fileOf("a").namesakes.empty());
    }

    void readingsFollowTheirImagesThroughAMergeAndBack() {
        Shelf shelf;
        shelf.add("a", visitOf("1"));
        shelf.sign(shelf.add("b", visitOf("2")), commented("of b"));
        must(shelf.move("b", visitOf("1")));
        QCOMPARE(shelf.fileOf("a").signatures.size(), 1U);
        QCOMPARE(shelf.fileOf("a").state(), CaseState::Changed);

        must(shelf.move("b", visitOf("2")));
        QVERIFY(shelf.fileOf("a").signatures.empty() && shelf.fileOf("a").blindReadings.empty());
        QCOMPARE(shelf.fileOf("b").signatures.at(0).reading.comment, "of b");
    }

    void aMergeNeverOverwritesADraft() {
        Shelf shelf;
        must(shelf.archive.write(enter, shelf.add("a", visitOf("1")), commented("of a"), false));
        must(shelf.archive.write(enter, shelf.add("b", visitOf("2")), commented("of b"), false));
        QCOMPARE(faultOf(shelf.move("b", visitOf("1"))), Fault::TwoDrafts);
        QCOMPARE(shelf.fileOf("b").draft.reading.comment, "of b");
    }

    void historyIsCarriedForwardAndTheDaysFindingsAreNot() {
        Shelf shelf;
        shelf.sign(shelf.add("a", on("2025-01-01", visitOf("1"))),
                   {.right = {.impression = Impression::Glaucoma,
                              .values = {{Measure::Pressure, 30}, {Measure::CornealThickness, 520}},
                              .treatment = "T"}});
        shelf.add("b", visitOf("1"));
        shelf.add("c", on("2024-01-01", visitOf("1")));
        QVERIFY(shelf.fileOf("b").draft.reading.right ==
                EyeReading({.values = {{Measure::CornealThickness, 520}}, .treatment = "T"}));
        QVERIFY(shelf.fileOf("c").draft.reading.right == EyeReading());
    }

    void anAttachmentLapsesWhenItsPatientChanges() {
        Shelf shelf;
        const CaseId id = shelf.add("a", visitOf("1"));
        shelf.add("b", on("2026-02-01", visitOf("1")), ImageKind::Report);
        must(shelf.archive.write(setAttached, id, contentHash("b"), true));
        QVERIFY(shelf.fileOf("a").study.images.at(1).attached);
        must(shelf.move("b", on("2026-02-01", visitOf("2"))));
        QCOMPARE(shelf.fileOf("a").study.images.size(), 1U);
    }

    void aDeletedCaseLeavesOnlyItsNumberInTheLog() {
        Shelf shelf;
        shelf.add("kept", visitOf("1"));
        const CaseId id = shelf.add("secret-a", visitOf("SECRET-ID", "Secret^Name"));
        shelf.add("secret-b", visitOf("SECRET-ID", "Secret^Name"));
        shelf.sign(id, commented("a secret comment"));
        const CaseFile file = shelf.fileOf("secret-a");
        QCOMPARE(faultOf(shelf.archive.write(deleteImages, file, std::vector{contentHash("secret-a")})),
                 Fault::ImageIsSigned);

        must(shelf.archive.write(deleteImages, file, std::vector{contentHash("secret-a"), contentHash("secret-b")}));
        QVERIFY(must(shelf.archive.write(purgeFiles)));
        must(shelf.archive.emptyJournal());
        for (const auto& entry : QDirListing(shelf.folder.path(), QDirListing::IteratorFlag::Recursive |
                                                                      QDirListing::IteratorFlag::FilesOnly)) {
            // Closing the shared-memory file here would release SQLite's locks on it.
            const QByteArray bytes =
                entry.fileName().endsWith("-shm") ? QByteArray() : readFile(entry.filePath()).value_or(QByteArray());
            QVERIFY2(!bytes.toLower().contains("secret") && !bytes.startsWith("report"), qPrintable(entry.filePath()));
        }
        const std::vector<LogEntry> log = must(shelf.archive.read(readLog, id, 100));
        QCOMPARE(log.front().deed, Deed::Deleted);
        QCOMPARE(log.back().deed, Deed::Imported);
        QVERIFY(std::ranges::contains(log, Deed::Signed, &LogEntry::deed));
    }

    void theLogAndSignaturesCannotBeRewritten() {
        Shelf shelf;
        shelf.sign(shelf.add("a", visitOf("1")), {});
        for (const char* sql :
             {"DELETE FROM log", "UPDATE log SET reader = 'B'", "UPDATE signatures SET reading = '{}'"}) {
            QCOMPARE(faultOf(shelf.archive.write([sql](WriteTransaction& records) { records.execute(sql); })),
                     Fault::ArchiveFailed);
        }
    }

    void aSecondReaderNeedsEveryoneToHaveAPassphrase() {
        Shelf shelf;
        QCOMPARE(faultOf(shelf.archive.write(addReader, "B", "b's phrase", false)), Fault::PassphraseNeeded);
        QCOMPARE(faultOf(shelf.archive.write(changeReader, "A", "", "short")), Fault::ShortPassphrase);
        must(shelf.archive.write(changeReader, "A", "", "a's phrase"));
        QCOMPARE(faultOf(shelf.archive.write(addReader, " a ", "b's phrase", false)), Fault::NameTaken);
        QCOMPARE(faultOf(shelf.archive.write(changeReader, "A", "a guess", "mine now")), Fault::WrongPassphrase);
        must(shelf.archive.read(checkPassphrase, "a's phrase"));
    }

    void afterAnyMovesTheStoredCasesAreThoseThatTheImagesName() {
        constexpr std::array names{"a", "b", "c", "d", "e", "f"};
        std::seed_seq seed{5};
        std::mt19937 random(seed);
        const auto anyVisit = [&] {
            const std::string id = std::to_string(random() % 2);
            const char* date = random() % 2 == 0 ? "2026-01-01" : "2026-02-02";
            return on(date, visitOf(id, random() % 2 == 0 ? "One" : "Two"));
        };
        Shelf shelf;
        for (const char* name : names) {
            shelf.add(name, anyVisit());
        }
        shelf.sign(shelf.add("g", visitOf("9")), commented("of g"));
        for (int round = 0; round < 80; ++round) {
            const char* name = round % 5 == 0 ? "g" : names.at(random() % names.size());
            must(shelf.move(name, anyVisit()));
            std::vector<Image> images;
            const std::vector<Case> cases = must(shelf.archive.read(allCases));
            for (const Case& study : cases) {
                QCOMPARE(groupIntoCases(study.images).size(), 1U);
                images.append_range(study.images);
            }
            QCOMPARE(groupIntoCases(images).size(), cases.size());
            const CaseFile file = shelf.fileOf(name);
            QVERIFY(!file.waits || !file.namesakes.empty());
            QCOMPARE(shelf.fileOf("g").signatures.size(), 1U);
        }
        QVERIFY(must(verifyArchive(shelf.folder.path())).problems.empty());
    }
};

QTEST_MAIN(CasesTest)
#include "CasesTest.moc"
