#include "tables/Table.h"
#include "support/Fixtures.h"

#include <QRandomGenerator>

using namespace arcuate;
using namespace arcuate::testing;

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
        const Table table = must(Table::read(folder.put("table.csv", bytes), {"image", "label"}));
        QCOMPARE(table.rows().size(), 1U);
        QCOMPARE(table.cell(table.rows()[0], "image"), "a b.jpg");
        QCOMPARE(parseSmallNumber(table.cell(table.rows()[0], "label")), 0.5);
        QCOMPARE(table.cell(table.rows()[0], "absent"), QString());
    }

    void namesWhatIsAmbiguous() {
        QCOMPARE(faultOf(Table::parse("a,b\n1,0,5\n", {"a"})), Fault::TooManyCells);
        QCOMPARE(faultOf(Table::parse("a,b\n1,\"open\n2,3\n", {"a"})), Fault::UnclosedQuote);
        QCOMPARE(faultOf(Table::parse("a,A\n1,2\n", {"a"})), Fault::RepeatedColumn);
        QCOMPARE(faultOf(Table::parse("a,b\n1,2\n", {"a", "c"})), Fault::MissingColumns);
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
            const Table table = must(Table::parse(formatTable({{"a", "b"}, {cell, "end"}}), {"a", "b"}));
            QCOMPARE(table.rows().at(0).cells, QStringList({cell, "end"}));
        }
    }
};

QTEST_MAIN(TableTest)
#include "TableTest.moc"
