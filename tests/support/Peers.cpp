#include "support/Peers.h"

#include "dicom/Network.h"
#include "files/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace arcuate::testing {
namespace {

constexpr const char* orthancScript = R"(
function ReceivedInstanceFilter(tags)
    count = (count or 0) + 1
    if os.remove('%1/die-at-' .. count) then os.execute('kill -9 $PPID') end
    local log = io.open('%1/arrivals', 'a')
    log:write(tags.SOPInstanceUID, '\n')
    log:close()
    return true
end)";

} // namespace

QString findProgram(const QString& name) {
    return QStandardPaths::findExecutable(name, {"/usr/bin", "/usr/sbin", ARCUATE_POPPLER_TOOLS});
}

QString run(const QString& program, const QStringList& arguments, bool mayFail) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(findProgram(program), arguments);
    QVERIFY2(process.waitForFinished(), qPrintable(program));
    const QString output = QString::fromUtf8(process.readAll()).trimmed();
    QVERIFY2(mayFail || process.exitCode() == 0, qPrintable(output));
    return output;
}

void isolateNetwork() {
    const QByteArray owner = QByteArray::number(getuid());
    if (unshare(CLONE_NEWNET) != 0) {
        if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) {
            return;
        }
        if (QFile map("/proc/self/uid_map"); map.open(QIODevice::WriteOnly)) {
            map.write(owner + ' ' + owner + " 1");
        }
    }
    ifreq loopback{.ifr_ifrn = {"lo"}};
    loopback.ifr_flags = IFF_UP;
    const int handle = socket(AF_INET, SOCK_DGRAM, 0);
    ioctl(handle, SIOCSIFFLAGS, &loopback);
    close(handle);
}

int freePort() {
    QTcpServer probe;
    QVERIFY(probe.listen(QHostAddress::LocalHost));
    return probe.serverPort();
}

QStringList validationErrors(const QString& path) {
    return run("dciodvfy", {path}, true).split('\n').filter("Error");
}

QString pydicom(const QString& path, const QString& expression) {
    return run("python3",
               {"-X", "utf8", "-W", "error::UserWarning", "-c",
                "import sys, pydicom; d = pydicom.dcmread(sys.argv[1]); str(d); print(" + expression + ")", path});
}

void makeCertificate(const Folder& folder, const QString& name, const QString& address, const QString& issuer) {
    const QStringList signer{"-CA", folder.path(issuer + ".crt"), "-CAkey", folder.path(issuer + ".key")};
    run("openssl", QStringList{"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", "/CN=" + name,
                               "-addext", "subjectAltName=IP:" + address, "-keyout", folder.path(name + ".key"), "-out",
                               folder.path(name + ".crt")} +
                       (issuer.isEmpty() ? QStringList() : signer));
}

Orthanc::Orthanc(int stationPort, const QJsonObject& settings)
    : node_{.name = "Orthanc", .host = "127.0.0.1", .port = freePort(), .aeTitle = "ORTHANC"} {
    QJsonObject configuration{
        {"StorageDirectory", home_.path("storage")},
        {"IndexDirectory", home_.path("storage")},
        {"HttpServerEnabled", false},
        {"DicomPort", node_.port},
        {"DicomCheckCalledAet", true},
        {"DefaultEncoding", "Utf8"},
        {"DicomModalities", QJsonObject{{"arcuate", QJsonArray{"ARCUATE", "127.0.0.1", stationPort}}}},
        {"LuaScripts", QJsonArray{home_.put("count.lua", QString(orthancScript).arg(home_.path()).toUtf8())}}};
    for (const QString& key : settings.keys()) {
        configuration[key] = settings[key];
    }
    process_.setArguments({home_.put("orthanc.json", QJsonDocument(configuration).toJson())});
    process_.setProgram(findProgram("Orthanc"));
    process_.setStandardErrorFile(home_.path("log"));
    start();
}

Orthanc::~Orthanc() {
    process_.kill();
    process_.waitForFinished();
}

void Orthanc::start() {
    process_.start();
    QVERIFY(QTest::qWaitFor(
        [this] {
            QTcpSocket probe;
            probe.connectToHost(QHostAddress::LocalHost, node_.port);
            return probe.waitForConnected();
        },
        std::chrono::seconds(30)));
}

bool Orthanc::hasDied() {
    return process_.state() == QProcess::NotRunning || process_.waitForFinished(0);
}

void Orthanc::dieAtObject(int number) const {
    home_.put("die-at-" + QString::number(number), {});
}

void Orthanc::store(const QString& path) const {
    std::vector<QByteArray> objects;
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) {
        objects.push_back(must(readFile(file.filePath())));
    }
    must(dicom::store({.node = node_}, objects, [](std::size_t, const Outcome<>& stored) { must(stored); }));
}

QStringList Orthanc::arrivals() const {
    return readText(home_.path("arrivals")).value_or(QString()).split('\n', Qt::SkipEmptyParts);
}

} // namespace arcuate::testing
