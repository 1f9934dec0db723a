// Times the engine's forward pass for both eyes, and checks it against plain libtorch on the CPU.
// It needs only the engine. Usage: forward_bench MODEL [cpu|cuda] [PASSES]
#include "WaveInput.h"
#include "engine/Scorer.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <iostream>

using namespace arcuate::engine;

namespace {

constexpr int warmUpPasses = 10;
constexpr double largestDifference = 0.02;

std::vector<double> probabilities(const std::vector<Score>& scores) {
    std::vector<double> result;
    for (const Score& score : scores) {
        for (const float logit : score.votes) {
            result.push_back(1 / (1 + std::exp(-logit)));
        }
    }
    return result;
}

int run(const std::vector<std::string>& arguments) {
    nlohmann::json card;
    const Model model = Model::load(arguments[1], card);
    const Scorer scorer(model, arguments.size() > 2 && arguments[2] == "cuda" ? Device::Cuda : Device::Cpu);
    const int passes = arguments.size() > 3 ? std::stoi(arguments[3]) : 100;
    const std::vector<Input> pair = withWavePixels(
        {{.age = 67, .male = false, .fellow = 1}, {.age = 67, .male = false, .fellow = 0}}, model.architecture());

    std::vector<double> milliseconds;
    std::vector<Score> scores;
    for (int pass = -warmUpPasses; pass < passes; ++pass) {
        const auto start = std::chrono::steady_clock::now();
        scores = scorer.score(pair);
        if (pass >= 0) {
            const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
            milliseconds.push_back(time.count());
        }
    }
    const std::vector<double> votes = probabilities(scores);
    const std::vector<double> reference = probabilities(Scorer(model, Device::Cpu, Kernels::Reference).score(pair));
    double difference = 0;
    for (std::size_t index = 0; index < votes.size(); ++index) {
        difference = std::max(difference, std::abs(votes[index] - reference[index]));
    }
    std::cout << nlohmann::json{{"kernels", scorer.description()},
                                {"difference", difference},
                                {"votes", votes},
                                {"milliseconds", milliseconds}}
              << '\n';
    return difference <= largestDifference ? 0 : 1;
}

} // namespace

int main(int count, char** arguments) try {
    if (count < 2) {
        std::cerr << "Usage: forward_bench MODEL [cpu|cuda] [PASSES]\n";
        return 2;
    }
    return run({arguments, arguments + count});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
