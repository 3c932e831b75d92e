#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/position.h"
#include "core/formats/foreign/ptt.h"
#include "core/formats/foreign/tatham.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzForeignText(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    for (const auto reader : {readHexMbf, readTathamId, readTathamSave, readPositionAsBoard}) {
        checkAccepted(reader(text));
    }
    for (const auto finder : {findPttLinks, findTathamIds, findHexMbfs}) {
        std::vector<EmbeddedCode> codes;
        finder(linkText(text), codes);
        checkAccepted(gather(codes, ReadError::Code::LinkLeftOut));
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzForeignText)
