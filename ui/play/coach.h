#pragma once

#include "core/catalog/advisor.h"
#include "ui/board/overlay.h"
#include "ui/play/match.h"

namespace flagday::ui {

/// The help that a player can ask for: hints, the odds, and being shown the way. It speaks in a
/// card under the board, which stays once opened so that the board does not keep changing size.
class Coach : public Card {
    Q_OBJECT

public:
    /// Offers its commands on `page`, whenever `available`.
    Coach(Context& context, Match& match, Page& page, const std::function<bool()>& available);

    /// The player has taken a hand in the game again.
    void stopShowing();
    /// Empty while the board is veiled.
    Overlay overlay() const;

signals:
    void overlayChanged();

private:
    catalog::Situation situation() const;
    void hint();
    void ask();
    void tellTip();
    void toggleShowing();
    void toggleOdds();
    void workOutOdds();
    void forgetTips();
    void followMove();
    void followPause();
    void say(const QString& text);

    Context& context_;
    Match& match_;
    catalog::Advisor advisor_;
    std::vector<catalog::Tip> tips_;
    std::size_t tip_ = 0;
    Grid<double> odds_;
    bool oddsOn_ = false;
    bool showing_ = false;
    bool opened_ = false;
    bool veiled_ = false;
    Job hinting_{context_.jobs};
    Job reckoning_{context_.jobs};
    Alarm nextShownMove_;
    QLabel* text_;
    QPushButton* hintButton_;
};

} // namespace flagday::ui
