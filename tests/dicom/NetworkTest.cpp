#include "dicom/Network.h"
#include "dicom/Writing.h"
#include "files/Files.h"
#include "support/Peers.h"

#include <QJsonArray>
#include <QTcpServer>

#include <future>
#include <thread>

using namespace arcuate;
using namespace arcuate::testing;

class NetworkTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    const QByteArray object_ =
        dicom::writePicture({.visit = visitOf("1"), .bundle = "1.2.3", .simulated = true}, photograph(Eye::Left));
    const Node camera_{.name = "Camera", .host = "127.0.0.1", .aeTitle = "CAMERA", .mayCall = true};

    static dicom::Call callTo(const Station& station) {
        return {.node = {.name = "Us", .host = "127.0.0.1", .port = station.port, .aeTitle = station.aeTitle},
                .station = {.aeTitle = "CAMERA"}};
    }

    [[nodiscard]] Outcome<> send(const dicom::Call& call) const {
        Outcome<> stored = fail(Fault::Cancelled);
        return dicom::store(call, {object_}, [&](std::size_t, const Outcome<>& outcome) { stored = outcome; })
            .and_then([&] { return stored; });
    }

    [[nodiscard]] std::string pem(const char* name) const { return folder_.path(name).toStdString(); }

public:
    static void initMain() { isolateNetwork(); }

private Q_SLOTS:
    void initTestCase() {
        makeCertificate(folder_, "authority", "127.0.0.9");
        makeCertificate(folder_, "server", "127.0.0.1", "authority");
        makeCertificate(folder_, "elsewhere", "127.0.0.2", "authority");
        makeCertificate(folder_, "camera", "127.0.0.1");
    }

    void onlyAListedCallerAtItsAddressIsHeard() {
        const Station station{.port = freePort()};
        std::atomic taken = 0;
        std::atomic refused = 0;
        const auto receiver = must(dicom::Receiver::start(
            station, {camera_, {.host = "127.0.0.2", .aeTitle = "REMOTE"}},
            [&](const dicom::Arrival& arrival) {
                taken += arrival.bytes == object_ ? 1 : 100;
                return Outcome<>();
            },
            [&](const Error&) { ++refused; }));
        dicom::Call call = callTo(station);
        must(dicom::echo(call));
        must(send(call));
        for (const char* title : {"STRANGER", "REMOTE"}) {
            call.station.aeTitle = title;
            QCOMPARE(faultOf(send(call)), Fault::ServerRejected);
        }
        call = callTo(station);
        call.node.aeTitle = "ANOTHER";
        QCOMPARE(faultOf(send(call)), Fault::ServerRejected);
        QCOMPARE(std::pair(taken.load(), refused.load()), std::pair(1, 3));
        QCOMPARE(faultOf(dicom::Receiver::start(station, {}, {}, {})), Fault::PortInUse);
        QCOMPARE(faultOf(dicom::find(callTo(station), {})), Fault::ServerRejected);
    }

    void whatCouldNotBeStoredIsNotAcknowledged() {
        const Station station{.port = freePort()};
        std::atomic fault = Fault::DiskFull;
        const auto receiver = must(dicom::Receiver::start(
            station, {camera_}, [&](const dicom::Arrival&) -> Outcome<> { return fail(fault); }, {}));
        QCOMPARE(faultOf(send(callTo(station))), Fault::ServerFull);
        fault = Fault::UndecodablePixels;
        QCOMPARE(faultOf(send(callTo(station))), Fault::ServerFailed);
    }

    void aSilentServerTimesOutOrIsCancelled() {
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        dicom::Call call = callTo({.port = mute.serverPort()});
        for (const bool tls : {false, true}) {
            call.node.tls = tls;
            call.node.patienceSeconds = 1;
            call.stop = {};
            QCOMPARE(faultOf(dicom::echo(call)), Fault::ServerSilent);

            // Were the wait not cut, the test would run out of time.
            const std::stop_source source;
            call.node.patienceSeconds = longestPatienceSeconds;
            call.stop = source.get_token();
            auto asked = std::async(std::launch::async, dicom::echo, call);
            QTest::qWait(300);
            source.request_stop();
            QCOMPARE(faultOf(asked.get()), Fault::Cancelled);
        }
        QCOMPARE(faultOf(dicom::echo(callTo({.port = freePort()}))), Fault::ServerUnreachable);
    }

    void eachSideOfTlsVerifiesTheOther() {
        const auto attempt = [&](const char* own, const char* trustedByCaller, const char* callers) {
            const Station station{
                .port = freePort(), .tls = true, .certificate = pem(own) + ".crt", .key = pem(own) + ".key"};
            Node camera = camera_;
            camera.trusted = pem("camera.crt");
            const auto receiver = must(dicom::Receiver::start(
                station, {camera}, [](const dicom::Arrival&) { return Outcome<>(); }, [](const Error&) {}));
            dicom::Call call = callTo(station);
            call.node.tls = trustedByCaller != nullptr;
            call.node.trusted = call.node.tls ? pem(trustedByCaller) : "";
            call.station.certificate = pem(callers) + ".crt";
            call.station.key = pem(callers) + ".key";
            return faultOf(send(call));
        };
        QCOMPARE(attempt("server", "authority.crt", "camera"), std::nullopt);
        QCOMPARE(attempt("elsewhere", "elsewhere.crt", "camera"), std::nullopt);
        QCOMPARE(attempt("elsewhere", "authority.crt", "camera"), Fault::NotTrusted);
        QCOMPARE(attempt("server", "camera.crt", "camera"), Fault::NotTrusted);
        QCOMPARE(attempt("server", "authority.crt", "elsewhere"), Fault::HandshakeFailed);
        QCOMPARE(attempt("server", nullptr, "camera"), Fault::ConnectionLost);
        QCOMPARE(attempt("server", "server.key", "camera"), Fault::BadCertificate);
    }

    void orthancIsSearchedAndHandsBackByGetAndMove() {
        NEEDS("Orthanc")
        const Station station{.port = freePort()};
        const Orthanc orthanc(station.port);
        orthanc.store(folder_.putStudy(visitOf("7", "Prüffall^山田"), 1));
        orthanc.store(folder_.putStudy(on("2020-02-02", visitOf("77")), 2));
        const dicom::Call call{.node = orthanc.node(), .station = station};
        QCOMPARE(must(dicom::find(call, {})).studies.size(), 2U);
        QCOMPARE(must(dicom::find(call, {.to = parseDate("2021-01-01")})).studies.at(0).visit.patient.id, "77");
        QCOMPARE(must(dicom::find(call, {.name = "prüf, 山"})).studies.size(), 1U);
        QCOMPARE(faultOf(dicom::find(call, {.patientId = "7*"})), Fault::WildcardInId);
        const std::vector<RemoteStudy> found = must(dicom::find(call, {.patientId = "7"})).studies;
        QCOMPARE(found.size(), 1U);
        QVERIFY(found[0].isOf(visitOf("7", "Prüffall^山田").patient) && found[0].objects == 3 &&
                found[0].mayBeOfEyes());

        std::atomic copies = 0;
        const dicom::Take take = [&](const dicom::Arrival& arrival) {
            copies += arrival.isCopy ? 1 : 0;
            return Outcome<>();
        };
        QCOMPARE(must(dicom::get(call, found[0].uid, take)), 3);
        QCOMPARE(faultOf(dicom::get(call, {}, take)), Fault::NoSuchStudy);
        QVERIFY(!dicom::move(call, found[0].uid));
        const auto receiver = must(dicom::Receiver::start(station, {orthanc.node()}, take, {}));
        QCOMPARE(must(dicom::move(call, found[0].uid)), 3);
        QCOMPARE(copies.load(), 6);
        QCOMPARE(faultOf(dicom::get(call, found[0].uid,
                                    [](const dicom::Arrival&) -> Outcome<> { return fail(Fault::DiskFull); })),
                 Fault::RetrievalIncomplete);
    }

    void orthancAnswersOverTls() {
        NEEDS("Orthanc")
        const Orthanc orthanc(freePort(), {{"DicomTlsEnabled", true},
                                           {"DicomTlsCertificate", folder_.path("server.crt")},
                                           {"DicomTlsPrivateKey", folder_.path("server.key")},
                                           {"DicomTlsTrustedCertificates", folder_.path("camera.crt")}});
        dicom::Call call{.node = orthanc.node(),
                         .station = {.certificate = pem("camera.crt"), .key = pem("camera.key")}};
        call.node.tls = true;
        QCOMPARE(faultOf(send(call)), Fault::NotTrusted);
        QVERIFY(orthanc.arrivals().isEmpty());
        call.node.trusted = pem("authority.crt");
        must(send(call));
        QCOMPARE(must(dicom::find(call, {})).studies.at(0).uid, "1.2.3");
    }
};

QTEST_MAIN(NetworkTest)
#include "NetworkTest.moc"
