// Other people's DICOM programs, which the tests start themselves.
#pragma once

#include "clinical/Pacs.h"
#include "support/Fixtures.h"

#include <QJsonObject>
#include <QProcess>

/// Skips the test where Debian's package of that program is not installed.
#define NEEDS(program)                                                                                                 \
    if (arcuate::testing::findProgram(program).isEmpty()) {                                                            \
        QSKIP(program " is not installed.");                                                                           \
    }

namespace arcuate::testing {

QString findProgram(const QString& name);
/// What it printed on both channels. It must succeed, unless `mayFail`.
QString run(const QString& program, const QStringList& arguments, bool mayFail = false);

/// Orthanc listens on every interface, so where the system allows, this process and its children get a network with
/// only a loopback. Call it before any thread starts.
void isolateNetwork();
int freePort();

/// The lines in which dciodvfy finds an error.
QStringList validationErrors(const QString& path);
/// The value of a Python expression in `d`, the file as pydicom reads it.
QString pydicom(const QString& path, const QString& expression);

/// PEM files: NAME.crt, signed by itself or by the issuer's, and NAME.key.
void makeCertificate(const Folder& folder, const QString& name, const QString& address, const QString& issuer = {});

class Orthanc {
public:
    /// It knows this workstation as ARCUATE at `stationPort`. `settings` override its configuration.
    explicit Orthanc(int stationPort = freePort(), const QJsonObject& settings = {});
    ~Orthanc();

    void start();
    [[nodiscard]] bool hasDied();
    /// Kills it the moment that it is handed its nth object, before it has stored or acknowledged that.
    void dieAtObject(int number) const;

    [[nodiscard]] const Node& node() const { return node_; }
    void store(const QString& path) const;
    /// The UID of every object that it has stored, as often as it has.
    [[nodiscard]] QStringList arrivals() const;

private:
    Folder home_;
    Node node_;
    QProcess process_;
};

} // namespace arcuate::testing
