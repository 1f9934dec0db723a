#include "dicom/Jpeg2000.h"

#include <openjpeg.h>

#include <algorithm>
#include <memory>
#include <span>

namespace arcuate::dicom {
namespace {

struct Cursor {
    QByteArrayView bytes;
    qsizetype position = 0;
};

OPJ_SIZE_T readBytes(void* target, OPJ_SIZE_T count, void* state) {
    auto& cursor = *static_cast<Cursor*>(state);
    const qsizetype taken = std::min(static_cast<qsizetype>(count), cursor.bytes.size() - cursor.position);
    if (taken <= 0) {
        return static_cast<OPJ_SIZE_T>(-1);
    }
    std::ranges::copy(cursor.bytes.sliced(cursor.position, taken), static_cast<char*>(target));
    cursor.position += taken;
    return static_cast<OPJ_SIZE_T>(taken);
}

OPJ_BOOL seekTo(OPJ_OFF_T position, void* state) {
    auto& cursor = *static_cast<Cursor*>(state);
    cursor.position = std::clamp<qsizetype>(position, 0, cursor.bytes.size());
    return cursor.position == position ? OPJ_TRUE : OPJ_FALSE;
}

OPJ_OFF_T skipBytes(OPJ_OFF_T count, void* state) {
    return seekTo(static_cast<Cursor*>(state)->position + count, state) == OPJ_TRUE ? count : -1;
}

bool hasShape(const opj_image_t& image, cv::Size size, int samplesPerPixel) {
    return std::cmp_equal(image.numcomps, samplesPerPixel) &&
           std::ranges::all_of(std::span(image.comps, image.numcomps), [&](const opj_image_comp_t& component) {
               return std::cmp_equal(component.w, size.width) && std::cmp_equal(component.h, size.height) &&
                      component.prec <= 16;
           });
}

} // namespace

Outcome<cv::Mat> decodeJpeg2000(QByteArrayView bytes, cv::Size size, int samplesPerPixel) {
    Cursor cursor{.bytes = bytes};
    const std::unique_ptr<opj_stream_t, void (*)(opj_stream_t*)> stream(opj_stream_default_create(OPJ_TRUE),
                                                                        opj_stream_destroy);
    opj_stream_set_user_data(stream.get(), &cursor, nullptr);
    opj_stream_set_user_data_length(stream.get(), bytes.size());
    opj_stream_set_read_function(stream.get(), readBytes);
    opj_stream_set_seek_function(stream.get(), seekTo);
    opj_stream_set_skip_function(stream.get(), skipBytes);

    const std::unique_ptr<opj_codec_t, void (*)(opj_codec_t*)> codec(
        opj_create_decompress(bytes.startsWith("\xFF\x4F") ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    opj_setup_decoder(codec.get(), &parameters);

    std::unique_ptr<opj_image_t, void (*)(opj_image_t*)> image(nullptr, opj_image_destroy);
    const bool started = opj_read_header(stream.get(), codec.get(), std::out_ptr(image)) == OPJ_TRUE;
    const bool decoded = started && hasShape(*image, size, samplesPerPixel) &&
                         opj_decode(codec.get(), stream.get(), image.get()) == OPJ_TRUE &&
                         opj_end_decompress(codec.get(), stream.get()) == OPJ_TRUE &&
                         hasShape(*image, size, samplesPerPixel);
    if (!decoded) {
        return fail(Fault::UndecodablePixels, "JPEG 2000");
    }

    cv::Mat samples(size, CV_16UC(samplesPerPixel));
    const std::span words(samples.ptr<std::uint16_t>(), samples.total() * samplesPerPixel);
    for (std::size_t index = 0; index < words.size(); ++index) {
        words[index] = static_cast<std::uint16_t>(image->comps[index % samplesPerPixel].data[index / samplesPerPixel]);
    }
    return samples;
}

} // namespace arcuate::dicom
