// Objects from the network, on their way into the archive.
#pragma once

#include "dicom/Network.h"
#include "workflow/Workspace.h"

namespace arcuate {

/// Hears of each object once it is stored, or is not, on whichever thread took it.
using ArrivalNews = std::function<void(const ImportTally::Entry&)>;

/// Listens for the nodes that may call.
Outcome<std::unique_ptr<dicom::Receiver>> startReceiver(const Workspace& workspace, const Station& station,
                                                        const std::vector<Node>& nodes, const ArrivalNews& tell,
                                                        const dicom::Receiver::Complain& complain);

/// By C-GET or C-MOVE, as the node is set up. A C-MOVE goes to the receiver if that is on, and otherwise to one that
/// listens for this server alone, for as long as it takes. Objects with nothing to show do not count.
ImportTally retrieve(const Workspace& workspace, const dicom::Call& call, const std::vector<RemoteStudy>& studies,
                     const ImportProgress& progress);

/// How many of the study's objects the archive has.
int imagesHeldOf(const ReadTransaction& records, const RemoteStudy& study);

} // namespace arcuate
