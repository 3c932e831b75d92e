#pragma once

#include "core/base/millis.h"
#include "core/play/move.h"
#include "ui/art/tile_set.h"

class QPainter;

namespace flagday::ui {

/// How one move shows itself, over a picture that is already that of after the move.
class Motion {
public:
    enum class Kind : std::uint8_t { Hop, Recoil, Wave, Ripple, Burst };

    /// Nothing if the move needs none. With `hiddenFlip`, the white squares turn over too.
    static std::optional<Motion> of(Move move, const Picture& before, const Picture& after,
                                    bool hiddenFlip, Millis now);

    Kind kind() const { return kind_; }
    bool movesPlayer() const { return kind_ == Kind::Hop || kind_ == Kind::Recoil; }
    /// All that it can paint on.
    QRect cells() const { return cells_; }
    /// False once it is over.
    bool advance(Millis now);

    /// How far the player is from their square, in tiles.
    QPointF playerOffset() const;
    void paint(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown, QRect cells) const;

private:
    Motion(Kind kind, Cell from, Cell to, QRect cells, Millis now)
        : kind_(kind), from_(from), to_(to), cells_(cells), began_(now) {}

    /// From 0 to 1 as a front that spreads from `from_` passes the cell.
    double phaseAt(Cell cell) const;
    void paintWave(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown,
                   QRect cells) const;
    void paintRipple(QPainter& painter, const TileSet& tiles, const Grid<Tile>& shown,
                     QRect cells) const;
    void paintBurst(QPainter& painter, const TileSet& tiles) const;

    Kind kind_;
    Cell from_;
    Cell to_;
    QRect cells_;
    Millis began_;
    double progress_ = 0;
    /// Of a wave or a ripple: the tiles that it replaces, and how far its front goes.
    Grid<Tile> before_;
    double reach_ = 1;
    bool hiddenFlip_ = false;
};

} // namespace flagday::ui
