#include "../archive/Stored.h"
#include "archive/Upkeep.h"
#include "dicom/Writing.h"
#include "files/Files.h"
#include "imaging/Chance.h"
#include "support/Fixtures.h"
#include "workflow/Importer.h"

#include <QProcess>

#include <iostream>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

constexpr int kills = 200;
constexpr int killsPerArchive = 10;

void announce(const char* deed, CaseId id, const std::string& detail) {
    std::cout << std::format("{} {} {}\n", deed, id, detail) << std::flush;
}

/// Imports, saves and signs until it is killed, and announces each step once the archive has said that it is done.
[[noreturn]] void work(const QString& folder, int round) {
    announce("ready", 0, {});
    for (int step = 0;; ++step) {
        const std::string name = std::format("{}-{}", round, step);
        const QString file = folder + "/incoming.dcm";
        must(writeFile(file, dicom::writePicture({.visit = visitOf(name), .bundle = "1.2"},
                                                 cv::Mat(200, 200, CV_8UC3, cv::Scalar::all(step % 200)))));
        const Admission admitted = must(importFiles(folder + "/archive", 1, {file}).lastBatch.at(0).admission);
        announce("imported", admitted.caseId, admitted.image.hash);

        Archive archive = must(Archive::open(folder + "/archive", 1));
        for (const char* words : {"a", "ab", "abc"}) {
            const Marks marks{.annotations = {{.kind = Annotation::Kind::Text, .points = {{}}, .text = words}}};
            must(archive.write(enter, admitted.caseId,
                               Reading{.comment = words, .marks = {{admitted.image.hash, marks}}}, false));
            announce("saved", admitted.caseId, words);
        }
        const std::string report = must(Originals(folder + "/archive").store(QByteArray::fromStdString(name)));
        must(archive.write(signDraft, admitted.caseId, report));
        announce("signed", admitted.caseId, report);
    }
}

void checkKept(Archive& archive, const QByteArray& line) {
    const QByteArrayList words = line.split(' ');
    const std::string detail = words.at(2).toStdString();
    const CaseFile file = must(archive.read(readCaseFile, words[1].toLongLong()));
    if (words[0] == "imported") {
        QCOMPARE(file.study.images.at(0).hash, detail);
    } else if (words[0] == "saved") {
        // A later save may have landed unannounced, but never half of one.
        QVERIFY(file.draft.reading.comment.starts_with(detail));
        QCOMPARE(file.draft.reading.marksOn(file.study.images[0]).annotations.at(0).text, file.draft.reading.comment);
    } else {
        QCOMPARE(file.signatures.at(0).report, detail);
    }
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingThatWasReportedSavedIsLost() {
        Chance chance(7);
        std::optional<Folder> home;
        QByteArrayList announced;
        qsizetype checked = 0;
        for (int round = 0; round < kills; ++round) {
            // Some kills must hit an archive's creation.
            if (round % killsPerArchive == 0 || !home) {
                home.emplace();
                announced.clear();
            }
            QProcess worker;
            worker.start(QCoreApplication::applicationFilePath(), {"--work", home->path(), QString::number(round)});
            QVERIFY(worker.waitForReadyRead() && worker.readLine().startsWith("ready"));
            QThread::usleep(static_cast<unsigned long>(chance.between(0, 120'000)));
            QVERIFY(!worker.waitForFinished(0));
            worker.kill();
            QVERIFY(worker.waitForFinished());
            while (worker.canReadLine()) {
                announced << worker.readLine().trimmed();
            }

            QCOMPARE(must(verifyArchive(home->path("archive"))).problems.size(), 0U);
            Archive archive = must(Archive::open(home->path("archive"), 1));
            for (const QByteArray& line : std::as_const(announced)) {
                checkKept(archive, line);
            }
            checked += announced.size();
        }
        QCOMPARE_GT(checked, kills);
    }
};

int main(int count, char** words) try {
    const QCoreApplication application(count, words);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--work") {
        work(arguments[2], arguments[3].toInt());
    }
    KillTest test;
    return QTest::qExec(&test, count, words);
} catch (...) {
    return 1;
}

#include "KillTest.moc"
