#pragma once

#include "archive/Transaction.h"

namespace arcuate {

/// A user's change to what is known of an image. The original file stays as it is.
struct Correction {
    Image before;
    Image after;
};

struct Admission {
    /// As the archive has it: a duplicate keeps its earlier record and corrections.
    Image image;
    bool duplicate = false;
    CaseId caseId = 0;
};

/// Records images whose originals are already stored.
std::vector<Admission> addImages(WriteTransaction& records, std::span<const Image> images);

std::vector<Image> imagesInBundle(const ReadTransaction& records, const std::string& bundle);
std::vector<Image> imagesWithUid(const ReadTransaction& records, const std::string& uid);

/// Fails if an image has changed since its `before` was read. The values before are kept.
void correctImages(WriteTransaction& records, std::span<const Correction> corrections);

/// What gives every image of one patient the identity of another.
std::vector<Correction> correctionsToMerge(const ReadTransaction& records, const Patient& from, const Patient& into);

/// With all that rests on them; with a case's last image, its readings too. Fails if the case has changed since it
/// was read. The files go in `purgeFiles`.
void deleteImages(WriteTransaction& records, const CaseFile& file, const std::vector<std::string>& hashes);

/// Removes a stored file unless a record needs it. Returns false if it would not go.
bool discardFile(WriteTransaction& records, const std::string& hash);
/// Removes the files of whatever has been deleted, now or before a crash. Returns whether there were any.
bool purgeFiles(WriteTransaction& records);

/// A watched folder's files that have been dealt with, each named by a digest of its path, size and time.
bool wasHandled(const ReadTransaction& records, const std::string& digest);
void noteHandled(WriteTransaction& records, const std::vector<std::string>& digests);

} // namespace arcuate
