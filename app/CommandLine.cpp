#include "CommandLine.h"

#include "Options.h"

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
        addArchiveCommands(program_, invocation_);
        addGaze();
        addTraining();
        addEvaluation();
    }

    std::expected<Invocation, Exit> parse(int count, char** words) {
        try {
            program_.parse(count, words);
            checkOptionsApply();
        } catch (const CLI::ParseError& error) {
            return std::unexpected(program_.exit(error) == 0 ? Exit::Done : Exit::WrongUsage);
        }
        return invocation_;
    }

private:
    /// An option that a kind would ignore must not pass for one that it used.
    void checkOptionsApply() const {
        for (const auto& [option, kinds] : onlyFor_) {
            if (option->count() > 0 && !kinds.contains(arguments_.kind)) {
                throw CLI::ValidationError(option->get_name(), "it does not apply to " + arguments_.kind);
            }
        }
    }

    static CLI::Option* addSize(CLI::App& command, const std::string& name, const std::function<void(QSize)>& store,
                                const std::string& help) {
        const auto parse = [store](const std::string& text) { store(parseSize(text).value_or(QSize())); };
        return command.add_option_function<std::string>(name, parse, help);
    }

    static CLI::Option* addFileToWrite(CLI::App& command, const std::string& name, QString& target,
                                       const QStringList& endings, const std::string& help) {
        const auto check = [endings](const std::string& path) {
            const bool fits = std::ranges::any_of(endings, [&](const QString& ending) {
                return QString::fromStdString(path).endsWith(ending, Qt::CaseInsensitive);
            });
            return fits ? std::string() : "the name must end in " + endings.join(" or ").toStdString();
        };
        return addText(command, name, target, help)->type_name("FILE" + endings.join('|').toStdString())->check(check);
    }

    void addOutput(CLI::App& command, const QStringList& endings = {""}) {
        addFileToWrite(command, "-o,--output", arguments_.output, endings, "The file to write")->required();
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
                 "A model to use in place of the shipped one of its kind; foi is the shipped FOI ViT")
            ->type_name("FILE")
            ->allow_extra_args(false);
        addDeviceAndPrevalence(command);
    }

    void addManifests(CLI::App& command) {
        addPaths(command, arguments_, "MANIFEST", "CSV files of labelled images")->required();
        command.add_option("--folds", arguments_.folds, "Use only these folds, as in 1,2,3")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::Range(0, 4));
    }

    CLI::App& addCommand(const std::string& name, const std::string& help, Exit (*run)(const Arguments&),
                         Needs needs = Needs::Nothing) {
        return app::addCommand(program_, invocation_, name, help, run, needs);
    }

    void addWindow() {
        CLI::Option* paths = addPaths(program_, arguments_, "PATH", "Files and folders to open");
        addArchiveFolder(program_, arguments_);
        program_.add_flag("--demo", arguments_.demo, "Open simulated cases, in an archive of their own")
            ->excludes(paths);
        addModel(program_);
    }

    void addViewing() {
        CLI::App& inspect = addCommand("inspect", "Say what each file is", runInspect);
        addPaths(inspect, arguments_, "PATH", "Files and folders")->required();
        inspect.add_flag("--header", arguments_.header, "List every attribute of each DICOM file");
        addJson(inspect, arguments_);

        CLI::App& analyze = addCommand("analyze", "Score each photograph and report", runAnalyze);
        addPaths(analyze, arguments_, "PATH", "Files and folders")->required();
        analyze.add_flag_callback(
            "--explain", [this] { arguments_.detail = Detail::WhatMovedIt; },
            "Also score without the fellow eye, and without age and sex");
        addJson(analyze, arguments_);
        addModel(analyze);

        CLI::App& render = addCommand("render", "Draw one image as the viewer does", runRender, Needs::Painting);
        addPaths(render, arguments_, "FILE", "The image")->required()->expected(1)->allow_extra_args(false);
        addOutput(render, {".png"});
        render.add_option("--frame", arguments_.frame, "The frame or page, from 1")->check(CLI::Range(1, mostFrames));
        render.add_option("--overlay", arguments_.overlays, "What to draw over it, as in attention,outlines")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::IsMember({"attention", "outlines", "scanpath"}));
        CLI::Option* gaze =
            addText(render, "--gaze", arguments_.gaze, "An eye tracker's export, to draw as a heatmap or a scanpath")
                ->type_name("FILE");
        for (CLI::Option* option : addStaging(render)) {
            option->needs(gaze);
        }
        addModel(render);

        CLI::App& report = addCommand("report", "Write one case's report", runReport, Needs::Painting);
        addPaths(report, arguments_, "PATH", "The files or folder of one case")->required();
        addOutput(report, {".pdf", ".dcm"});
        addModel(report);
    }

    std::array<CLI::Option*, 2> addStaging(CLI::App& command) {
        return {addSize(
                    command, "--screen", [this](QSize size) { arguments_.staging.screen = size; },
                    "The size in pixels of the screen that the gaze was on")
                    ->type_name("WxH")
                    ->check([](const std::string& text) { return parseSize(text) ? "" : "it must be like 1920x1080"; }),
                command
                    .add_option("--degrees", arguments_.staging.degreesAcross,
                                "The visual angle across the screen, for detecting fixations")
                    ->capture_default_str()
                    ->check(CLI::Range(1.0, 180.0))
                    ->check(notNan)};
    }

    void addGaze() {
        CLI::App& gaze = addCommand("gaze", "List the fixations in an eye tracker's export", runGaze);
        addPaths(gaze, arguments_, "FILE", "The export; FILE#NAME for one recording")
            ->required()
            ->expected(1)
            ->allow_extra_args(false);
        addText(gaze, "--image", arguments_.image, "The image that was shown, fitted to the screen")->type_name("FILE");
        addStaging(gaze);
        addJson(gaze, arguments_);

        CLI::App& simulate = addCommand("simulate", "Write simulated wide-field reports, with gaze and a manifest",
                                        runSimulate, Needs::Painting);
        addText(simulate, "-o,--output", arguments_.output, "A new or empty folder")->type_name("DIR")->required();
        simulate.add_option("--count", arguments_.count, "How many")
            ->capture_default_str()
            ->check(CLI::Range(1, 100'000));
        simulate.add_option("--seed", arguments_.cohortSeed, "Another seed gives other reports")->capture_default_str();
    }

    void addReportOptions(CLI::App& command, CLI::Option* backbone) {
        TrainingOptions& options = arguments_.training;
        const std::set<std::string> reports{"control", "foi", "oga", "gaze"};
        const auto isGrid = [](const std::string& text) {
            const QSize size = parseSize(text).value_or(QSize());
            const auto [least, most] = std::minmax({size.width(), size.height()});
            return least >= 3 && most <= 48 ? "" : "it must be like 14x28, with each from 3 to 48";
        };
        const auto storeGrid = [&options](QSize size) { options.grid = cv::Size(size.height(), size.width()); };
        onlyFor_[addSize(command, "--grid", storeGrid, "A report's patches, down and across")
                     ->type_name("ROWSxCOLUMNS")
                     ->check(isGrid)] = reports;
        onlyFor_[command.add_option("--depth", options.depth, "How many of the backbone's blocks to keep, for reports")
                     ->check(CLI::Range(1, 64))
                     ->needs(backbone)] = reports;
        for (const CLI::Option* option : addStaging(command)) {
            onlyFor_[option] = reports;
        }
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
        onlyFor_[command.add_option("--size", options.inputSide, "The side of a photograph's crop, in pixels")
                     ->check(CLI::Range(32, 896))
                     ->needs(backbone)] = {"fundus", "disc", "folds", "sources", "paper"};
        onlyFor_[command.add_option("--holdout", options.holdout, "The fold that calibrates; by default the lowest")
                     ->check(CLI::Range(0, 4))] = {"fundus", "control", "foi", "oga", "sources"};
        addReportOptions(command, backbone);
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
            ->check(CLI::IsMember({"fundus", "disc", "control", "foi", "oga"}));
        addOutput(train);
        addTrainingOptions(train);
        TrainingOptions& options = arguments_.training;
        onlyFor_[train.add_option("--gaze-weight", options.gazeWeight, "The share of OGA's loss that follows the gaze")
                     ->check(CLI::Range(0.0, 0.99))
                     ->check(notNan)] = {"oga"};
        onlyFor_[train.add_flag("!--no-jitter", options.jitter, "Never move FOI's patches")] = {"foi"};
        onlyFor_[train.add_flag("!--no-receptive-field", options.receptiveField, "Never widen FOI's patches")] = {
            "foi"};

        CLI::App& calibrate = addCommand("calibrate", "Refit the probabilities to labelled images", runCalibrate);
        addManifests(calibrate);
        addOutput(calibrate);
        addModel(calibrate);

        CLI::App& study = addCommand("study", "Train several models, and measure each on what it has not seen",
                                     runStudy, Needs::Painting);
        study
            .add_option(
                "KIND", arguments_.kind,
                "Leave out each fold, or each source, or repeat the V-ViT paper's or the gaze paper's experiments")
            ->required()
            ->check(CLI::IsMember({"folds", "sources", "paper", "gaze"}));
        addText(study, "-o,--output", arguments_.output, "The folder for its models and plots")
            ->type_name("DIR")
            ->required();
        addTrainingOptions(study);
        // A trained model has seen what a study means to leave out, and has all of V-ViT's parts.
        study.get_option("--backbone")->required();
        addJson(study, arguments_);
    }

    void addEvaluation() {
        CLI::App& evaluate = addCommand("evaluate", "Measure a model on labelled images", runEvaluate);
        addManifests(evaluate);
        addText(evaluate, "--predictions", arguments_.predictions, "Write each image's probability")
            ->type_name("FILE.csv");
        addFileToWrite(evaluate, "--plot", arguments_.plot, {".png"}, "Draw the ROC and reliability curves");
        addText(evaluate, "--note-check", arguments_.checkedCopy,
                "Write a copy of a starter model that says on how many real reports it was checked")
            ->type_name("FILE");
        evaluate.add_flag_callback(
            "--photograph-alone", [this] { arguments_.shown = Evaluation::Shown::PhotographAlone; },
            "Hide the fellow eye, age and sex");
        evaluate.add_flag_callback(
            "--reference", [this] { arguments_.analysis.kernels = engine::Kernels::Reference; },
            "Run plain libtorch in fp32, not the tuned kernels");
        addJson(evaluate, arguments_);
        addModel(evaluate);
    }

    Invocation invocation_;
    Arguments& arguments_ = invocation_.arguments;
    std::map<const CLI::Option*, std::set<std::string>> onlyFor_;
    CLI::App program_{"Arcuate: a workstation for glaucoma reading. Research software, not a certified device.",
                      "arcuate"};
};

} // namespace

std::expected<Invocation, Exit> parseCommandLine(int count, char** words) {
    return Parser().parse(count, words);
}

} // namespace arcuate::app
