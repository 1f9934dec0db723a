#pragma once

#include "analysis/Analyser.h"
#include "gaze/Staging.h"
#include "learning/Evaluation.h"
#include "learning/Fitting.h"

#include "clinical/Pacs.h"
#include <QStringList>

// What each command is told, and its entry point. CommandLine.cpp fills these in.
namespace arcuate::app {

enum class Exit : std::uint8_t { Done = 0, InputFailed = 1, WrongUsage = 2 };

struct PacsArguments {
    /// A saved name, or an address.
    std::string server;
    /// What the options say of it.
    Node node;
    std::optional<int> patienceSeconds;
    StudyQuery query;
    std::vector<std::string> studies;
    bool again = false;
    bool sendsQueue = false;

    // setup: what is absent stays as it is.
    std::optional<std::string> aeTitle;
    std::optional<int> port;
    std::optional<bool> receives;
    std::optional<bool> receiverUsesTls;
    std::optional<std::string> certificate;
    std::optional<std::string> key;
};

struct Arguments {
    QStringList paths;
    QString output;
    bool json = false;
    AnalysisOptions analysis;

    // The window, and whatever works on the archive.
    QString archive;
    bool demo = false;
    std::set<CaseId> cases;
    PacsArguments pacs;

    // inspect
    bool header = false;
    // analyze
    Detail detail = Detail::ScoreOnly;
    // render
    int frame = 1;
    std::set<std::string> overlays;
    QString gaze;

    // Whatever reads gaze.
    Staging staging;
    /// The image that the gaze was on.
    QString image;

    // simulate
    int count = 200;
    std::uint32_t cohortSeed = 1;
    // Whatever reads manifests.
    std::set<int> folds;
    // evaluate
    QString predictions;
    QString plot;
    QString checkedCopy;
    Evaluation::Shown shown = Evaluation::Shown::Everything;
    // train and study
    std::string kind;
    QStringList trainOnly;
    TrainingOptions training;

    [[nodiscard]] TrainingOptions trainingOptions() const {
        TrainingOptions options = training;
        options.output = output;
        options.analysis = analysis;
        options.staging = staging;
        return options;
    }
};

/// The one given, or else the user's own.
QString archiveFolder(const Arguments& arguments);

Exit runImport(const Arguments& arguments);
Exit runList(const Arguments& arguments);
Exit runVerify(const Arguments& arguments);
Exit runBackup(const Arguments& arguments);
Exit runDeidentify(const Arguments& arguments);
Exit runPacsAdd(const Arguments& arguments);
Exit runPacsRemove(const Arguments& arguments);
Exit runPacsServers(const Arguments& arguments);
Exit runPacsSetUp(const Arguments& arguments);
Exit runPacsEcho(const Arguments& arguments);
Exit runPacsFind(const Arguments& arguments);
Exit runPacsGet(const Arguments& arguments);
Exit runPacsMove(const Arguments& arguments);
Exit runPacsSend(const Arguments& arguments);
Exit runPacsQueue(const Arguments& arguments);
Exit runPacsReceive(const Arguments& arguments);
Exit runWindow(const Arguments& arguments);
Exit runInspect(const Arguments& arguments);
Exit runAnalyze(const Arguments& arguments);
Exit runRender(const Arguments& arguments);
Exit runReport(const Arguments& arguments);
Exit runGaze(const Arguments& arguments);
Exit runSimulate(const Arguments& arguments);
Exit runTrain(const Arguments& arguments);
Exit runCalibrate(const Arguments& arguments);
Exit runStudy(const Arguments& arguments);
Exit runEvaluate(const Arguments& arguments);

} // namespace arcuate::app
