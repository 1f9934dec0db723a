#include "CommandLine.h"

#include <CLI/CLI.hpp>

namespace arcuate::app {
namespace {

/// CLI11's ranges let NaN through.
std::string notNan(const std::string& text) {
    return std::isnan(QByteArray::fromStdString(text).toDouble()) ? "it must be a number" : "";
}

class Parser {
public:
    Parser() {
        program_.set_version_flag("--version", ARCUATE_VERSION);
        program_.require_subcommand(0, 1);
        program_.footer("With no command, opens the window. Exit status: 0 done, 1 some input failed, 2 wrong usage.");
        addWindow();
        addViewing();
        addTraining();
        addEvaluation();
    }

    std::expected<Invocation, Exit> parse(int count, char** words) {
        try {
            program_.parse(count, words);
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

    CLI::Option* addPaths(CLI::App& command, const std::string& name, const std::string& help) {
        const auto store = [this](const std::vector<std::string>& paths) {
            std::ranges::transform(paths, std::back_inserter(arguments_.paths), QString::fromStdString);
        };
        return command.add_option_function<std::vector<std::string>>(name, store, help)->type_name("");
    }

    void addOutput(CLI::App& command, const std::string& ending) {
        const auto check = [ending](const std::string& path) {
            const bool fits =
                QString::fromStdString(path).endsWith(QString::fromStdString(ending), Qt::CaseInsensitive);
            return fits ? std::string() : "the name must end in " + ending;
        };
        addText(command, "-o,--output", arguments_.output, "The file to write")
            ->type_name("FILE" + ending)
            ->required()
            ->check(check);
    }

    void addDeviceAndPrevalence(CLI::App& command) {
        const std::map<std::string, DeviceChoice> devices{
            {"auto", DeviceChoice::Auto}, {"cpu", DeviceChoice::Cpu}, {"cuda", DeviceChoice::Cuda}};
        const auto store = [this, devices](const std::string& name) { arguments_.analysis.device = devices.at(name); };
        command.add_option_function<std::string>("--device", store, "Where the model runs")
            ->check(CLI::IsMember(devices));
        command.add_option("--prevalence", arguments_.analysis.prevalence, "The assumed share of eyes with glaucoma")
            ->check(CLI::Range(0.001, 0.999))
            ->check(notNan);
    }

    void addModel(CLI::App& command) {
        addText(command, "--model", arguments_.analysis.modelPath, "A model to use in place of the shipped one")
            ->type_name("FILE");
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
            invocation_.needs = needs;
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
        addJson(analyze);
        addModel(analyze);

        CLI::App& render = addCommand("render", "Draw one image as the viewer does", runRender, Needs::Painting);
        addPaths(render, "FILE", "The image")->required()->expected(1)->allow_extra_args(false);
        addOutput(render, ".png");
        render.add_option("--frame", arguments_.frame, "The frame or page, from 1")->check(CLI::Range(1, mostFrames));
        const auto showAttention = [this](const std::string&) { arguments_.attention = true; };
        render.add_option_function<std::string>("--overlay", showAttention, "What to draw over it")
            ->check(CLI::IsMember({"attention"}));
        addModel(render);

        CLI::App& report = addCommand("report", "Write one case's report", runReport, Needs::Painting);
        addPaths(report, "PATH", "The files or folder of one case")->required();
        addOutput(report, ".pdf");
        addModel(report);
    }

    void addTraining() {
        CLI::App& train = addCommand("train", "Train and calibrate a model", runTrain);
        TrainingOptions& options = arguments_.training;
        train.add_option("KIND", "The kind of model")->required()->check(CLI::IsMember({"fundus"}));
        addManifests(train);
        addText(train, "-o,--output", options.output, "The model file to write")->type_name("FILE")->required();
        addText(train, "--backbone", options.backbone, "Pretrained weights: a file, or a huggingface.co name")
            ->default_str(defaultBackbone);
        train.add_option("--holdout", options.holdout, "The fold that calibrates; by default the lowest")
            ->check(CLI::Range(0, 4));
        train.option_defaults()->always_capture_default();
        train.add_option("--size", options.inputSide, "The crop's side, in pixels")->check(CLI::Range(32, 896));
        train.add_option("--epochs", options.epochs, "Passes over the training images")->check(CLI::Range(1, 1000));
        train.add_option("--batch", options.batchSize, "Images a step")->check(CLI::Range(2, 512));
        train.add_option("--learning-rate", options.learningRate, "At its peak")->check(CLI::Range(1e-8, 0.1));
        train.add_option("--seed", options.seed, "Decides the starting weights, sampling and augmentation");
        train.add_flag("--resume", options.resume, "Continue from the checkpoint beside the output");
        addDeviceAndPrevalence(train);
    }

    void addEvaluation() {
        CLI::App& evaluate = addCommand("evaluate", "Measure a model on labelled images", runEvaluate);
        addManifests(evaluate);
        addText(evaluate, "--predictions", arguments_.predictions, "Write each image's probability")
            ->type_name("FILE.csv");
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
