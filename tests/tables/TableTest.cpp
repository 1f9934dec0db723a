#include "tables/Table.h"
#include "files/Files.h"
#include "support/Fixtures.h"

#include <QRandomGenerator>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

/// The cells of those columns.
Outcome<QList<QStringList>> cellsOf(const QString& text, const QStringList& columns) {
    QList<QStringList> rows;
    return Table::parse(text, columns)
        .and_then([&](const Table& table) {
            return table.forEachRow([&](const Table::Row& row) {
                rows.emplace_back();
                for (const QString& column : columns) {
                    rows.last() << row.cell(table.names().indexOf(column)).toString();
                }
                return Outcome<>();
            });
        })
        .transform([&] { return rows; });
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << QByteArray("image,label\na b.jpg,0.5\n");
        QTest::newRow("semicolons") << QByteArray("image;label\r\na b.jpg;0,5\r\n");
        QTest::newRow("tabs") << QByteArray("Image\tLABEL\ra b.jpg\t50%");
        QTest::newRow("title and gaps") << QByteArray("Study 4, final\n\n image , label ,\n,,\n\"a b.jpg\", .5,\n\n");
        QTest::newRow("byte order mark") << QByteArray("\xEF\xBB\xBFlabel,image\n0.5,a b.jpg");
    }

    void readsTablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, bytes);
        const Folder folder;
        const auto rows = must(cellsOf(must(readText(folder.put("table.csv", bytes))), {"image", "label"}));
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0][0], "a b.jpg");
        QCOMPARE(parseNumber(rows[0][1]), 0.5);
    }

    void namesWhatIsAmbiguous() {
        QCOMPARE(faultOf(cellsOf("a,b\n1,0,5\n", {"a"})), Fault::TooManyCells);
        QCOMPARE(faultOf(cellsOf("a,b\n1,\"open\n2,3\n", {"a"})), Fault::UnclosedQuote);
        QCOMPARE(faultOf(cellsOf("a,A\n1,2\n", {"a"})), Fault::RepeatedColumn);
        QCOMPARE(faultOf(cellsOf("a,b\n1,2\n", {"a", "c"})), Fault::MissingColumns);
    }

    void noCellRunsAsAFormula() { QCOMPARE(formatTable({{"=1+1", "@x", "-0.5"}}), "'=1+1,'@x,-0.5\n"); }

    void whatIsWrittenReadsBack() {
        QRandomGenerator random(1);
        const QString letters = QStringLiteral("a,;\"\n\r\t é山");
        for (int trial = 0; trial < 300; ++trial) {
            QString cell = "x";
            for (int length = random.bounded(12); length > 0; --length) {
                cell += letters[random.bounded(letters.size())];
            }
            cell += "y";
            QCOMPARE(must(cellsOf(formatTable({{"a", "b"}, {cell, "end"}}), {"a", "b"})).at(0),
                     QStringList({cell, "end"}));
        }
    }
};

QTEST_MAIN(TableTest)
#include "TableTest.moc"
