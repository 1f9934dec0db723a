#include "learning/Manifest.h"

#include "files/Files.h"
#include "tables/Table.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <map>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int foldCount = 5;
constexpr int noFold = -1;
constexpr int mostGraders = 1000;

/// Reads the cells of one row, and remembers the first that is wrong.
class RowParser {
    Q_DECLARE_TR_FUNCTIONS(RowParser)

public:
    RowParser(const Table& table, const Table::Row& row) : table_(table), row_(row) {}

    QString required(const QString& column) {
        const QString text = cell(column);
        if (text.isEmpty() && !error) {
            error = fail(Fault::EmptyCell, row_.number, column.toStdString()).error();
        }
        return text;
    }

    double label() {
        required(u"label"_s);
        const auto value = number(u"label"_s, 0, 1);
        if (!value) {
            reject(u"label"_s, tr("a number from 0 to 1"));
        }
        return value.value_or(0);
    }

    std::optional<double> number(const QString& column, double least, double most) {
        if (isUnknown(column)) {
            return std::nullopt;
        }
        const auto value = parseNumber(cell(column));
        if (!value || *value < least || *value > most) {
            reject(column, tr("a number from %1 to %2").arg(least).arg(most));
            return std::nullopt;
        }
        return value;
    }

    /// Rounded down, as an age is.
    std::optional<int> whole(const QString& column, int least, int most) {
        return number(column, least, most).transform([](double value) { return static_cast<int>(value); });
    }

    template <typename Enum>
    Enum choice(const QString& column, const QHash<QString, Enum>& words, const QString& expectation) {
        const QString word = cell(column).normalized(QString::NormalizationForm_KC).toLower();
        if (!isUnknown(column) && !words.contains(word)) {
            reject(column, expectation);
        }
        return words.value(word, Enum::Unknown);
    }

    Eye eye() {
        static const QHash<QString, Eye> words{{"od", Eye::Right}, {"r", Eye::Right}, {"right", Eye::Right},
                                               {"os", Eye::Left},  {"l", Eye::Left},  {"left", Eye::Left}};
        return choice(u"eye"_s, words, tr("OD, OS or empty"));
    }

    Sex sex() {
        static const QHash<QString, Sex> words{
            {"f", Sex::Female}, {"female", Sex::Female}, {"m", Sex::Male}, {"male", Sex::Male}, {"o", Sex::Unknown}};
        return choice(u"sex"_s, words, tr("F, M or empty"));
    }

    [[nodiscard]] QString cell(const QString& column) const {
        return row_.cell(table_.names().indexOf(column)).toString();
    }

    [[nodiscard]] bool isUnknown(const QString& column) const { return arcuate::isUnknown(cell(column)); }

    std::optional<Error> error;

private:
    void reject(const QString& column, const QString& expectation) {
        if (!error) {
            error = fail(Fault::BadCell, row_.number, column.toStdString(), cell(column).toStdString(),
                         expectation.toStdString())
                        .error();
        }
    }

    const Table& table_;
    const Table::Row& row_;
};

Outcome<ManifestRow> parseRow(const Table& table, const Table::Row& cells, const QDir& folder) {
    RowParser parser(table, cells);
    ManifestRow row{.number = cells.number,
                    .image = parser.required(u"image"_s),
                    .patient = parser.required(u"patient"_s),
                    .eye = parser.eye(),
                    .age = parser.whole(u"age"_s, 0, oldestAge),
                    .sex = parser.sex(),
                    .label = parser.label(),
                    .graders = parser.whole(u"graders"_s, 1, mostGraders).value_or(1),
                    .variance = parser.number(u"variance"_s, 0, 1),
                    .ratio = parser.number(u"vcdr"_s, 0, 1)};
    row.fold = parser.whole(u"fold"_s, 0, foldCount - 1).value_or(noFold);
    const auto pathOf = [&](QString name) { return folder.filePath(name.replace(u'\\', u'/')); };
    row.path = pathOf(row.image);
    if (!parser.isUnknown(u"disc_mask"_s) || !parser.isUnknown(u"cup_mask"_s)) {
        row.discMask = pathOf(parser.required(u"disc_mask"_s));
        row.cupMask = pathOf(parser.required(u"cup_mask"_s));
    }
    if (!parser.isUnknown(u"gaze"_s)) {
        static const QRegularExpression between(uR"(\s*[|;]\s*)"_s);
        std::ranges::transform(parser.cell(u"gaze"_s).split(between, Qt::SkipEmptyParts), std::back_inserter(row.gaze),
                               pathOf);
    }
    if (!parser.isUnknown(u"note"_s)) {
        static const QRegularExpression myopia(uR"((?<!\bno |\bnot |\bnon|\bnon[- ]|without )myopi)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
        row.myopic = parser.cell(u"note"_s).contains(myopia);
    }
    if (parser.error) {
        return std::unexpected(*parser.error);
    }
    if (!QFileInfo(row.path).isFile()) {
        return fail(Fault::RowImageUnusable, row.number, row.image.toStdString());
    }
    for (const QString& mask : {row.discMask, row.cupMask}) {
        if (!mask.isEmpty() && !QFileInfo(mask).isFile()) {
            return fail(Fault::RowMaskUnusable, row.number, folder.relativeFilePath(mask).toStdString());
        }
    }
    return row;
}

/// Fills in the missing folds, and checks that no patient or image is in two.
Outcome<> settleFolds(std::vector<ManifestRow>& rows) {
    std::map<QString, const ManifestRow*> ofPatient;
    for (const ManifestRow& row : rows) {
        const ManifestRow* first = row.fold == noFold ? &row : ofPatient.try_emplace(row.patient, &row).first->second;
        if (first->fold != row.fold) {
            return fail(Fault::PatientInTwoFolds, row.number, first->number);
        }
    }
    std::map<QString, const ManifestRow*> ofImage;
    for (ManifestRow& row : rows) {
        const auto stated = ofPatient.find(row.patient);
        row.fold = stated != ofPatient.end() ? stated->second->fold : qChecksum(row.patient.toUtf8()) % foldCount;
        if (const ManifestRow* first = ofImage.try_emplace(QDir::cleanPath(row.path), &row).first->second;
            first->fold != row.fold) {
            return fail(Fault::ImageInTwoFolds, row.number, first->number);
        }
    }
    return {};
}

} // namespace

Outcome<Manifest> Manifest::read(const QString& path, const std::set<int>& folds) {
    Manifest manifest{.path = path};
    const QDir folder = QFileInfo(path).dir();
    const auto addRows = [&](const Table& table) {
        return table.forEachRow([&](const Table::Row& cells) {
            return parseRow(table, cells, folder).transform([&](const ManifestRow& row) {
                manifest.rows.push_back(row);
            });
        });
    };
    const auto read =
        readText(path)
            .and_then([](const QString& text) { return Table::parse(text, {u"image"_s, u"patient"_s, u"label"_s}); })
            .and_then(addRows)
            .and_then([&] { return settleFolds(manifest.rows); });
    if (!read) {
        return std::unexpected(read.error());
    }
    std::erase_if(manifest.rows, [&](const ManifestRow& row) { return !folds.empty() && !folds.contains(row.fold); });
    if (manifest.rows.empty()) {
        return fail(Fault::NoRows);
    }
    return manifest;
}

QString Manifest::name() const {
    const QFileInfo file(path);
    return file.absoluteDir().dirName() + u'/' + file.fileName();
}

std::vector<std::vector<std::size_t>> Manifest::visits() const {
    std::map<std::pair<QString, std::optional<int>>, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        groups[{rows[index].patient, rows[index].age}].push_back(index);
    }
    std::vector<std::vector<std::size_t>> result;
    result.reserve(groups.size());
    for (auto& [visit, indices] : groups) {
        result.push_back(std::move(indices));
    }
    return result;
}

} // namespace arcuate
