#pragma once

#include "Commands.h"
#include "dicom/Network.h"

namespace arcuate::app {

/// The server that the arguments name, as this workstation calls it.
Outcome<dicom::Call> callOf(const Arguments& arguments);

} // namespace arcuate::app
