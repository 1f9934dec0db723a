#include "CommandLine.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace arcuate::app {
namespace {

/// CLI11's ranges let NaN through.
std::string notNan(const std::string& text) {
    return std::isnan(QByteArray::fromStdString(text).toDouble()) ? "it must be a number" : "";
}

std::optional<QSize> parseSize(const std::string& text) {
    static const QRegularExpression size(QStringLiteral(R"(^([1-9]\d{0,5}) *[xX×] *([1-9]\d{0,5})$)"));
    const QRegularExpressionMatch match = size.match(QString::fromStdString(text));
    return match.hasMatch() ? std::optional(QSize(match.captured(1).toInt(), match.captured(2).toInt())) : std::nullopt;
}

class Parser {
public:
    Parser() {
        program_.set_version_flag("--version", ARCUATE_VERSION);
        program_.require_subcommand(0, 1);
        program_.footer("With no command, opens the window. Exit status: 0 done, 1 some input failed, 2 wrong usage.");
        addWindow();
        addViewing();
        addGaze();
        addTraining();
        addEvaluation();
    }

    std::expected<Invocation, Exit> parse(int count, char** words) {
        try {
            program_.parse(count, words);
            if (arguments_.training.holdout && arguments_.kind != "fundus" && arguments_.kind != "sources") {
                throw CLI::ValidationError("--holdout", "it applies only to train fundus and study sources");
            }
        } catch (const CLI::ParseError& error) {
            return std::unexpected(program_.exit(error) == 0 ? Exit::Done : Exit::WrongUsage);
        }
        return invocation_;
    }

private:
    static CLI::Option* addText(CLI::App& command, const std::string& name, QString& target, const std::string& help) {
        return command.add_option_function<std::string>(
            name, [&target](const std::string& text) { target = QString::fromStdString(text); }, help);
    }

    static CLI::Option* addTexts(CLI::App& command, const std::string& name, QStringList& target,
                                 const std::string& help) {
        const auto store = [&target](const std::vector<std::string>& texts) {
            std::ranges::transform(texts, std::back_inserter(target), QString::fromStdString);
        };
        return command.add_option_function<std::vector<std::string>>(name, store, help);
    }

    CLI::Option* addPaths(CLI::App& command, const std::string& name, const std::string& help) {
        return addTexts(command, name, arguments_.paths, help)->type_name("");
    }

    static CLI::Option* addFileToWrite(CLI::App& command, const std::string& name, QString& target,
                                       const std::string& ending, const std::string& help) {
        const auto check = [ending](const std::string& path) {
            const bool fits =
                QString::fromStdString(path).endsWith(QString::fromStdString(ending), Qt::CaseInsensitive);
            return fits ? std::string() : "the name must end in " + ending;
        };
        return addText(command, name, target, help)->type_name("FILE" + ending)->check(check);
    }

    void addOutput(CLI::App& command, const std::string& ending) {
        addFileToWrite(command, "-o,--output", arguments_.output, ending, "The file to write")->required();
    }

    void addDeviceAndPrevalence(CLI::App& command) {
        const std::map<std::string, DeviceChoice> devices{
            {"auto", DeviceChoice::Auto}, {"cpu", DeviceChoice::Cpu}, {"cuda", DeviceChoice::Cuda}};
        const auto store = [this, devices](const std::string& name) { arguments_.analysis.device = devices.at(name); };
        command.add_option_function<std::string>("--device", store, "Where the model runs")
            ->check(CLI::IsMember(devices));
        command.add_option("--prevalence", arguments_.analysis.prevalence, "The assumed share of eyes with glaucoma")
            ->check(CLI::Range(leastPrevalence, mostPrevalence))
            ->check(notNan);
    }

    void addModel(CLI::App& command) {
        addTexts(command, "--model", arguments_.analysis.modelPaths,
                 "A model to use in place of the shipped one of its kind")
            ->type_name("FILE")
            ->allow_extra_args(false);
        addDeviceAndPrevalence(command);
    }

    void addJson(CLI::App& command) { command.add_flag("--json", arguments_.json, "Print one JSON object a line"); }

    void addManifests(CLI::App& command) {
        addPaths(command, "MANIFEST", "CSV files of labelled images")->required();
        command.add_option("--folds", arguments_.folds, "Use only these folds, as in 1,2,3")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::Range(0, 4));
    }

    CLI::App& addCommand(const std::string& name, const std::string& help, Exit (*run)(const Arguments&),
                         Needs needs = Needs::Nothing) {
        return *program_.add_subcommand(name, help)->footer("")->callback([this, run, needs] {
            invocation_.run = run;
            invocation_.needs = arguments_.plot.isEmpty() ? needs : Needs::Painting;
        });
    }

    void addWindow() {
        CLI::Option* paths = addPaths(program_, "PATH", "Files and folders to open");
        addText(program_, "--archive", arguments_.archive, "The archive's folder")->type_name("DIR");
        program_.add_flag("--demo", arguments_.demo, "Open simulated cases, in an archive of their own")
            ->excludes(paths);
        addModel(program_);
    }

    void addViewing() {
        CLI::App& inspect = addCommand("inspect", "Say what each file is", runInspect);
        addPaths(inspect, "PATH", "Files and folders")->required();
        addJson(inspect);

        CLI::App& analyze = addCommand("analyze", "Score each photograph", runAnalyze);
        addPaths(analyze, "PATH", "Files and folders")->required();
        analyze.add_flag_callback(
            "--explain", [this] { arguments_.detail = Detail::WhatMovedIt; },
            "Also score without the fellow eye, and without age and sex");
        addJson(analyze);
        addModel(analyze);

        CLI::App& render = addCommand("render", "Draw one image as the viewer does", runRender, Needs::Painting);
        addPaths(render, "FILE", "The image")->required()->expected(1)->allow_extra_args(false);
        addOutput(render, ".png");
        render.add_option("--frame", arguments_.frame, "The frame or page, from 1")->check(CLI::Range(1, mostFrames));
        render.add_option("--overlay", arguments_.overlays, "What to draw over it, as in attention,outlines")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::IsMember({"attention", "outlines"}));
        addModel(render);

        CLI::App& report = addCommand("report", "Write one case's report", runReport, Needs::Painting);
        addPaths(report, "PATH", "The files or folder of one case")->required();
        addOutput(report, ".pdf");
        addModel(report);
    }

    void addGaze() {
        CLI::App& gaze = addCommand("gaze", "List the fixations in an eye tracker's export", runGaze);
        addPaths(gaze, "FILE", "The export")->required()->expected(1)->allow_extra_args(false);
        const auto store = [this](const std::string& text) { arguments_.staging.screen = parseSize(text); };
        gaze.add_option_function<std::string>("--screen", store, "The screen's size in pixels")
            ->type_name("WxH")
            ->check([](const std::string& text) { return parseSize(text) ? "" : "it must be like 1920x1080"; });
        gaze.add_option("--degrees", arguments_.staging.degreesAcross,
                        "The visual angle across the screen, for detecting fixations")
            ->capture_default_str()
            ->check(CLI::Range(1.0, 180.0))
            ->check(notNan);
        addJson(gaze);
    }

    void addTrainingOptions(CLI::App& command) {
        TrainingOptions& options = arguments_.training;
        addManifests(command);
        addTexts(command, "--train-only", arguments_.trainOnly,
                 "A manifest to train on, but never to measure or calibrate on")
            ->type_name("MANIFEST")
            ->allow_extra_args(false);
        CLI::Option* backbone = addText(command, "--backbone", options.backbone,
                                        "Start afresh from pretrained weights: a file, or a huggingface.co name");
        command.add_option("--size", options.inputSide, "The input's side, in pixels")
            ->check(CLI::Range(32, 896))
            ->needs(backbone);
        command.add_option("--holdout", options.holdout, "The fold that calibrates; by default the lowest")
            ->check(CLI::Range(0, 4));
        command.add_option("--epochs", options.epochs, "Passes over the training images")->check(CLI::Range(1, 1000));
        command.add_option("--blocks", options.trainedBlocks, "How many of the top blocks are trained")
            ->check(CLI::Range(0, 64));
        command.add_option("--batch", options.batchSize, "Images a step")->check(CLI::Range(2, 512));
        command.add_option("--learning-rate", options.learningRate, "At its peak")
            ->check(CLI::Range(1e-8, 0.1))
            ->check(notNan);
        command.add_option("--seed", options.seed, "Decides the starting weights, sampling and augmentation");
        command.add_flag("--resume", options.resume, "Continue from where the same command stopped");
        addModel(command);
    }

    void addTraining() {
        CLI::App& train = addCommand("train", "Fine-tune a model on labelled images, or train a new one", runTrain);
        train.add_option("KIND", arguments_.kind, "The kind of model")
            ->required()
            ->check(CLI::IsMember({"fundus", "disc"}));
        addOutput(train, "");
        addTrainingOptions(train);

        CLI::App& calibrate = addCommand("calibrate", "Refit the probabilities to labelled images", runCalibrate);
        addManifests(calibrate);
        addOutput(calibrate, "");
        addModel(calibrate);

        CLI::App& study = addCommand("study", "Train several models, and measure each on what it has not seen",
                                     runStudy, Needs::Painting);
        study
            .add_option("KIND", arguments_.kind,
                        "Leave out each fold, or each source, or repeat the paper's experiments")
            ->required()
            ->check(CLI::IsMember({"folds", "sources", "paper"}));
        addText(study, "-o,--output", arguments_.output, "The folder for its models and plots")
            ->type_name("DIR")
            ->required();
        addTrainingOptions(study);
        // A trained model has seen what a study means to leave out, and has all of V-ViT's parts.
        study.get_option("--backbone")->required();
        addJson(study);
    }

    void addEvaluation() {
        CLI::App& evaluate = addCommand("evaluate", "Measure a model on labelled images", runEvaluate);
        addManifests(evaluate);
        addText(evaluate, "--predictions", arguments_.predictions, "Write each image's probability")
            ->type_name("FILE.csv");
        addFileToWrite(evaluate, "--plot", arguments_.plot, ".png", "Draw the ROC and reliability curves");
        evaluate.add_flag_callback(
            "--photograph-alone", [this] { arguments_.shown = Evaluation::Shown::PhotographAlone; },
            "Hide the fellow eye, age and sex");
        evaluate.add_flag_callback(
            "--reference", [this] { arguments_.analysis.kernels = engine::Kernels::Reference; },
            "Run plain libtorch in fp32, not the tuned kernels");
        addJson(evaluate);
        addModel(evaluate);
    }

    Invocation invocation_;
    Arguments& arguments_ = invocation_.arguments;
    CLI::App program_{"Arcuate: a workstation for glaucoma reading. Research software, not a certified device.",
                      "arcuate"};
};

} // namespace

std::expected<Invocation, Exit> parseCommandLine(int count, char** words) {
    return Parser().parse(count, words);
}

} // namespace arcuate::app
