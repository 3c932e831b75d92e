#include "ui/wording/errors/format_errors.h"

#include "core/formats/limits.h"
#include "ui/wording/game_words.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

using formats::ReadError;

/// Each function words one group of codes, and gives nothing for the others.
struct FormatErrors {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::FormatErrors)

public:
    static QString ofInput(const ReadError& error);
    static QString ofBoard(const ReadError& error);
    static QString ofWarning(const ReadError& error);
    static QString ofOwnFormat(const ReadError& error);
    static QString ofOtherFormat(const ReadError& error);
};

QString FormatErrors::ofInput(const ReadError& error) {
    using enum ReadError::Code;
    switch (error.code) {
    case CannotOpen: return tr("The file cannot be opened: %1.").arg(excerpt(error.text));
    case NoSuchInput:
        return tr("No such file, and not a share code, game ID or link: \"%1\".")
            .arg(excerpt(error.text));
    case Empty: return tr("The input is empty.");
    case FileTooLarge:
        return tr("The input is larger than the limit of %1 MiB.")
            .arg(formats::maxFileBytes / formats::mebibyte);
    case NotUnicode: return tr("This character is not in UTF-8. Save the file as UTF-8.");
    case NotABoard: return tr("This is not a board in any format that Flag Day reads.");
    case NewerVersion: return tr("This needs a newer version of Flag Day.");
    case LabelTooLong:
        return tr("A title or an author is limited to %n characters.", nullptr,
                  formats::maxLabelLength);
    case NoteTooLong:
        return tr("A note is limited to %n characters.", nullptr, formats::maxNoteLength);
    case TooManyBoards:
        return tr("A pack is limited to %n boards.", nullptr, formats::maxBoardsInPack);
    case Cancelled: return tr("Reading was stopped.");
    case PictureTooLarge:
        return tr("The picture is larger than the limit of %n megapixels.", nullptr,
                  formats::maxMegapixels);
    case DamagedPicture: return tr("The picture is damaged or cut short.");
    case NotAPicture: return tr("This is not a PNG, JPEG or BMP picture.");
    case OtherPicture:
        return tr("This picture is in the %1 format, and cards are read from PNG and JPEG. Save it "
                  "as one of those, or paste a screenshot of it.")
            .arg(error.text);
    case TooManyScans:
        return tr("This JPEG has more than %n scans, and would take too long to read. Save it "
                  "again as an ordinary JPEG or a PNG.",
                  nullptr, formats::maxJpegScans);
    case NoCodeInPicture:
        return tr("The picture is not a board card, or its QR code can no longer be read.");
    case NoQrReader:
        return tr("This copy of Flag Day was built without QR codes, so it opens a card only as "
                  "the PNG file that was saved. Ask for that file, or for the share code.");
    default: return {};
    }
}

QString FormatErrors::ofBoard(const ReadError& error) {
    using enum ReadError::Code;
    switch (error.code) {
    case BadSize:
        return wordsOf(error.game)
            .sizeLimits()
            .arg(catalog::infoOf(error.game).minSide)
            .arg(catalog::infoOf(error.game).maxSide);
    case NoMine: return tr("The board has no mine.");
    case NoSafeCell: return tr("The board has no safe tile.");
    case BadStart: return tr("The start tile is on a mine or off the board.");
    case NoGrid: return tr("The board has no grid.");
    case StrayCharacter:
        return tr("The character \"%1\" does not belong in this grid.").arg(excerpt(error.text));
    case CrowdedField: return tr("This field holds more than one tile.");
    case EmptyField: return tr("This field is empty; only a Sweeper grid may leave one so.");
    case RaggedRow:
        return tr("This row is ragged: its length is %1 and should be %2.")
            .arg(error.found)
            .arg(error.expected);
    case SecondStart: return tr("This is a second start (@); a board has only one.");
    case NoStart: return tr("A Red, White and Blue board needs a start: mark one square with @.");
    case TitleOrRow:
        return tr("This line could be a title or a row with a mistyped \"%1\". Mend the row, or "
                  "reword the title.")
            .arg(excerpt(error.text));
    case SecondBoard: return tr("A second board seems to begin here. Open one at a time.");
    case SizeMismatch:
        return tr("\"%1\" looks like a size, but the grid is %2x%3 with a mine count of %4.")
            .arg(excerpt(error.text), QString::number(error.cell.x), QString::number(error.cell.y),
                 QString::number(error.found));
    case UnclearGrid:
        return tr("It is not clear what belongs to the board. Lines in doubt: %1. Remove what is "
                  "no part of it, and mend any wrong digit.")
            .arg(excerpt(error.text));
    case UnclearSpaces:
        return tr("Spaces seem to stand for safe tiles, but do not show where the board ends. Type "
                  "a dot for each.");
    default: return {};
    }
}

QString FormatErrors::ofWarning(const ReadError& error) {
    using enum ReadError::Code;
    switch (error.code) {
    case WrongDigit:
        return tr("The tile in row %1, column %2 of the board shows %3, but the mines around it "
                  "make %4. The digit was ignored.")
            .arg(error.cell.y + 1)
            .arg(error.cell.x + 1)
            .arg(error.found)
            .arg(error.expected);
    case UnsureEdges:
        return tr("Spaces may stand for safe tiles here, so the board's edges are a guess. Check "
                  "its size.");
    case OtherRules:
        return tr("Under the classic rules this replay does not end as its file says. It is shown "
                  "as they play it.");
    case CodeLeftOut:
        return tr("Share code %1 of %2 (%3...) is damaged or from a newer version, and was left "
                  "out.")
            .arg(error.found)
            .arg(error.expected)
            .arg(excerpt(error.text));
    case LinkLeftOut:
        return tr("Link or game ID %1 of %2 (%3...) holds no whole board, and was left out.")
            .arg(error.found)
            .arg(error.expected)
            .arg(excerpt(error.text));
    default: return {};
    }
}

QString FormatErrors::ofOwnFormat(const ReadError& error) {
    using enum ReadError::Code;
    switch (error.code) {
    case UnknownKey: return tr("The key \"%1\" is not known here.").arg(excerpt(error.text));
    case RepeatedKey: return tr("The key \"%1\" is given twice.").arg(error.text);
    case BadValue: return tr("The key \"%1\" cannot have this value here.").arg(error.text);
    case BadClue: return tr("A clue must be a safe tile, not a mine or a hole.");
    case NothingToDig: return tr("The clues open the whole board, which leaves nothing to dig.");
    case ShownMismatch:
        return tr("The grid under \"shown:\" needs a # or a . for each tile of the board.");
    case DamagedCode: return tr("The share code is damaged or incomplete. Copy it again.");
    case NotARecord: return tr("This is not a Flag Day replay.");
    case BadMove: return tr("This is not a move such as \"1520 dig 3,4\".");
    case MoveAfterEnd:
        return tr("Move %1 of the replay is later than its \"elapsed-ms\".").arg(error.found);
    case MoveOutOfOrder:
        return tr("Move %1 of the replay is earlier than the move before it.").arg(error.found);
    case IllegalMove:
        return tr("Move %1 of the replay is not possible on its board.").arg(error.found);
    default: return {};
    }
}

QString FormatErrors::ofOtherFormat(const ReadError& error) {
    using enum ReadError::Code;
    switch (error.code) {
    case Damaged: return tr("The %1 data is damaged or cut short.").arg(error.text);
    case WrongLength:
        return tr("The %1 data has the wrong length: %2 where %3 is needed.")
            .arg(error.text)
            .arg(error.found)
            .arg(error.expected);
    case MineOffBoard: return tr("Mine number %1 lies off the board.").arg(error.found);
    case MineTwice: return tr("Mine number %1 is on a tile that is listed twice.").arg(error.found);
    case MineCount:
        return tr("The mine count is given as %1, but the board has %2.")
            .arg(error.expected)
            .arg(error.found);
    case SeedOnly:
        return tr("This Tatham game holds only a random seed, not a layout. Open a tile in Mines, "
                  "then copy the ID from Game > Specific.");
    case OtherPuzzle:
        return tr("This is a saved game of \"%1\", not of Mines.").arg(excerpt(error.text));
    case Unsupported:
        return tr("%1 replays are not supported. Convert the file to RAWVF first.").arg(error.text);
    case CluesOnlyLink:
        return tr("A puzz.link link holds the clues of a puzzle and no layout of mines, so Flag "
                  "Day cannot open it.");
    case HexcellsLevel:
        return tr(
            "This is a Hexcells level. Its tiles are hexagons, and Flag Day plays only squares.");
    case NotAPosition:
        return tr("This is not a .mine position, whose first line is WIDTHxHEIGHTxMINES.");
    case RowCount:
        return tr("The position's height is given as %1, but it is %2.")
            .arg(error.expected)
            .arg(error.found);
    case WrongFlags: return tr("The flags of this .mine position do not agree with its numbers.");
    case PositionOnly:
        return tr("This .mine position is not a whole board: it places %1 of the mines, out of %2.")
            .arg(error.found)
            .arg(error.expected);
    default: return {};
    }
}

} // namespace

QString describe(const ReadError& error) {
    const QString cause = FormatErrors::ofInput(error) + FormatErrors::ofBoard(error) +
                          FormatErrors::ofOwnFormat(error) + FormatErrors::ofOtherFormat(error) +
                          FormatErrors::ofWarning(error);
    const auto [line, column] = error.place;
    if (column > 0) {
        return FormatErrors::tr("At line %1, column %2: %3").arg(line).arg(column).arg(cause);
    }
    return line > 0 ? FormatErrors::tr("At line %1: %2").arg(line).arg(cause) : cause;
}

QString describe(const formats::WriteError& error) {
    return FormatErrors::tr("The file cannot be written: %1.").arg(excerpt(error.reason));
}

QString excerpt(const QString& text) {
    constexpr int longest = 120;
    constexpr int hexadecimal = 16;
    QString shown;
    for (const char32_t point : text.left(longest).toStdU32String()) {
        shown += QChar::isPrint(point)
                     ? QString::fromUcs4(&point, 1)
                     : QString("U+%1").arg(uint{point}, 4, hexadecimal, QChar(u'0')).toUpper();
    }
    return text.size() > longest ? shown + "..." : shown;
}

} // namespace flagday::wording
