#pragma once

#include "analysis/Analyser.h"
#include "learning/Training.h"

#include <QStringList>

// What each command is told, and its entry point. CommandLine.cpp fills these in.
namespace arcuate::app {

enum class Exit : std::uint8_t { Done = 0, InputFailed = 1, WrongUsage = 2 };

struct Arguments {
    QStringList paths;
    QString output;
    bool json = false;
    AnalysisOptions analysis;

    // The window.
    QString archive;
    bool demo = false;
    // render
    int frame = 1;
    bool attention = false;
    // train and evaluate
    std::set<int> folds;
    QString predictions;
    TrainingOptions training;
};

Exit runWindow(const Arguments& arguments);
Exit runInspect(const Arguments& arguments);
Exit runAnalyze(const Arguments& arguments);
Exit runRender(const Arguments& arguments);
Exit runReport(const Arguments& arguments);
Exit runTrain(const Arguments& arguments);
Exit runEvaluate(const Arguments& arguments);

} // namespace arcuate::app
