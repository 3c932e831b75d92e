#pragma once

#include "ui/library/packs/sweeper_paper.h"

#include <QByteArray>
#include <QImage>
#include <QLocale>
#include <QPageSize>

namespace flagday::ui {

enum class SheetKind : std::uint8_t { Puzzles, Answers };

/// Letter in the countries that print on it, and A4 elsewhere.
QPageSize::PageSizeId paperOf(const QLocale& locale);

/// A PDF. Any thread may call it.
QByteArray printSheet(const PaperPack& pack, SheetKind kind);

int countSheetPages(const PaperPack& pack);
/// One page of the puzzles, counted from 0, as large as fits the room.
QImage previewSheet(const PaperPack& pack, int page, QSize room);

} // namespace flagday::ui
