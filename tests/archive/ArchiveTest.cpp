#include "archive/Archive.h"
#include "Stored.h"
#include "archive/Database.h"
#include "archive/Recordings.h"
#include "archive/Results.h"
#include "archive/Rows.h"
#include "archive/Schema.h"
#include "archive/Upkeep.h"
#include "files/Files.h"
#include "support/Fixtures.h"

#include <QDirListing>

using namespace arcuate;
using namespace arcuate::testing;

class ArchiveTest : public QObject {
    Q_OBJECT

    const Image image_{.hash = contentHash("original"),
                       .fileName = "a'); DROP TABLE images; --",
                       .kind = ImageKind::Fundus,
                       .visit = visitOf("007", "山田^O'Neil"),
                       .bundle = "1.2.3",
                       .eye = Eye::Conflict,
                       .title = "title",
                       .width = 30,
                       .height = 20,
                       .frames = 2,
                       .pixelAspect = 1.0 / 3,
                       .simulated = true};

    [[nodiscard]] Archive archiveWithImage(const Folder& folder) const {
        Archive archive = must(Archive::open(folder.path("archive")));
        must(archive.write(addImages, std::array{image_}));
        return archive;
    }

private Q_SLOTS:
    void gazeComesBackUntilRemovedAndIsNeverDoubled() {
        const Folder folder;
        Archive archive = archiveWithImage(folder);
        Gaze gaze{.id = 1,
                  .image = image_.hash,
                  .frame = 1,
                  .reader = "O'Neil",
                  .expertise = Expertise::Trainee,
                  .source = GazeSource::Pointer,
                  .scanpath = {{{1.0 / 3, 0.5}, 10.5, 200}},
                  .origin = "a.csv",
                  .originDigest = "1f",
                  .reference = Sheet{.layout = "own", .eye = Eye::Left}};
        must(archive.write(addGaze, std::array{gaze}));
        QVERIFY(must(archive.read(gazeOfCase, Case{{image_}})) == std::vector{gaze});
        gaze.id = 2;
        gaze.scanpath.front().place.y = 0.6;
        must(archive.write(addGaze, std::array{gaze}));
        QVERIFY(must(archive.read(gazeOfCase, Case{{image_}})) == std::vector{gaze});
        must(archive.write(setGazeRemoved, 2, true));
        QVERIFY(must(archive.read(gazeOfCase, Case{{image_}})).empty());
    }

    void anEarlierArchiveOpensWhole_data() {
        QTest::addColumn<int>("version");
        QTest::newRow("first") << 1;
        QTest::newRow("second") << 2;
    }

    void anEarlierArchiveOpensWhole() {
        QFETCH(const int, version);
        const Folder folder;
        {
            Database database(folder.put("archive.sqlite", {}));
            WriteTransaction records(database, Originals(folder.path()), 0);
            schema::upgrade(records, 0, 1);
            Row image = schema::toRow(image_);
            image.removeIf([](Row::iterator cell) {
                return QStringList{"device", "width_mm", "uid", "lossy", "own_export"}.contains(cell.key());
            });
            records.insert("images", image);
            Row result = schema::toRow(Result{.image = image_.hash});
            result.removeIf([](Row::iterator cell) { return cell.key() == "sheet" || cell.key() == "starter_checks"; });
            result["withheld"] = "report";
            records.insert("results", result);
            schema::upgrade(records, 1, version);
        }
        Archive archive = must(Archive::open(folder.path()));
        const Case study{{image_}};
        QVERIFY(must(archive.read(allCases)) == std::vector{study});
        QVERIFY(must(archive.read(latestResults, study)).front() ==
                Result({.image = image_.hash, .withheld = Withheld::OtherLayout}));
        QCOMPARE(must(archive.read(summaries)).front().state, CaseState::New);
    }

    void aReferenceKeepsToItsLayoutAndEyeAndLapsesWithACorrection() {
        const Folder folder;
        Archive archive = must(Archive::open(folder.path("archive")));
        const Image right{.hash = "a", .eye = Eye::Right};
        must(archive.write(addImages, std::array{right}));
        const Sheet sheet{.layout = "own", .eye = Eye::Right};
        must(archive.write(addGaze,
                           std::array{Gaze{.image = "a", .scanpath = {{{0.5, 0.5}, 0, 100}}, .reference = sheet},
                                      Gaze{.image = "a", .scanpath = {{{0.1, 0.1}, 0, 100}}}}));
        const auto borrowed =
            must(archive.read(referencesFor, "b", Sheet{.layout = "own", .region = {.width = 0.5}, .eye = Eye::Right}));
        QCOMPARE(borrowed.size(), 1U);
        QCOMPARE(borrowed.front().scanpath.front().place.x, 0.25);
        QVERIFY(must(archive.read(referencesFor, "a", sheet)).empty());
        QVERIFY(must(archive.read(referencesFor, "b", Sheet{.layout = "own", .eye = Eye::Left})).empty());
        QVERIFY(must(archive.read(referencesFor, "b", Sheet{.layout = "other", .eye = Eye::Right})).empty());
        must(archive.write(correctImages, std::array{Correction{right, {.hash = "a", .eye = Eye::Left}}}));
        QVERIFY(must(archive.read(referencesFor, "b", sheet)).empty());
    }

    void everythingComesBackAsItWasStored() {
        const Folder folder;
        const Image bare{.hash = "bare", .device = "Camera", .widthMm = 12.5};
        const std::vector<Result> results{{.image = image_.hash,
                                           .fellow = "other",
                                           .age = 66,
                                           .sex = Sex::Male,
                                           .model = "m",
                                           .prevalence = 0.25,
                                           .clarity = 0.1,
                                           .apparentEye = Eye::Left,
                                           .sheet = Sheet{.layout = "own", .region = {.y = 0.1}, .eye = Eye::Left},
                                           .starter = Starter{14},
                                           .disc = Disc{.margin = ellipse({}), .cup = ellipse({.width = 0.5})},
                                           .votes = {1.0 / 3, 0.7},
                                           .withoutFellow = {0.1},
                                           .withoutAgeAndSex = {0.2},
                                           .attention = {.region = {.x = -0.1}, .columns = 2, .weights = {0.1F, 0.9F}}},
                                          {.image = "bare", .withheld = Withheld::NoDisc}};
        {
            Archive archive = archiveWithImage(folder);
            must(archive.write(addImages, std::array{bare}));
            must(archive.write(addResults, std::array{Result{.image = "bare", .model = "outdated"}}));
            must(archive.write(addResults, results));
        }
        Archive reopened = must(Archive::open(folder.path("archive")));
        QVERIFY(must(reopened.read(allCases)) == std::vector<Case>({{.images = {image_}}, {.images = {bare}}}));
        QVERIFY(must(reopened.read(latestResults, Case{.images = {image_, bare}})) == results);
    }

    void originalsAreNamedBySha256() {
        QCOMPARE(contentHash("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    void onlyItsOwnerCanReadIt() {
        const Folder folder;
        const Archive archive = archiveWithImage(folder);
        must(Originals(folder.path("archive")).store(image_.hash, "original"));
        QStringList names;
        for (const auto& entry : QDirListing(folder.path(), QDirListing::IteratorFlag::Recursive)) {
            const auto others = QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup | QFile::WriteOther;
            QVERIFY2(!entry.fileInfo().permissions().testAnyFlags(others), qPrintable(entry.filePath()));
            names << entry.fileName();
        }
        QVERIFY(names.contains("archive.sqlite-wal") && names.contains(QString::fromStdString(image_.hash)));
    }

    void aDuplicateKeepsItsCorrectionWhichIsLogged() {
        const Folder folder;
        Archive archive = archiveWithImage(folder);
        Image corrected = image_;
        corrected.eye = Eye::Left;
        must(archive.write(correctImages, std::array{Correction{.before = image_, .after = corrected}}));
        const Admission again = must(archive.write(addImages, std::array{image_})).front();
        QVERIFY(again.duplicate && again.image == corrected);

        const auto changes = [](const ReadTransaction& records) {
            return records.value("SELECT group_concat(field || ' ' || old_value || ' ' || new_value) FROM corrections");
        };
        QCOMPARE(must(archive.read(changes)).toString(), "eye conflict OS");
    }

    void aStaleWriteIsRefusedWhole() {
        const Folder folder;
        Archive archive = archiveWithImage(folder);
        Image corrected = image_;
        corrected.eye = Eye::Left;
        const Correction correction{.before = image_, .after = corrected};
        QCOMPARE(faultOf(archive.write(correctImages, std::array{correction, correction})), Fault::StaleCorrection);
        QVERIFY(must(archive.read(allCases)).front().images.front() == image_);
    }

    void aDamagedOriginalIsNeverShownAndCanBeRestored() {
        const Folder folder;
        const Originals originals(folder.path());
        const QString name = QString::fromStdString(image_.hash);
        folder.put("originals/" + name.left(2) + "/" + name, "origina1");
        QCOMPARE(faultOf(originals.read(image_)), Fault::OriginalDamaged);
        must(originals.store(image_.hash, "original"));
        QCOMPARE(must(originals.read(image_)), "original");
    }

    void verifyFindsDamageAndABackupIsAWholeArchive() {
        const Folder folder;
        Archive archive = archiveWithImage(folder);
        QCOMPARE(must(verifyArchive(folder.path("archive"))).problems.at(0).fault, Fault::OriginalDamaged);
        must(Originals(folder.path("archive")).store(image_.hash, "original"));
        QVERIFY(must(verifyArchive(folder.path("archive"))).problems.empty());

        QCOMPARE(must(backUpArchive(folder.path("archive"), folder.path("copy"))).files, 1);
        QVERIFY(must(verifyArchive(folder.path("copy"))).problems.empty());
        QVERIFY(must(must(Archive::open(folder.path("copy"))).read(allCases)) == must(archive.read(allCases)));
        QCOMPARE(faultOf(backUpArchive(folder.path("archive"), folder.path("copy"))), Fault::FolderNotEmpty);

        Database(folder.path("copy/archive.sqlite")).run("DELETE FROM images");
        QCOMPARE(must(verifyArchive(folder.path("copy"))).problems.at(0).fault, Fault::ArchiveDamaged);
    }

    void whatIsNotOursIsLeftUntouched() {
        const Folder folder;
        folder.put("documents/letter", "x");
        QCOMPARE(faultOf(Archive::open(folder.path("documents"))), Fault::ArchiveFolderInUse);
        folder.put("damaged/archive.sqlite", QByteArray(4096, 'x'));
        QCOMPARE(faultOf(Archive::open(folder.path("damaged"))), Fault::ArchiveFailed);

        must(Archive::open(folder.path("newer")));
        const QString file = folder.path("newer/archive.sqlite");
        Database(file).run("PRAGMA user_version = 1000");
        const QByteArray before = must(readFile(file));
        QCOMPARE(faultOf(Archive::open(folder.path("newer"))), Fault::ArchiveTooNew);
        QCOMPARE(must(readFile(file)), before);
    }
};

QTEST_MAIN(ArchiveTest)
#include "ArchiveTest.moc"
