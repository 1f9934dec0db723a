#pragma once

#include "clinical/Image.h"
#include "imaging/Pixels.h"
#include <QString>
#include <vector>

namespace arcuate::dicom {

/// The UIDs by which one object points to another.
struct Reference {
    std::string study;
    std::string series;
    std::string sopClass;
    std::string instance;
};

struct Header {
    /// Its kind is `Other` where the SOP class leaves that to the content. A PDF's size is not filled in.
    Image image;
    /// The encapsulated document, if the object is one.
    QByteArray pdf;
    Reference reference;
    bool deniesBurnedInText = false;
};

/// True also of files that lack the preamble.
bool startsLikeDicom(QByteArrayView start);

Outcome<Header> readHeader(const QByteArray& bytes);

/// `frame` counts from 0. Deeper pixels are brought to 8 bits through the file's own window.
Outcome<cv::Mat> decodeFrame(const QByteArray& bytes, int frame, int shortSide);

/// One line of a header, as text.
struct Attribute {
    /// How many sequences and items it lies in.
    int depth = 0;
    /// Empty for an item.
    QString tag;
    QString name;
    QString representation;
    QString value;
};

/// The meta header and the data set, with long values cut short.
Outcome<std::vector<Attribute>> listAttributes(const QByteArray& bytes);

/// What a DICOMDIR lists, with "/" between folders. They are to be compared with real names, and never opened.
std::vector<std::string> listedFiles(const QByteArray& bytes);

} // namespace arcuate::dicom
