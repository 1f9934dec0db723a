#pragma once

#include "engine/Network.h"
#include "engine/OutlineNetwork.h"
#include "engine/Trainer.h"

namespace arcuate::engine {

struct Loss {
    at::Tensor total;
    Losses terms;
};

/// The paper's equation 2 with a term for the ratio, for a batch's final CLS tokens and one draw of dropout masks.
Loss computeLoss(const Network& network, const at::Tensor& summary, const at::Tensor& masks,
                 std::span<const Target> targets);

/// OGA's (Kaushal et al., Algorithm 2): the votes' cross-entropy with the label, and the attention's with the gaze.
Loss computeLoss(const at::Tensor& voteLogits, const at::Tensor& attention, std::span<const ReportTarget> targets,
                 double gazeWeight);

/// Cross-entropy and soft Dice on the masks, and cross-entropy on the eye where it is known.
at::Tensor computeLoss(const OutlineNetwork::Logits& logits, std::span<const OutlineTarget> targets);

} // namespace arcuate::engine
