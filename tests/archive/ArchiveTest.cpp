#include "archive/Archive.h"
#include "archive/Database.h"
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
        must(archive.add(std::array{image_}));
        return archive;
    }

private Q_SLOTS:
    void everythingComesBackAsItWasStored() {
        const Folder folder;
        const Image bare{.hash = "bare"};
        const std::vector<Result> results{{.image = image_.hash,
                                           .fellow = "other",
                                           .age = 66,
                                           .sex = Sex::Male,
                                           .model = "m",
                                           .prevalence = 0.25,
                                           .clarity = 0.1,
                                           .apparentEye = Eye::Left,
                                           .disc = Disc{.margin = ellipse({}), .cup = ellipse({.width = 0.5})},
                                           .votes = {1.0 / 3, 0.7},
                                           .withoutFellow = {0.1},
                                           .withoutAgeAndSex = {0.2},
                                           .attention = {.region = {.x = -0.1}, .columns = 2, .weights = {0.1F, 0.9F}}},
                                          {.image = "bare", .withheld = Withheld::NoDisc}};
        {
            Archive archive = archiveWithImage(folder);
            must(archive.add(std::array{bare}));
            must(archive.addResults(std::array{Result{.image = "bare", .model = "outdated"}}));
            must(archive.addResults(results));
        }
        Archive reopened = must(Archive::open(folder.path("archive")));
        QVERIFY(must(reopened.cases()) == std::vector<Case>({{.images = {image_}}, {.images = {bare}}}));
        QVERIFY(must(reopened.latestResults({.images = {image_, bare}})) == results);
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
        must(archive.correct(std::array{Correction{.before = image_, .after = corrected}}));
        const Archive::Admission again = must(archive.add(std::array{image_})).front();
        QVERIFY(again.duplicate && again.image == corrected);

        Database database(folder.path("archive/archive.sqlite"));
        QSqlQuery log =
            database.run("SELECT group_concat(field || ' ' || old_value || ' ' || new_value) FROM corrections");
        QVERIFY(nextRow(log));
        QCOMPARE(log.value(0).toString(), "eye conflict OS");
    }

    void aStaleWriteIsRefusedWhole() {
        const Folder folder;
        Archive archive = archiveWithImage(folder);
        Image corrected = image_;
        corrected.eye = Eye::Left;
        const Correction correction{.before = image_, .after = corrected};
        QCOMPARE(faultOf(archive.correct(std::array{correction, correction})), Fault::StaleCorrection);
        QVERIFY(must(archive.cases()).front().images.front() == image_);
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
