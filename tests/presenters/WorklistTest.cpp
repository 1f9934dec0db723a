#include "presenters/WorklistModel.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

namespace {

CaseSummary summary(CaseId id, const Visit& visit, CaseState state, std::optional<double> score) {
    return {.id = id,
            .touched = id,
            .patient = visit.patient,
            .date = visit.date,
            .images = 1,
            .state = state,
            .score = score};
}

QList<CaseId> shown(WorklistModel& model, const WorklistQuery& query) {
    model.setQuery(query);
    return std::views::iota(0, model.rowCount()) |
           std::views::transform([&](int row) { return model.caseAt(row).id; }) | std::ranges::to<QList>();
}

} // namespace

class WorklistTest : public QObject {
    Q_OBJECT

    using Ids = QList<CaseId>;
    using Query = WorklistQuery;

    static void fill(WorklistModel& model) {
        model.setSight(WorklistModel::Sight::AllScores);
        model.take(
            WorklistModel::withSearchText({summary(1, visitOf("A1", "Müller^Ada"), CaseState::Signed, 0.2),
                                           summary(2, on("2025-05-06", visitOf("B2", "김^민준")), CaseState::New, 0.9),
                                           summary(3, on("2999-01-01", visitOf("C3")), CaseState::Conflict, {}),
                                           summary(4, {}, CaseState::New, 0.6)}));
    }

private Q_SLOTS:
    void searchIgnoresCaseAndAccents() {
        WorklistModel model;
        fill(model);
        QCOMPARE(shown(model, {.search = "MULLER, ada"}), Ids{1});
        for (const char* words : {"김", "b2", "2025-05", "6 may"}) {
            QCOMPARE(shown(model, {.search = words}), Ids{2});
        }
    }

    void filtersAndSortsByStateDateAndScore() {
        WorklistModel model;
        fill(model);
        QCOMPARE(shown(model, {.order = Query::Order::Score}), Ids({2, 4, 1, 3}));
        QCOMPARE(shown(model, {.order = Query::Order::State}), Ids({3, 2, 4, 1}));
        QCOMPARE(shown(model, {.order = Query::Order::OldestFirst}), Ids({2, 1, 3, 4}));
        QCOMPARE(shown(model, {.states = Query::States::ToRead, .order = Query::Order::NewestFirst}), Ids({3, 2, 4}));
        QCOMPARE(shown(model, {.period = Query::Period::Week}), Ids{3});
        QCOMPARE(shown(model, {.scores = Query::Scores::AboveThreshold}), Ids({2, 4}));
    }

    void aHiddenScoreNeitherShowsNorSortsNorFilters() {
        WorklistModel model;
        fill(model);
        QVERIFY(!model.scoreShownAt(1));
        model.setSight(WorklistModel::Sight::SignedScores);
        QCOMPARE(shown(model, {.scores = Query::Scores::AboveThreshold}), Ids());
        QCOMPARE(shown(model, {.order = Query::Order::Score}), Ids({1, 2, 3, 4}));
        QVERIFY(model.scoreShownAt(0) && !model.scoreShownAt(1));
    }

    void theOpenCaseKeepsItsRowUntilTheReaderMovesOn() {
        WorklistModel model;
        fill(model);
        const Query toRead{.states = Query::States::ToRead};
        model.setQuery(toRead);
        model.pin(2);
        model.take(WorklistModel::withSearchText({summary(2, {}, CaseState::Signed, {}), {.id = 4, .touched = 9}}));
        QCOMPARE(shown(model, toRead), Ids({2, 3}));
        model.pin(3);
        QCOMPARE(shown(model, toRead), Ids{3});
        QCOMPARE(model.asOf(), 9);
    }
};

QTEST_MAIN(WorklistTest)
#include "WorklistTest.moc"
