#pragma once

#include "clinical/Disc.h"
#include "engine/Trainer.h"
#include "imaging/Chance.h"
#include "imaging/Field.h"

#include <QByteArray>

namespace arcuate {

/// A photograph whose disc and cup are known.
struct OutlinedPhotograph {
    /// As JPEG, a tenth of the memory.
    QByteArray picture;
    Field field;
    Disc disc;
    Eye eye = Eye::Unknown;
    /// Whether graders drew the outlines, and not a model.
    bool graded = false;
};

struct DiscView {
    engine::Input input;
    engine::OutlineTarget target;
};

/// One view to train on: wide or close, now and then without the disc, and altered to look like the eyes and
/// cameras that the few graded photographs lack.
DiscView drawView(const OutlinedPhotograph& photograph, int side, Chance& chance);

} // namespace arcuate
