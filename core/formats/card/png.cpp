#include "core/formats/card/png.h"

#include "core/formats/limits.h"
#include "core/formats/native/bits.h"

#define ZLIB_CONST
#include <zlib.h>

namespace flagday::formats {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
constexpr int chunkTypeBytes = 4;

/// Room for the code of the largest board with the longest title and author.
constexpr int longestCardText = 1 << 15;

struct Chunk {
    QByteArrayView type;
    QByteArrayView data;
    /// With its length and checksum.
    QByteArrayView whole;
};

const Bytef* zlibBytes(QByteArrayView bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::optional<Chunk> takeChunk(ByteReader& reader) {
    const QByteArrayView from = reader.rest();
    const qint64 length = reader.longWord();
    const QByteArrayView body = reader.take(chunkTypeBytes + length);
    const qint64 checksum = reader.longWord();
    if (reader.overran() || qint64(crc32_z(0, zlibBytes(body), body.size())) != checksum) {
        return std::nullopt;
    }
    return Chunk{body.first(chunkTypeBytes), body.sliced(chunkTypeBytes),
                 from.chopped(reader.rest().size())};
}

/// Hands over a zlib stream piece by piece. False if it is damaged or longer than `limit`.
template <class Sink> bool inflateWithin(QByteArrayView packed, qint64 limit, Sink sink) {
    z_stream stream{.next_in = zlibBytes(packed), .avail_in = static_cast<uInt>(packed.size())};
    std::array<Bytef, 1 << 15> piece{};
    int status = inflateInit(&stream);
    while (status == Z_OK && qint64(stream.total_out) <= limit) {
        stream.next_out = piece.data();
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        sink(QByteArrayView(piece.data(), stream.next_out));
    }
    const bool within = status == Z_STREAM_END && qint64(stream.total_out) <= limit;
    inflateEnd(&stream);
    return within;
}

/// The most that the pixel data may inflate to.
Read<qint64> rawBytesFor(const Chunk& header) {
    // By colour type: grey, none, RGB, palette, grey with alpha, none, RGB with alpha.
    constexpr std::array channels{1, 0, 3, 1, 2, 0, 4};
    // An interlaced picture has under two rows for each, with a filter byte and spare bits.
    constexpr int rowOverhead = 16;
    ByteReader reader(header.data);
    const qint64 width = reader.longWord();
    const qint64 height = reader.longWord();
    const int depth = reader.byte();
    const int colourType = reader.byte();
    if (header.type != "IHDR" || depth > 2 * byteBits || colourType >= std::ssize(channels)) {
        return ReadError{ReadError::Code::DamagedPicture};
    }
    if (auto error = checkPixels(width, height)) {
        return *error;
    }
    return height * (width * depth * channels.at(colourType) / byteBits + rowOverhead);
}

/// False for a card's text that is damaged or too long. Any other text is passed unread.
bool readCardText(const Chunk& chunk, QByteArray& text) {
    const QByteArray opening = QByteArray(cardKeyword) + '\0';
    if (!text.isEmpty() || !chunk.data.startsWith(opening)) {
        return true;
    }
    const QByteArrayView value = chunk.data.sliced(opening.size());
    if (chunk.type == "tEXt") {
        text = value.toByteArray();
    } else if (chunk.type == "zTXt" && !value.isEmpty()) {
        // The first byte names the compression, of which there is one kind.
        return inflateWithin(value.sliced(1), longestCardText,
                             [&](QByteArrayView piece) { text.append(piece); });
    }
    return true;
}

bool isPartOfPicture(const Chunk& chunk) {
    return std::ranges::any_of(std::array{"PLTE", "tRNS", "IDAT", "IEND"},
                               [&](QByteArrayView type) { return chunk.type == type; });
}

} // namespace

bool isPng(QByteArrayView bytes) {
    return bytes.startsWith(pngSignature);
}

std::optional<ReadError> checkPixels(qint64 width, qint64 height) {
    constexpr qint64 mostPixels = maxMegapixels * qint64{1'000'000};
    if (width <= 0 || height <= 0) {
        return ReadError{ReadError::Code::DamagedPicture};
    }
    if (width > mostPixels / height) {
        return ReadError{ReadError::Code::PictureTooLarge};
    }
    return std::nullopt;
}

Read<VettedPng> vetPng(QByteArrayView bytes) {
    ByteReader reader(bytes);
    VettedPng png{reader.take(pngSignature.size()).toByteArray()};
    const Chunk header = takeChunk(reader).value_or(Chunk{});
    const auto rawBytes = rawBytesFor(header);
    if (!rawBytes) {
        return rawBytes.error();
    }
    png.picture.append(header.whole);
    QByteArray pixels;
    for (bool ended = false; !ended;) {
        const auto chunk = takeChunk(reader);
        if (!chunk || !readCardText(*chunk, png.cardText)) {
            return ReadError{ReadError::Code::DamagedPicture};
        }
        if (isPartOfPicture(*chunk)) {
            png.picture.append(chunk->whole);
        }
        if (chunk->type == "IDAT") {
            pixels.append(chunk->data);
        }
        ended = chunk->type == "IEND";
    }
    if (!inflateWithin(pixels, *rawBytes, [](QByteArrayView) {})) {
        return ReadError{ReadError::Code::DamagedPicture};
    }
    return png;
}

} // namespace flagday::formats
