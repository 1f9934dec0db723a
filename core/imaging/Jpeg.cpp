#include "imaging/Jpeg.h"

#include <QScopeGuard>

#include <array>
#include <cstdio>
#include <stdexcept>

#include <jpeglib.h>

#include <jerror.h>

namespace arcuate {
namespace {

[[noreturn]] void stop(j_common_ptr decoder) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    decoder->err->format_message(decoder, message.data());
    throw std::runtime_error(message.data());
}

void stopIfPixelsAreLost(j_common_ptr decoder, int level) {
    const int code = decoder->err->msg_code;
    if (level < 0 &&
        (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) {
        stop(decoder);
    }
}

/// Devices tag YCbCr streams as RGB, so that claim holds only if nothing in the stream contradicts it.
J_COLOR_SPACE storedColours(const jpeg_decompress_struct& decoder, JpegColour colour) {
    if (colour == JpegColour::Unstated || decoder.num_components != 3) {
        return decoder.jpeg_color_space;
    }
    const bool subsampled = decoder.max_h_samp_factor != decoder.comp_info[1].h_samp_factor ||
                            decoder.max_v_samp_factor != decoder.comp_info[1].v_samp_factor;
    const bool marked = decoder.saw_JFIF_marker != 0 || (decoder.saw_Adobe_marker != 0 && decoder.Adobe_transform == 1);
    return colour == JpegColour::YCbCr || marked || subsampled ? JCS_YCbCr : JCS_RGB;
}

unsigned reduction(const jpeg_decompress_struct& decoder, int shortSide) {
    const unsigned available = std::min(decoder.image_width, decoder.image_height);
    unsigned divisor = 1;
    while (shortSide != fullSize && divisor < 8 && available / (2 * divisor) >= static_cast<unsigned>(shortSide)) {
        divisor *= 2;
    }
    return divisor;
}

} // namespace

Outcome<cv::Mat> decodeJpeg(QByteArrayView bytes, int shortSide, JpegColour colour) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{};
    decoder.err = jpeg_std_error(&errors);
    errors.error_exit = stop;
    errors.emit_message = stopIfPixelsAreLost;
    const auto release = qScopeGuard([&] { jpeg_destroy_decompress(&decoder); });
    try {
        jpeg_create_decompress(&decoder);
        jpeg_mem_src(&decoder, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_read_header(&decoder, TRUE);
        if (const auto allowed = checkLimits(decoder.image_width, decoder.image_height); !allowed) {
            return std::unexpected(allowed.error());
        }
        decoder.jpeg_color_space = storedColours(decoder, colour);
        decoder.out_color_space = JCS_RGB;
        decoder.scale_num = 1;
        decoder.scale_denom = reduction(decoder, shortSide);
        jpeg_start_decompress(&decoder);

        cv::Mat rgb(static_cast<int>(decoder.output_height), static_cast<int>(decoder.output_width), CV_8UC3);
        while (decoder.output_scanline < decoder.output_height) {
            JSAMPROW row = rgb.ptr(static_cast<int>(decoder.output_scanline));
            jpeg_read_scanlines(&decoder, &row, 1);
        }
        return rgb;
    } catch (const std::runtime_error& error) {
        return fail(Fault::DamagedPicture, error.what());
    }
}

} // namespace arcuate
