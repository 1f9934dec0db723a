#include "../archive/Stored.h"
#include "Reader.h"
#include "archive/Upkeep.h"

#include <QProcess>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

constexpr auto onSmallDisk = "ARCUATE_ON_SMALL_DISK";

void fill(const QString& path) {
    QFile ballast(path);
    QVERIFY(ballast.open(QIODevice::Append | QIODevice::Unbuffered));
    const QByteArray block(4096, 'x');
    while (ballast.write(block) > 0) {
    }
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

    /// Runs this test again with a temporary folder that is a real disk of 16 MB, mounted for it alone.
    static void runOnSmallDisk() {
        const Folder disk;
        const QString mount = R"(mount -t tmpfs -o size=16m small "$0")";
        if (QProcess::execute("unshare", {"-rm", "sh", "-c", mount, disk.path()}) != 0) {
            QSKIP("This system lets no user mount a small disk.");
        }
        qputenv(onSmallDisk, "1");
        QCOMPARE(QProcess::execute("unshare", {"-rm", "sh", "-c", mount + R"( && TMPDIR="$0" exec "$1")", disk.path(),
                                               QCoreApplication::applicationFilePath()}),
                 0);
    }

private Q_SLOTS:
    void aFullDiskIsNamedAndLosesNothing() {
        if (!qEnvironmentVariableIsSet(onSmallDisk)) {
            runOnSmallDisk();
            return;
        }
        Reader::prepareDesktop();
        const Folder folder;
        Reader reader(folder);
        const QString second = folder.putStudy(visitOf("2"), 2);
        reader.drops(folder.putStudy(visitOf("1")));
        reader.waitsFor("ID 1");
        reader.presses(Qt::Key_Q);
        reader.waitsFor("ID 1");

        fill(folder.path("ballast"));
        reader.presses(Qt::Key_W);
        Reader::await(
            [&] { return reader.reads("noticeText").contains("is not saved yet. The archive's disk is full"); });
        QCOMPARE(reader.reads("status"), "Not saved.");
        QCOMPARE(importFiles(folder.path("archive"), 0, {second}).problems.at(0).error.fault, Fault::DiskFull);
        reader.presses(Qt::Key_S);
        reader.answers({{"Your name", "Dr Ada"}});
        Reader::await([&] { return reader.reads("formProblem").contains("disk is full"); });
        QTest::keyClick(Reader::dialog(), Qt::Key_Escape);
        QVERIFY(!reader.window().close());
        reader.answers();

        reader.session().openCase(0);
        reader.session().openCase(1);
        reader.waitsFor("ID 1");
        QVERIFY(reader.session().reading().reading().left.impression);
        QVERIFY(QFile::remove(folder.path("ballast")));
        Reader::await([&] { return reader.reads("status") == "Saved."; });
        const CaseFile stored = must(must(Archive::open(folder.path("archive"), 1)).read(readCaseFile, 1));
        QVERIFY(stored.draft.reading.covers(stored.study));
        QVERIFY(must(verifyArchive(folder.path("archive"))).problems.empty());
        QVERIFY(reader.window().close());
    }
};

QTEST_MAIN(FullDiskTest)
#include "FullDiskTest.moc"
