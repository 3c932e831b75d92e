#pragma once

namespace flagday::formats {

inline constexpr int mebibyte = 1 << 20;
inline constexpr int maxFileBytes = 16 * mebibyte;
inline constexpr int maxMegapixels = 50;
/// Each scan of a progressive JPEG is a pass over all its pixels. Programs write about ten.
inline constexpr int maxJpegScans = 32;
inline constexpr int maxBoardsInPack = 10'000;
inline constexpr int maxRevision = 1'000'000'000;
/// A browser has to list them all, and to keep the progress on each.
inline constexpr int maxBoardsOnPage = 500;
/// Of all its boards. It is fifty of 100x100, and keeps a page of fifty boards under 1 MB.
inline constexpr int maxCellsOnPage = 500'000;

/// In characters, for a text that holds a bare grid, links or IDs. It is room for the largest grid
/// in the longest names of emoji.
inline constexpr int longestMessage = 2 * mebibyte;

/// What one message in Discord may hold.
inline constexpr int maxChatLength = 2000;
inline constexpr int maxChatSpoilers = 99;

/// For a title or an author, in Unicode code points.
inline constexpr int maxLabelLength = 100;
inline constexpr int maxNoteLength = 500;

} // namespace flagday::formats
