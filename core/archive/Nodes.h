// The DICOM network as the user has set it up. `readProfile` reads it too.
#pragma once

#include "archive/Transaction.h"
#include "clinical/Pacs.h"

namespace arcuate {

/// In order of arrival.
std::vector<Node> readNodes(const ReadTransaction& records);
/// A node with no number is added.
void saveNode(WriteTransaction& records, const Node& node);
void removeNode(WriteTransaction& records, NodeId id);

Station readStation(const ReadTransaction& records);
void saveStation(WriteTransaction& records, const Station& station);

} // namespace arcuate
