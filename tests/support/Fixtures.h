#pragma once

#include "clinical/Case.h"
#include "simulation/SimulatedEye.h"

#include <QTemporaryDir>
#include <QTest>

/// Declares `name` as a path under the real test data, or skips the test where that is absent.
#define REAL_DATA(name, relativePath)                                                                                  \
    const QString name = arcuate::testing::realData(relativePath);                                                     \
    if (!QFileInfo::exists(name)) {                                                                                    \
        QSKIP("The real test data is absent; ARCUATE_TEST_DATA can name its folder.");                                 \
    }

namespace arcuate::testing {

QString realData(const QString& relativePath);

[[noreturn]] void stopWith(const Error& error);

/// The value, or the end of the test with the error's own words.
template <typename Value>
Value must(Outcome<Value> outcome) {
    if (!outcome) {
        stopWith(outcome.error());
    }
    return std::move(outcome).value();
}

template <typename Value>
Value must(std::optional<Value> optional) {
    if (!optional) {
        QFAIL("A value is absent.");
    }
    return *optional;
}

template <typename Value>
std::optional<Fault> faultOf(const Outcome<Value>& outcome) {
    return outcome ? std::nullopt : std::optional(outcome.error().fault);
}

/// A simulated woman of 66 with this ID, and by default a name of her own.
Visit visitOf(const std::string& id, const std::string& name = {});

cv::Mat photograph(Eye eye, double cupRatio = 0.3, std::uint64_t seed = 1);

/// A simulated wide-field report, with a plain arcuate defect or none.
cv::Mat wideFieldReport(Eye eye, bool glaucoma, std::uint64_t seed = 1);

/// The ellipse that fills a region.
Outline ellipse(const Region& region);

/// The same patient on another day.
Visit on(const char* date, Visit visit);

/// Mean absolute difference, of 255.
double difference(const cv::Mat& left, const cv::Mat& right);

QString pdfText(const QString& path);

/// A temporary folder to put simulated files in. Each method returns the new file's path.
class Folder {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return folder_.filePath(name); }

    // NOLINTBEGIN(modernize-use-nodiscard): the file is the point, and its path a convenience.
    QString put(const QString& name, const QByteArray& bytes) const;
    /// In the format of its ending.
    QString putPicture(const QString& name, const cv::Mat& rgb) const;
    QString putDicom(const QString& name, const Visit& visit, Eye eye, const cv::Mat& rgb) const;
    /// Two photographs, with a large cup on the right only, and the right eye's report. Returns the study's folder.
    QString putStudy(const Visit& visit, std::uint64_t seed = 1) const;
    // NOLINTEND(modernize-use-nodiscard)

private:
    QTemporaryDir folder_;
};

} // namespace arcuate::testing
