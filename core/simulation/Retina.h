#pragma once

#include "imaging/Chance.h"

#include <vector>

namespace arcuate {

/// Nerve fibres that were lost together.
struct Bundle {
    /// Where it enters the disc, in degrees from temporal, with superior positive.
    double angle = -75;
    /// At half its depth, in the same degrees.
    double width = 25;
    /// The share of a usual thickness that is left along its middle.
    double remainder = 0.45;
};

/// What glaucoma has taken. A healthy eye has lost nothing.
struct Damage {
    std::vector<Bundle> bundles;
    /// The share lost everywhere.
    double diffuse = 0;

    /// From one thin arc to advanced loss.
    static Damage any(Chance& chance);
};

/// An invented retina as a wide-field scan measures it, seen as a right eye's. Places are in degrees from the fovea,
/// with x towards the nose and y upwards. Every map covers `frame`, from the top down.
struct Retina {
    Retina(const Damage& damage, Chance& chance);

    /// The circle scan's, in degrees.
    static constexpr double circleRadius = 5;

    cv::Point2d disc;
    cv::Rect2d frame;
    /// The corners of what the scan took in, once it was turned and centred.
    std::vector<cv::Point2d> scanned;

    /// Thickness in microns, of the nerve fibre layer and of the ganglion cells with their plexiform layer.
    cv::Mat1f fibres;
    cv::Mat1f cells;
    /// How many healthy eyes are thinner there, from 0 to 1.
    cv::Mat1f fibreProbability;
    cv::Mat1f cellProbability;
    /// The share of the fibres that glaucoma has taken.
    cv::Mat1f loss;

    [[nodiscard]] cv::Point2d placeOf(cv::Point pixel) const;
    [[nodiscard]] cv::Point pixelOf(cv::Point2d place) const;
    /// `angle` is as a bundle's.
    [[nodiscard]] cv::Point2d onCircle(double angle) const;
    /// The mean thickness of the fibres near that place of the circle scan.
    [[nodiscard]] double profileAt(double angle) const;
    /// A point of the fibre that enters the disc at `angle`. `along` runs from 0 at the disc to 1 at the raphe.
    [[nodiscard]] cv::Point2d alongFibre(double angle, double along) const;
};

/// Healthy eyes' fibres on the circle scan, in microns.
struct UsualProfile {
    double fifth = 0;
    double ninetyFifth = 0;

    static UsualProfile at(double angle);

    [[nodiscard]] double mean() const { return (0.54 * fifth) + (0.46 * ninetyFifth); }
};

} // namespace arcuate
